// Asking Python, with progress on show and another try after a lost connection.

import { call, started } from "./backend.js";
import { Fault, Refusal, Unreachable } from "./failures.js";
import { urgently, whenIdle } from "./idle.js";
import { msg } from "./language.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { withListsNamed, withListsWritten } from "./lists.js";
import { uniqueName } from "./names.js";
import { plain } from "./prose.js";
import { duringVisit, leaving } from "./visit.js";
import { serverIsBack, watch } from "./waiting.js";

/**
 * Leaving the page aborts the call, and the promise then never settles.
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function ask(path, fields, signal) {
  const visit = leaving();
  const withdrawal = signal ? AbortSignal.any([visit, signal]) : visit;
  return duringVisit(urgently(() => askUntilAnswered(path, fields, withdrawal)));
}

/**
 * An `ask` that gives way to all others, shows no progress, and does not wait for a server that is down.
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export function askWhenIdle(path, fields, signal) {
  const asking = whenIdle(
    async (withdrawal) => call(path, await withListsWritten(fields), uniqueName(), withdrawal),
    AbortSignal.any([leaving(), signal]),
  );
  return duringVisit(asking);
}

/**
 * If the server is down, the page says so, and asks again once it is back.
 * @param {string} path
 * @param {object} fields
 * @param {AbortSignal} signal
 */
async function askUntilAnswered(path, fields, signal) {
  await started;
  const written = await withListsWritten(fields);
  while (true) {
    const task = uniqueName();
    try {
      const answer = await call(path, written, task, signal).finally(watch(task));
      return answer.options ? { ...answer, options: withListsNamed(answer.options) } : answer;
    } catch (error) {
      if (error instanceof Fault) {
        const cause = msg(
          "Something went wrong inside Fekr. Its terminal, or the browser's console, shows what.",
        );
        throw new Refusal("fault", plain(cause));
      }
      if (!(error instanceof Unreachable)) throw error;
      await serverIsBack();
    }
  }
}

/** An `ask` whose every call aborts the one before, so that Python drops that work. */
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
 * @param {number} longest The route's limit.
 * @returns {Promise<string>}
 */
export function encoded(file, longest = MAX_FILE_BYTES) {
  const reading = new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => {
      const cause = msg("This file cannot be read. It may be a folder, or it may have been moved.");
      reject(new Refusal("bad-request", plain(cause)));
    };
    // One byte past the limit is enough for Python to refuse a huge file, which is never read whole.
    // WebKit takes an end of Infinity for 0.
    reader.readAsDataURL(file.slice(0, Math.min(longest + 1, file.size)));
  });
  return duringVisit(reading);
}
