// What an analysis found: the guess to play and the codes left, or a conflict and the ways to repair it.

import { button, fold } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { msg, plural } from "../kit/language.js";
import { sentence, sentences } from "../kit/prose.js";
import { readClue } from "./clues.js";
import { alongTiles } from "./letters.js";
import { code, inProse } from "./pegs.js";

/** @import { Sentence } from "../kit/prose.js" */
/** @import { Told } from "../pages/analysis.js" */
/** @import { Position } from "./analyse.js" */
/** @import { Clue, Reply } from "./clues.js" */

/** @typedef {Reply & { clue: number }} Repair */

const [OFFERS_UNFOLDED, CANDIDATES_UNFOLDED] = [12, 24];

/**
 * @param {Position} position
 * @param {{ answer: any } & Record<"wider" | "facts" | "reason", Sentence[]>} solved
 * @param {(guess: string) => void} pick
 * @param {() => unknown} review
 * @returns {Told}
 */
export function findings(position, { answer, wider, facts, reason }, pick, review) {
  const { guess, remaining } = answer;
  const advice = h(
    "div",
    { class: "row spread" },
    code(position, guess),
    button(msg("Use this guess"), () => pick(guess), { kind: "primary" }),
  );
  const candidates = answer.candidates.map((/** @type {string} */ candidate) =>
    button(inProse(position, candidate), () => pick(candidate), { kind: "chip" }),
  );
  const more = remaining - candidates.length;
  const rest = position.word_count
    ? plural("and {count} more word", "and {count} more words", more)
    : plural("and {count} more", "and {count} more", more);
  const left = (/** @type {string} */ title) =>
    fold(
      title,
      { open: remaining <= CANDIDATES_UNFOLDED },
      h("div", { class: "row candidates" }, candidates),
      more > 0 && h("p", { class: "small" }, rest),
    );
  const onward =
    position.clues.length > 0 &&
    h("div", { class: "row" }, button(msg("Review these guesses"), review, { kind: "quiet" }));
  if (!position.word_count)
    return {
      headline: plural("{count} code left", "{count} codes left", remaining),
      content: [sentences([...facts, ...reason]), advice, left(msg("The codes left")), onward],
    };
  // Under a keyboard, a phone has room for little, and the tiles have shown most of the facts already.
  const content = [
    advice,
    wider.map((spans) => sentence(spans, "remark")),
    sentences(reason),
    left(msg("The words left")),
    facts.length > 0 && fold(msg("What is certain"), {}, sentences(facts)),
    onward,
  ];
  return { headline: plural("{count} word left", "{count} words left", remaining), content };
}

/**
 * @param {Position} position
 * @param {{ answer: { repairs: Repair[] }, words: Sentence[], offers: Sentence[] }} solved
 * @param {(index: number, clue: Clue) => unknown} repair
 * @returns {Told}
 */
export function conflict(position, { answer, words, offers }, repair) {
  const all = answer.repairs.map(({ clue, ...reply }, index) => {
    const repaired = { guess: readClue(position.clues[clue - 1]).guess, ...reply };
    const tiles = reply.marks && code(position, repaired.guess, reply.marks);
    return h(
      "div",
      { class: "offer" },
      h("div", { class: "stack" }, tiles, sentence(alongTiles(position, offers[index]))),
      button(msg("Correct it"), () => repair(clue - 1, repaired), { kind: "chip" }),
    );
  });
  const [first, rest] = [all.slice(0, OFFERS_UNFOLDED), all.slice(OFFERS_UNFOLDED)];
  const more =
    rest.length > 0 &&
    fold(plural("{count} more correction", "{count} more corrections", rest.length), {}, rest);
  const why = words.map((spans) => sentence(alongTiles(position, spans)));
  return { headline: msg("The clues conflict"), tone: "bad", content: [why, first, more] };
}
