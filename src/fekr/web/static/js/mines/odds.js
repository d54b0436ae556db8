// How a position looks with the analysis's answer laid over it.

import { marked, symbolAt } from "../kit/grid.js";
import { msg } from "../kit/language.js";
import { FLAG, heatOf, lookOf } from "./cells.js";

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
    const look = lookOf(symbol);
    const chance = answer?.probabilities?.[cell[0] - 1]?.[cell[1] - 1] ?? null;
    if (conflict.has(String(cell))) return marked(look, { kind: "conflicting", name: msg("in conflict") });
    if (/\d/.test(symbol)) return look;
    if (symbol === FLAG)
      return safe.has(String(cell)) ? marked(look, { kind: "wrong", name: msg("wrong") }) : look;
    if (safe.has(String(cell))) return { kind: "covered safe", name: msg("safe"), icon: "check" };
    if (mined.has(String(cell))) return { kind: "covered certain", name: msg("mine"), icon: "mine" };
    return chance === null || !answer ? look : heatOf(chance, answer.exact);
  };
  return (cell) => {
    const look = lookWithOdds(cell);
    if (String(cell) === String(askedAbout)) return { ...look, kind: `${look.kind} named` };
    return String(cell) === String(answer?.best)
      ? marked(look, { kind: "chosen", name: msg("suggested") })
      : look;
  };
}
