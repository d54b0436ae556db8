// One Python is enough until a call takes long. Then a second starts, so that a search never holds up a move.

import { Python } from "./python.js";

const MILLISECONDS_OF_A_LONG_CALL = 250;

export class Pool {
  #size = 0;
  #most = 2;
  /** @type {Python[]} The one that was used last is at the end, since it has the game in memory. */
  #idle = [];
  /** @type {{ resolve: (python: Python) => void, reject: (error: unknown) => void }[]} */
  #waiting = [];
  #script;
  #packs;

  /**
   * @param {Blob} script
   * @param {Blob[]} packs
   */
  constructor(script, packs) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#packs = packs;
  }

  /**
   * @template Value
   * @param {(python: Python) => Promise<Value>} work
   */
  async lend(work) {
    if (!this.#size) this.#grow();
    /** @type {Python} */
    const python =
      this.#idle.pop() ?? (await new Promise((resolve, reject) => this.#waiting.push({ resolve, reject })));
    const timer = setTimeout(() => this.#grow(), MILLISECONDS_OF_A_LONG_CALL);
    try {
      return await work(python);
    } finally {
      clearTimeout(timer);
      this.#takeBack(python);
    }
  }

  async #grow() {
    if (this.#size >= this.#most) return;
    this.#size++;
    try {
      const python = new Python(this.#script, this.#packs);
      await python.started;
      if (this.#waiting.length) this.#takeBack(python);
      else this.#idle.unshift(python);
    } catch (error) {
      this.#most = 1; // A phone may have no room for a second, and then the calls take turns.
      if (!--this.#size) for (const { reject } of this.#waiting.splice(0)) reject(error);
    }
  }

  /** @param {Python} python */
  #takeBack(python) {
    if (!python.isAlive) {
      this.#size--;
      this.#grow();
    } else if (this.#waiting.length) this.#waiting.shift()?.resolve(python);
    else this.#idle.push(python);
  }
}
