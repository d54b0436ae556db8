// Asking Python, with progress on show and another try after a lost connection.

import { call, Fault, Refusal, Unreachable } from "./backend.js";
import { msg } from "./language.js";
import { plain } from "./prose.js";
import { serverIsBack, watch } from "./waiting.js";

/**
 * If the server is down, the page says so, and asks again once it is back.
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, fields, signal) {
  while (true) {
    const task = crypto.randomUUID();
    try {
      return await call(path, fields, task, signal).finally(watch(task));
    } catch (error) {
      if (error instanceof Fault) {
        const cause = msg("Something went wrong inside Fekr. The terminal that runs it shows what.");
        throw new Refusal("fault", plain(cause));
      }
      if (!(error instanceof Unreachable)) throw error;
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
