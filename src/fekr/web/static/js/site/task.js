// One call to Python, from the games that it starts with to the storing of what it changed.

import { Refusal } from "../kit/failures.js";
import { msg } from "../kit/language.js";
import { plain } from "../kit/prose.js";

/** @import { Progress } from "../kit/backend.js" */
/** @import { Python } from "./python.js" */
/** @import { Shelf } from "./shelf.js" */

/** A search that is cancelled and has not stopped by then loses its worker. */
const MILLISECONDS_TO_STOP = 5000;

export class Task {
  /** @type {Progress | null} */
  progress = null;
  #request;
  #shelf;
  #isCancelled = false;
  /** @type {Python | undefined} While it is at work on this. */
  #python;

  /**
   * @param {{ route: string, fields: object, language: string }} request
   * @param {Shelf} shelf
   */
  constructor(request, shelf) {
    this.#request = request;
    this.#shelf = shelf;
  }

  /**
   * The changes are stored before the answer is given. If another tab got there first, the call runs again.
   * @param {Python} python
   * @returns {Promise<any>}
   */
  async run(python) {
    // A puzzle's own routes analyse what they are sent, and so need not wait for the storage.
    if (!this.#request.route.includes("/")) await this.#shelf.refresh();
    const { games } = this.#shelf;
    this.#python = python;
    const asking = python.ask(this.#request, games, (progress) => (this.progress = progress));
    // A call cancelled while it waited is still sent, since it may be a move made just before leaving.
    if (this.#isCancelled) this.cancel();
    const { answer, refusal, changes } = await asking.finally(() => (this.#python = undefined));
    if (!(await this.#shelf.change(changes, games))) return this.run(python);
    if (refusal) throw new Refusal(refusal.kind, refusal.spans);
    return answer;
  }

  cancel() {
    this.#isCancelled = true;
    this.#python?.cancel();
    const stopped = new Refusal("out-of-budget", plain(msg("Stopped before there was an answer.")));
    setTimeout(() => this.#python?.kill(stopped), MILLISECONDS_TO_STOP);
  }
}
