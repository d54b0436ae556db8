// The page's end of one worker.

import { Fault } from "../kit/failures.js";
import { uniqueName } from "../kit/names.js";

/** @import { Progress } from "../kit/backend.js" */
/** @import { Changes, Entry } from "./shelf.js" */

/** @typedef {{ answer?: any, refusal?: any, changes: Changes }} Reply */

/**
 * @typedef {object} Call The one under way.
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(progress: Progress) => void} [hear]
 */

export class Python {
  isAlive = true;
  #worker;
  /** @type {Call} */
  #call = { resolve() {}, reject() {} };
  /** @type {Map<string, string>} The stamp of each saved game that it has a copy of. */
  #stamps = new Map();
  /**
   * Blob URLs that act as a cancel flag: the worker reads them in turn, and stops once one is revoked.
   * There are two, since Safari fails to revoke a URL while it is being read.
   * @type {string[] | undefined}
   */
  #tickets;

  /**
   * @param {string} script
   * @param {Blob[]} packs
   */
  constructor(script, packs) {
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onmessage = ({ data }) =>
      data.progress
        ? this.#call.hear?.(JSON.parse(data.progress))
        : this.#call.resolve(JSON.parse(data.reply));
    let isStarting = true;
    this.#worker.onerror = (event) => {
      // The pool deals with a failed start, and leaving the page can cause one.
      if (isStarting) {
        event.preventDefault();
        console.warn(event.message);
      }
      this.kill(new Fault(event.message));
    };
    this.started = this.#send(packs).then(() => void (isStarting = false));
  }

  /**
   * @param {object} request
   * @param {Map<string, Entry>} games All that are saved.
   * @param {(progress: Progress) => void} hear
   * @returns {Promise<Reply>} Each of its changes has a new stamp.
   */
  async ask(request, games, hear) {
    const gone = [...this.#stamps.keys()].filter((id) => !games.has(id));
    const changed = [...games].filter(([id, { stamp }]) => this.#stamps.get(id) !== stamp);
    const news = Object.fromEntries([...gone.map((id) => [id, null]), ...changed]);
    this.#note(news);
    this.#tickets ??= Array.from({ length: 2 }, () => URL.createObjectURL(new Blob(["valid"])));
    const message = { request: JSON.stringify({ ...request, news }), tickets: this.#tickets };
    const reply = await this.#send(message, hear);
    for (const [id, entry] of Object.entries(reply.changes))
      if (entry) Object.assign(entry, { id, stamp: uniqueName() });
    this.#note(reply.changes);
    return reply;
  }

  /** The call under way then ends with its best answer so far. */
  cancel() {
    for (const ticket of this.#tickets ?? []) URL.revokeObjectURL(ticket);
    this.#tickets = undefined;
  }

  /** @param {Error} error For the call under way. */
  kill(error) {
    this.isAlive = false;
    this.#worker.terminate();
    this.#call.reject(error);
  }

  /** @param {Changes} changes */
  #note(changes) {
    for (const [id, entry] of Object.entries(changes))
      if (entry) this.#stamps.set(id, entry.stamp);
      else this.#stamps.delete(id);
  }

  /**
   * @param {object} message
   * @param {(progress: Progress) => void} [hear]
   * @returns {Promise<any>}
   */
  #send(message, hear) {
    return new Promise((resolve, reject) => {
      this.#call = { resolve, reject, hear };
      if (this.isAlive) this.#worker.postMessage(message);
      else reject(new Fault());
    });
  }
}
