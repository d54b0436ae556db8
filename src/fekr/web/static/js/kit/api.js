// Requests to the server, which holds all the rules and does all the solving.

import { language, msg } from "./language.js";
import { plain } from "./prose.js";
import { serverIsBack, watch } from "./waiting.js";

/** @import { Sentence } from "./prose.js" */

/** The server's "no", with its cause. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Sentence} spans
   */
  constructor(status, spans) {
    super();
    this.status = status;
    this.spans = spans;
  }
}

/**
 * If the server is down, the page says so, and asks again once it is back.
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, fields, signal) {
  while (true) {
    try {
      return await send(path, fields, signal);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error; // That is how `fetch` reports a lost connection.
      await serverIsBack();
    }
  }
}

/** An `ask` whose every call withdraws the one before, so that the server drops that work. */
export function askLatest() {
  let previous = new AbortController();
  return (/** @type {string} */ path, /** @type {object} */ fields) => {
    previous.abort();
    previous = new AbortController();
    return ask(path, fields, previous.signal);
  };
}

/**
 * A file's bytes as a field of a request.
 * @param {Blob} file
 */
export async function encoded(file) {
  // More than a request may hold, so that a huge file is refused without being read whole.
  const bytes = new Uint8Array(await file.slice(0, 2 ** 20).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} [signal]
 */
async function send(path, fields, signal) {
  const task = crypto.randomUUID();
  const stopWatching = watch(task);
  try {
    const response = await fetch(`/api/${path}?lang=${language}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Task": task },
      body: JSON.stringify(fields),
      signal,
    });
    if (response.ok) return await response.json();
    const fault = plain(msg("Something went wrong inside Fekr. The terminal that runs it shows what."));
    throw new Refusal(response.status, response.status < 500 ? (await response.json()).spans : fault);
  } finally {
    stopWatching();
  }
}
