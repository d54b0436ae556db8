// The one way from the pages to Python, which holds all the rules and does all the solving.
// Nothing else in the pages knows that it is reached over HTTP.

/** @import { Sentence } from "./prose.js" */

const LANGUAGE = `?lang=${document.documentElement.lang}`;

/** Python's "no", with its cause. */
export class Refusal extends Error {
  /**
   * @param {string} kind As `app/refusals.py` names it.
   * @param {Sentence} spans
   */
  constructor(kind, spans) {
    super();
    this.kind = kind;
    this.spans = spans;
  }
}

/** Python failed in a way that it cannot explain. */
export class Fault extends Error {}

/** Python is not running. */
export class Unreachable extends Error {}

/** What every page needs before it can be drawn: the translations, and the list of puzzles. */
export const [catalogue, puzzles] = await Promise.all([get("messages"), get("puzzles")]);

/**
 * @param {string} route
 * @param {object} fields
 * @param {string} task A name for this call, by which to follow or cancel it.
 * @param {AbortSignal} [signal] Withdraws the call.
 * @returns {Promise<any>}
 */
export async function call(route, fields, task, signal) {
  try {
    const response = await fetch(`/api/${route}${LANGUAGE}`, {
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
    throw error instanceof TypeError ? new Unreachable() : error; // So `fetch` reports a lost connection.
  }
}

/**
 * @param {string} task
 * @returns {Promise<{ note: Sentence, done: number, total: number | null } | null>}
 */
export function progressOf(task) {
  return get(`tasks/${task}`).catch(() => null);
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

/** @param {string} path */
async function get(path) {
  return (await fetch(`/api/${path}${LANGUAGE}`)).json();
}
