// Shows how a guess would split the codes left: the best guess, or one being tried, with its cost.

import { askLatest } from "../kit/api.js";
import { fill, h, reveal } from "../kit/dom.js";
import { msg, numeral, plural } from "../kit/language.js";
import { sentences } from "../kit/prose.js";
import { remarks } from "../kit/remarks.js";
import { readReply } from "./clues.js";
import { code, inProse, keys } from "./pegs.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Analysis } from "../pages/analysis.js" */
/** @import { Position } from "./analyse.js" */

/** @typedef {{ guess: string, replies: Record<string, number> }} Split */

/** Marks make up to 243 groups of five letters, so only the largest are drawn. */
const MOST_MARKED_GROUPS = 8;

export class SplitCard {
  element = h("section", { class: "card stack split" });
  #analysis;
  #ask = askLatest();
  #cost = h("div", { class: "stack cost" });
  /** @type {Split | null} */
  #best = null;
  /** @type {string | null} */
  #tried = null;

  /** @param {Analysis<Position>} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
  }

  forgetBest() {
    this.#best = null;
  }

  /** @param {Split | null} split */
  showBest(split) {
    this.#best = split;
    if (!this.#tried) this.#draw(split);
  }

  /**
   * @param {string | null} guess
   * @param {Query} query The position that it is tried in.
   */
  async tryGuess(guess, query) {
    const trial = guess && JSON.stringify([guess, query]);
    if (trial && trial === this.#tried) return;
    this.#tried = trial;
    fill(this.#cost);
    if (!guess) return this.#draw(this.#best);
    const fields = { ...query, guess };
    const split = await this.#ask("mastermind/split", fields).catch(this.#analysis.said.complain);
    if (!split || trial !== this.#tried) return;
    this.#draw(split.answer, split.words);
    const refused = remarks(); // Hard mode may not allow the guess.
    const cost = await this.#ask("mastermind/cost", fields).catch(refused.complain);
    if (trial !== this.#tried) return;
    fill(this.#cost, cost ? sentences(cost.words) : refused.element);
    if (this.#analysis.position.word_count) reveal(this.element);
  }

  /**
   * @param {Split | null} split
   * @param {Sentence[]} words
   */
  #draw(split, words = []) {
    const groups = Object.entries(split?.replies ?? {});
    if (!split || !groups.length) return void fill(this.element);
    const rules = this.#analysis.position;
    const bySize = groups.toSorted(([, one], [, other]) => other - one);
    const drawn = rules.replies === "by-peg" ? bySize.slice(0, MOST_MARKED_GROUPS) : groups;
    const bars = drawn.map(([reply, size]) => {
      const bar = h("span", { class: "bar" });
      bar.style.setProperty("--share", String(size / bySize[0][1]));
      const pegs = keys(rules, readReply(reply)) ?? code(rules, split.guess, reply);
      return h("li", {}, pegs, h("span", { class: "row" }, bar, numeral(size)));
    });
    const more = groups.length - drawn.length;
    const guess = { guess: inProse(rules, split.guess) };
    const title = rules.word_count
      ? msg("How {guess} splits the words", guess)
      : msg("How {guess} splits the codes", guess);
    fill(
      this.element,
      h("h2", {}, title),
      this.#cost,
      sentences(words),
      h("ul", {}, bars),
      more > 0 &&
        h("p", { class: "small" }, plural("and {count} more group", "and {count} more groups", more)),
    );
  }
}
