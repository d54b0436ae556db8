// The one way from the pages to Python, which holds all the rules and does all the solving.
// Nothing else in the pages knows that it is reached over HTTP. The static site has its own version.

import { Fault, Refusal, Unreachable } from "./failures.js";
import { language } from "./host.js";

/** @import { Sentence } from "./prose.js" */

/** @typedef {{ note: Sentence, done: number, total: number | null }} Progress */

/** Settles once Python can be called. */
export const started = Promise.resolve();

/**
 * @param {string} route
 * @param {object} fields
 * @param {string} task A name for this call, by which to follow or cancel it.
 * @param {AbortSignal} [signal] Aborts the call, with no answer.
 * @returns {Promise<any>}
 */
export async function call(route, fields, task, signal) {
  try {
    const response = await fetch(`/api/${route}?lang=${language}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Task": task },
      body: JSON.stringify(fields),
      signal,
    });
    if (response.status >= 500) throw new Fault();
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.kind, answer.spans);
    return answer;
  } catch (error) {
    throw error instanceof TypeError ? new Unreachable() : error; // That is how `fetch` loses a connection.
  }
}

/**
 * @param {string} task
 * @returns {Promise<Progress | null>}
 */
export function progressOf(task) {
  return fetch(`/api/tasks/${task}?lang=${language}`)
    .then((response) => response.json())
    .catch(() => null);
}

/**
 * The call then ends with its best answer so far, if it has one.
 * @param {string} task
 */
export function cancel(task) {
  fetch(`/api/tasks/${task}`, { method: "DELETE" }).catch(() => null);
}

export async function isReachable() {
  return Boolean(await fetch("/").catch(() => null));
}
