// How a position looks with the analysis's answer laid over it.

import { symbolAt } from "../kit/grid.js";
import { msg } from "../kit/language.js";
import { FLAG, heatOf, lookOf, marked } from "./cells.js";

/** @import { Look } from "../kit/grid.js" */
/** @import { Cell } from "../kit/prose.js" */

/**
 * @typedef {object} Answer
 * @property {boolean} consistent
 * @property {boolean} exact
 * @property {(number | null)[][] | null} [probabilities]
 * @property {Cell[]} [safe_cells]
 * @property {Cell[]} [mine_cells]
 * @property {Cell[]} [conflict]
 * @property {Cell | null} [best]
 */

/**
 * @param {string[]} rows
 * @param {Answer} [answer]
 * @param {Cell} [askedAbout]
 * @returns {(cell: Cell) => Look}
 */
export function looksWithOdds(rows, answer, askedAbout) {
  const [safe, mined, conflict] = [answer?.safe_cells, answer?.mine_cells, answer?.conflict].map(
    (cells) => new Set(cells?.map(String)),
  );

  /** @type {(cell: Cell) => Look} */
  const lookWithOdds = (cell) => {
    const symbol = symbolAt(rows, cell);
    const chance = answer?.probabilities?.[cell[0] - 1]?.[cell[1] - 1] ?? null;
    if (conflict.has(String(cell))) return marked(lookOf(symbol), "conflicting", msg("in conflict"));
    if (/\d/.test(symbol)) return lookOf(symbol);
    if (symbol === FLAG)
      return safe.has(String(cell)) ? marked(lookOf(symbol), "wrong", msg("wrong")) : lookOf(symbol);
    if (safe.has(String(cell))) return { kind: "covered safe", name: msg("safe"), icon: "check" };
    if (mined.has(String(cell))) return { kind: "covered certain", name: msg("mine"), icon: "mine" };
    return chance === null || !answer ? lookOf(symbol) : heatOf(chance, answer.exact);
  };
  return (cell) => {
    const look = lookWithOdds(cell);
    if (String(cell) === String(askedAbout)) return { ...look, kind: `${look.kind} named` };
    return String(cell) === String(answer?.best) ? marked(look, "chosen", msg("suggested")) : look;
  };
}
