// Rules, replies and clues, as Python writes them.

import { msg } from "../kit/language.js";

/**
 * @typedef {object} Rules
 * @property {number} pegs
 * @property {number} colors
 * @property {boolean} repeats
 * @property {string} symbols
 * @property {"pegs" | "black" | "by-peg"} [replies]
 * @property {number} [word_count] Only where the codes are words.
 * @property {string[]} [short_list] The words, if they are few.
 */

/** @typedef {{ black?: number, white?: number, marks?: string }} Reply Two counts, one, or marks. */
/** @typedef {Reply & { guess: string }} Clue */

/** From the least that a mark says of a letter to the most, which is also the order of taps on a tile. */
export const MARKS = ".YG";
export const [ABSENT, ELSEWHERE, IN_PLACE] = MARKS;

export const MARK_NAMES = {
  [IN_PLACE]: msg("in place"),
  [ELSEWHERE]: msg("elsewhere"),
  [ABSENT]: msg("absent"),
};

/**
 * @param {string} marks
 * @param {number} peg
 * @param {string} [mark] By default, the one after that which the peg has.
 */
export function withMark(marks, peg, mark = MARKS[(MARKS.indexOf(marks[peg]) + 1) % MARKS.length]) {
  return [...marks].with(peg, mark).join("");
}

/** @param {Reply} reply */
export function nameReply({ black = 0, white, marks }) {
  if (marks) return [...marks].map((mark) => MARK_NAMES[mark]).join(" · ");
  if (white === undefined) return msg("in place: {black}", { black });
  return msg("black: {black}, white: {white}", { black, white });
}

/** @param {Clue} clue */
export function writeClue({ guess, black, white, marks }) {
  return `${guess}=${marks ?? (white === undefined ? black : `${black},${white}`)}`;
}

/**
 * @param {string} text `1122=1,0`, `1122=1` or `crane=G.Y..`
 * @returns {Clue}
 */
export function readClue(text) {
  const [guess, reply] = text.split("=");
  return { guess, ...readReply(reply) };
}

/**
 * @param {string} text
 * @returns {Reply}
 */
export function readReply(text) {
  if (MARKS.includes(text[0])) return { marks: text };
  const [black, white] = text.split(",").map(Number);
  return white === undefined ? { black } : { black, white };
}
