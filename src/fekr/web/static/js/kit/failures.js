// The ways in which a call to Python can fail.

/** @import { Sentence } from "./prose.js" */

/** Python's "no", with its cause. */
export class Refusal extends Error {
  /**
   * @param {string} kind As `app/refusals.py` names it, or "fault".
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
