// Tiles, which hold the letters of words and bear marks. Each mark has a shape as well as a colour.

import { classes, h } from "../kit/dom.js";
import { RIGHT_TO_LEFT } from "../kit/language.js";
import { ABSENT, ELSEWHERE, IN_PLACE, MARK_NAMES, MARKS } from "./clues.js";

/** @import { Sentence } from "../kit/prose.js" */
/** @import { Clue, Rules } from "./clues.js" */

const LOOKS = { [IN_PLACE]: "in-place", [ELSEWHERE]: "elsewhere", [ABSENT]: "absent" };

/** @param {string} [mark] */
export function tileKind(mark = "") {
  return classes("letter", LOOKS[mark]);
}

/**
 * Words run as most of their letters do. Any other code runs left to right.
 * @param {Rules} rules
 */
export function direction({ word_count, symbols }) {
  return word_count && 2 * (symbols.match(RIGHT_TO_LEFT)?.length ?? 0) > symbols.length ? "rtl" : "ltr";
}

/**
 * Makes the marks that a sentence quotes run as their tiles do, by a right-to-left override.
 * @param {Rules} rules
 * @param {Sentence} spans
 */
export function alongTiles(rules, spans) {
  if (direction(rules) === "ltr") return spans;
  return spans.map((span) => ({ ...span, text: span.text.replace(/^'[GY.]+'$/, "\u202e$&\u202c") }));
}

/**
 * In capitals only from A to Z, since elsewhere two letters may share one, as do the Turkish i and ı.
 * @param {Rules} rules
 * @param {string} text
 */
export function printed({ word_count, symbols }, text) {
  return word_count && /^\w+$/.test(symbols) ? text.toUpperCase() : text;
}

/**
 * The best mark that each letter has had. A reply with no pegs at all shows that its letters are absent.
 * @param {Clue[]} history
 */
export function knownLetters(history) {
  /** @type {Map<string, string>} */
  const known = new Map();
  for (const { guess, marks, black, white } of history)
    for (const [peg, letter] of [...guess].entries()) {
      const mark = black === 0 && white === 0 ? ABSENT : marks?.[peg];
      if (mark && MARKS.indexOf(mark) >= MARKS.indexOf(known.get(letter) ?? ABSENT)) known.set(letter, mark);
    }
  return known;
}

export function legend() {
  const entries = [...MARKS].map((mark) =>
    h("span", { class: "row" }, h("span", { class: tileKind(mark) }), MARK_NAMES[mark]),
  );
  return h("span", { class: "row legend" }, entries);
}
