// Where pegs are picked from: the colours of a guess, and the counts of a reply. Words use `keyboard.js`.

import { button } from "../kit/controls.js";
import { h, range, set } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { pegKind } from "./pegs.js";

/** @import { Rules } from "./clues.js" */

/** @typedef {"black" | "white"} Key A kind of key peg. */

/**
 * @param {Rules} rules
 * @param {(symbol: string) => void} pick
 */
export function palette(rules, pick) {
  const colors = [...rules.symbols].map((symbol, color) => {
    const onclick = () => pick(symbol);
    return h("button", { class: pegKind(rules, symbol), "data-key": `color-${color}`, onclick }, symbol);
  });
  return h("div", { class: "row palette", role: "group", "aria-label": msg("Colours"), dir: "ltr" }, colors);
}

/**
 * A button for each count from 0 to `most`.
 * @param {Key} key
 * @param {string} label
 * @param {number} most
 * @param {number | undefined} chosen
 * @param {(count: number) => void} choose
 */
export function counter(key, label, most, chosen, choose) {
  const counts = range(most + 1).map((count) => {
    const look = { kind: "chip", key: `${key}-${count}`, repeats: true };
    const control = button(String(count), () => choose(count), look);
    return set(control, { "aria-pressed": count === chosen });
  });
  const name = h("span", { class: "row small" }, h("span", { class: `key ${key}` }), label);
  return h(
    "div",
    { class: "row spread counter", role: "group", "aria-label": label },
    name,
    h("span", { class: "row", dir: "ltr" }, counts),
  );
}
