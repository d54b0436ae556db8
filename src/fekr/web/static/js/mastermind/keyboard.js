// Where a word is picked from: a keyboard that shows what is known of each letter, or a short list.

import { classes, h, range } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { MARK_NAMES } from "./clues.js";
import { direction, knownLetters, printed, tileKind } from "./letters.js";

/** @import { Clue, Rules } from "./clues.js" */

/** The rows of real keyboards, from the left: English, Persian, Arabic, Russian, Greek and Hebrew. */
const LAYOUTS = [
  ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  ["ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطژزرذدپو"],
  ["ضصثقفغعهخحج", "شسيبلاتنمكط", "ذرىةوزظد"],
  ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
  ["קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"],
];
const KEYS_IN_A_ROW = 12;
const MOST_KEYS = 6 * KEYS_IN_A_ROW;

/**
 * A script with too many letters for keys gets the device's own keyboard, and keys for the letters played.
 * @param {Rules} rules
 * @param {Clue[]} history
 * @param {(letter: string) => void} type
 */
export function keyboard(rules, history, type) {
  const known = knownLetters(history);
  const key = (/** @type {string} */ letter) => {
    const mark = known.get(letter);
    const label = mark && `${printed(rules, letter)}: ${MARK_NAMES[mark]}`;
    const onclick = () => type(letter);
    return h("button", { class: tileKind(mark), "aria-label": label, onclick }, printed(rules, letter));
  };
  const fits = [...rules.symbols].length <= MOST_KEYS;
  const rows = fits ? laidOut(rules.symbols) : inRows([...known.keys()]);
  return h(
    "div",
    { class: "keyboard", role: "group", "aria-label": msg("Letters"), dir: "ltr" },
    !fits && typingField(type),
    rows.map((row) => h("div", {}, row.map(key))),
  );
}

/**
 * @param {Rules} rules
 * @param {Clue[]} history
 * @param {(word: string) => void} pick
 */
export function shortList(rules, history, pick) {
  const words = (rules.short_list ?? []).map((word) => {
    const isPlayed = history.some(({ guess }) => guess === word);
    const kind = classes("button chip", isPlayed && "played");
    // A second click would play the word twice.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && pick(word);
    return h("button", { class: kind, onclick }, printed(rules, word));
  });
  return h(
    "div",
    {
      class: "row short-list scroller",
      role: "group",
      "aria-label": msg("Word list"),
      dir: direction(rules),
    },
    words,
  );
}

/**
 * The layout that has most of the alphabet, with the letters that it lacks in its last row, or under it.
 * @param {string} symbols
 */
function laidOut(symbols) {
  const letters = [...symbols];
  const inCase = (/** @type {string} */ row) => [
    ...(symbols === symbols.toLowerCase() ? row : row.toUpperCase()),
  ];
  const layouts = LAYOUTS.map((layout) => {
    const rows = layout.map(inCase);
    return { rows, lacking: letters.filter((letter) => !rows.flat().includes(letter)) };
  });
  const [{ rows, lacking }] = layouts.sort((one, other) => one.lacking.length - other.lacking.length);
  if (lacking.length === letters.length) return inRows(letters);
  const last = [...rows[rows.length - 1], ...lacking];
  return last.length <= KEYS_IN_A_ROW ? rows.with(-1, last) : [...rows, ...inRows(lacking)];
}

/** @param {string[]} letters */
function inRows(letters) {
  const count = Math.ceil(letters.length / KEYS_IN_A_ROW);
  const length = Math.ceil(letters.length / count);
  return range(count).map((row) => letters.slice(row * length, (row + 1) * length));
}

/** @param {(letter: string) => void} type */
function typingField(type) {
  const label = msg("Type the letters");
  const field = h("input", {
    dir: "auto",
    autocomplete: "off",
    "aria-label": label,
    placeholder: label,
    "data-key": "typing",
  });
  const take = (/** @type {Event} */ event) => {
    if (/** @type {InputEvent} */ (event).isComposing) return;
    for (const letter of field.value.replace(/\s/g, "")) type(letter);
    field.value = "";
  };
  field.addEventListener("input", take);
  field.addEventListener("compositionend", take);
  return h("div", { class: "field" }, field);
}
