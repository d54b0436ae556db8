// How each symbol of a position looks and sounds.

import { msg } from "../kit/language.js";

/** @import { Look } from "../kit/grid.js" */

export const [HIDDEN, FLAG, MINE] = ["?", "F", "*"];

/**
 * @param {string} symbol
 * @returns {Look}
 */
export function lookOf(symbol) {
  if (symbol === HIDDEN) return { kind: "covered", name: msg("hidden"), symbol };
  if (symbol === FLAG) return { kind: "covered flag", name: msg("flag"), icon: "flag", symbol };
  if (symbol === MINE) return { kind: "mine", name: msg("mine"), icon: "mine" };
  return { kind: `clue-${symbol}`, name: symbol, text: symbol === "0" ? "" : symbol, symbol };
}

/**
 * A hidden cell on the heat map. Only a proven cell is ever shown as 0 or 100.
 * @param {number} chance
 * @param {boolean} exact
 * @returns {Look}
 */
export function heatOf(chance, exact) {
  const percent = Math.min(99, Math.max(1, Math.round(100 * chance)));
  const name = exact
    ? msg("{percent}% chance of a mine", { percent })
    : msg("about {percent}% chance of a mine", { percent });
  return {
    kind: `covered heat heat-${Math.floor(percent / 10)}`,
    name,
    text: exact ? `${percent}` : `~${percent}`,
  };
}
