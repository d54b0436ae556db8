// Work that must not overlap.

export class Queue {
  /** @type {Promise<unknown>} Settles when all the work so far is over. */
  end = Promise.resolve();

  /**
   * Starts the work once all that came before it has succeeded or failed.
   * @template Value
   * @param {() => Promise<Value>} work
   */
  run(work) {
    const turn = this.end.then(work);
    this.end = turn.catch(() => null);
    return turn;
  }
}
