// Code pegs and key pegs. A peg always shows its symbol, so its colour is never needed to tell it apart.

import { classes, h, range } from "../kit/dom.js";
import { leftToRight, msg, spelledOut } from "../kit/language.js";
import { MARK_NAMES, nameReply } from "./clues.js";
import { direction, printed, tileKind } from "./letters.js";

/** @import { Attributes, Content } from "../kit/dom.js" */
/** @import { Clue, Reply, Rules } from "./clues.js" */

const HUES = 10;
/** The initials and emoji that name `hue-0`, `hue-1`… in the CSS. Other symbols cycle through `HUES`. */
const NAMED = [
  "R🔴🟥❤",
  "Y🟡🟨💛",
  "G🟢🟩💚",
  "B🔵🟦💙",
  "PV🟣🟪💜",
  "O🟠🟧🧡",
  "CT🩵",
  "I🩷",
  "N🟤🟫🤎",
  "A🩶",
  "M",
  "W⚪⬜🤍",
  "K⚫⬛🖤",
];

/**
 * If the symbols all name different colours, they get those.
 * @param {Rules} rules
 * @param {string} symbol
 */
export function pegKind({ symbols }, symbol) {
  const named = [...symbols].map((each) => NAMED.findIndex((names) => names.includes(each.toUpperCase())));
  const index = [...symbols].indexOf(symbol);
  const areColours = !named.includes(-1) && new Set(named).size === named.length;
  return index < 0 ? "peg empty" : `peg hue-${areColours ? named[index] : index % HUES}`;
}

/**
 * One place of a code: a peg, a letter on its tile, or a peg on a tile that bears its mark.
 * @param {Rules} rules
 * @param {string} symbol
 * @param {string} [mark]
 * @param {Attributes} [control] Makes it a button.
 */
export function place(rules, symbol, mark, control) {
  const tag = control ? "button" : "span";
  const peg = () => ({ class: pegKind(rules, symbol) });
  if (!rules.word_count && rules.replies !== "by-peg") return h(tag, { ...peg(), ...control }, symbol);
  const content = rules.word_count ? printed(rules, symbol) : symbol && h("span", peg(), symbol);
  return h(tag, { class: classes(tileKind(mark), !symbol && "empty"), ...control }, content);
}

/**
 * @param {Rules} rules
 * @param {string} [text] With none, the code's empty sockets.
 * @param {string} [marks]
 */
export function code(rules, text = "", marks) {
  const symbols = range(rules.pegs).map((peg) => [...text][peg] ?? "");
  const places = symbols.map((symbol, peg) => place(rules, symbol, marks?.[peg]));
  const label = text && spelled(rules, text) + (marks ? `: ${nameReply({ marks })}` : "");
  return h("span", { class: "code", dir: direction(rules), ...spoken(label) }, places);
}

/**
 * A code or a clue, for one of the page's own sentences.
 * @param {Rules} rules
 * @param {string} text
 */
export function inProse(rules, text) {
  return leftToRight(rules.word_count ? text : spelledOut(text));
}

/**
 * A code for a screen reader, which would take pegs for one number.
 * @param {Rules} rules
 * @param {string} text
 */
export function spelled(rules, text) {
  return rules.word_count ? text : [...text].join(" ");
}

/**
 * The reply beside a code. Marks need no such place, since they are on the code itself.
 * @param {Rules} rules
 * @param {Reply} [reply]
 */
export function keys(rules, reply) {
  if (rules.replies === "by-peg") return null;
  const { black = 0, white = 0 } = reply ?? {};
  const about = { dir: "ltr", ...spoken(reply && nameReply(reply)) };
  if (rules.replies === "black")
    return h("span", { class: "likeness", ...about }, h("span", { class: "key black" }), reply && black);
  const kinds = range(rules.pegs).map((peg) => (peg < black ? "black" : peg < black + white ? "white" : ""));
  const pegs = kinds.map((kind) => h("span", { class: classes("key", kind) }));
  return h("span", { class: "keys", ...about }, pegs);
}

/**
 * @param {Rules} rules
 * @param {Clue} clue
 */
export function clueParts(rules, clue) {
  return [code(rules, clue.guess, clue.marks), keys(rules, clue)].filter((part) => part !== null);
}

/**
 * Tells the style sheet how many places a line must have room for.
 * @param {HTMLElement} board
 * @param {Rules} rules
 */
export function fitBoard(board, rules) {
  board.style.setProperty("--pegs", String(rules.pegs));
  board.classList.toggle("of-tiles", Boolean(rules.word_count) || rules.replies === "by-peg");
}

/**
 * One line of the board.
 * @param {number | string} number
 * @param {string} kind
 * @param {Content[]} content
 */
export function line(number, kind, ...content) {
  return h(
    "div",
    { class: classes("line", kind), "data-clue": typeof number === "number" && number },
    h("span", { class: "number" }, number),
    ...content,
  );
}

/**
 * What a screen reader says of a place that can be pressed.
 * @param {Rules} rules
 * @param {number} peg From 0.
 * @param {string} symbol
 * @param {string} [mark]
 */
export function namePlace(rules, peg, symbol, mark) {
  const values = { peg: peg + 1, symbol: printed(rules, symbol) || msg("empty") };
  const name = rules.word_count ? msg("Letter {peg}: {symbol}", values) : msg("Peg {peg}: {symbol}", values);
  return mark ? `${name} · ${MARK_NAMES[mark]}` : name;
}

/** @param {string | undefined} label */
function spoken(label) {
  return label ? { role: "img", "aria-label": label, title: label } : { "aria-hidden": true };
}
