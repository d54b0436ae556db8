// The card that shows how a guess would split the codes left: the guess being tried, or else the best one.

import { askLatest } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { leftToRight, msg, numeral } from "../kit/language.js";
import { sentences } from "../kit/prose.js";
import { keys, readClue } from "./pegs.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Analysis } from "../pages/analysis.js" */
/** @import { Position } from "./analyse.js" */

/** @typedef {{ guess: string, replies: Record<string, number> }} Split */

export class SplitCard {
  element = h("section", { class: "card stack split" });
  #analysis;
  #ask = askLatest();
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
    if (guess && guess === this.#tried) return;
    this.#tried = guess;
    if (!guess) return this.#draw(this.#best);
    const split = await this.#ask("mastermind/split", { ...query, guess }).catch(
      this.#analysis.said.complain,
    );
    if (split && guess === this.#tried) this.#draw(split.answer, split.words);
  }

  /**
   * @param {Split | null} split
   * @param {Sentence[]} words
   */
  #draw(split, words = []) {
    const groups = Object.entries(split?.replies ?? {});
    if (!split || !groups.length) return void fill(this.element);
    const largest = Math.max(...groups.map(([, size]) => size));
    const bars = groups.map(([reply, size]) => {
      const bar = h("span", { class: "bar" });
      bar.style.setProperty("--share", String(size / largest));
      const pegs = keys(this.#analysis.position, readClue(`=${reply}`));
      return h("li", {}, pegs, h("span", { class: "row" }, bar, numeral(size)));
    });
    fill(
      this.element,
      h("h2", {}, msg("How {guess} splits the codes", { guess: leftToRight(split.guess) })),
      sentences(words),
      h("ul", {}, bars),
    );
  }
}
