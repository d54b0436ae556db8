// The mark beside an analysis that says whether the checker, which shares no code with the solver, agrees.

import { askWhenIdle } from "../kit/api.js";
import { classes, fill, h, reveal, set } from "../kit/dom.js";
import { Fault, Refusal, Unreachable } from "../kit/failures.js";
import { icon } from "../kit/icons.js";
import { msg } from "../kit/language.js";
import { phrase, plain } from "../kit/prose.js";
import { announce } from "../kit/remarks.js";

/** @import { Content } from "../kit/dom.js" */
/** @import { Sentence } from "../kit/prose.js" */

/** @typedef {{ verified: Sentence[], refuted: Sentence[], unchecked: Sentence[] }} Report */

export class Confirmation {
  #summary = h("summary");
  #claims = h("div", { class: "stack" });
  element = h("details", { hidden: true }, this.#summary, this.#claims);

  /** The answer is about to change. The mark keeps its line, so that nothing under it moves. */
  forget() {
    this.#say("pending", msg("Not confirmed yet"));
  }

  /**
   * @param {string} puzzle
   * @param {object} query What was asked.
   * @param {object | undefined} answer
   * @param {AbortSignal} signal Aborted once this answer is no longer the page's.
   */
  async confirm(puzzle, query, answer, signal) {
    this.element.hidden = !answer;
    if (!answer) return;
    const fields = { ...query, answer: JSON.stringify(answer) };
    const report = await askWhenIdle(`${puzzle}/check`, fields, signal).catch(unfinished);
    if (report && !signal.aborted) this.#show(report);
  }

  /** @param {Report} report */
  #show({ verified, refuted, unchecked }) {
    const claims = [
      listed(msg("Refuted"), refuted),
      listed(msg("Not checked"), unchecked),
      listed(msg("Verified"), verified),
    ];
    if (refuted.length) {
      const warning = msg("An independent check refutes this answer");
      this.#say("refuted", [icon("cross"), warning], claims);
      this.element.open = true;
      reveal(this.element);
      announce(warning);
    } else if (!verified.length) this.#say("unconfirmed", msg("Not confirmed"), claims);
    else if (unchecked.length) this.#say("partial", msg("Partly confirmed independently"), claims);
    else this.#say("confirmed", [icon("check"), msg("Confirmed independently")], claims);
  }

  /**
   * @param {string} verdict
   * @param {Content} summary
   * @param {Content} [claims]
   */
  #say(verdict, summary, claims) {
    const how = msg("A checker that shares no code with the solver goes over each answer for a few seconds.");
    set(this.element, { class: classes("confirmation", verdict) });
    fill(this.#summary, summary);
    fill(this.#claims, claims, h("p", { class: "how" }, how));
  }
}

/**
 * @param {string} heading
 * @param {Sentence[]} claims
 */
function listed(heading, claims) {
  const items = claims.map((claim) => h("li", {}, phrase(claim)));
  return claims.length > 0 && h("div", {}, h("strong", {}, heading), h("ul", {}, items));
}

/**
 * A check that fails says nothing of the answer. One that was withdrawn gives no report at all.
 * @param {unknown} error
 * @returns {Report | undefined}
 */
function unfinished(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Refusal || error instanceof Fault || error instanceof Unreachable)) throw error;
  const cause = error instanceof Refusal ? error.spans : plain(msg("The check could not be run."));
  return { verified: [], refuted: [], unchecked: [cause] };
}
