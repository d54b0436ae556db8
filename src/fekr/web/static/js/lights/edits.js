// The editor's changes to a position. Each gives a new position.

import { range } from "../kit/dom.js";
import { symbolAt, withSymbol } from "../kit/grid.js";
import { HOLE } from "./board.js";

/** @import { Cell } from "../kit/prose.js" */
/** @import { Position } from "./board.js" */

/** @param {string[]} rows */
export function cleared(rows) {
  return rows.map((row) => row.replace(/\d/g, "0"));
}

/**
 * The target has the board's holes, so a hole is made or filled in both.
 * @param {Position} position
 * @param {"board" | "target"} layer
 * @param {Cell} cell
 * @param {string} symbol
 * @returns {Position}
 */
export function painted(position, layer, cell, symbol) {
  const layers = { board: position.board, target: position.target ?? cleared(position.board) };
  if (symbol === HOLE || symbolAt(layers.board, cell) === HOLE) {
    for (const name of /** @type {const} */ (["board", "target"])) {
      layers[name] = withSymbol(layers[name], cell, symbol === HOLE ? HOLE : "0");
    }
  }
  layers[layer] = withSymbol(layers[layer], cell, symbol);
  return {
    ...position,
    board: layers.board,
    target: /[1-9]/.test(layers.target.join("")) ? layers.target : null,
  };
}

/**
 * Rules become a table as soon as one button differs from them.
 * @param {Position} position
 * @param {number} button
 * @param {number[]} cells
 * @returns {Position}
 */
export function rewired(position, button, cells) {
  const effects = { ...position.effects, [button]: cells.toSorted((a, b) => a - b) };
  const rules = Object.entries(effects).map(([name, reach]) => `${name}: ${reach.join(" ")}`);
  return { ...position, effects, rules: rules.join("\n"), wrap: false };
}

/**
 * Keeps as much of the rows as fits another size and number of states.
 * @param {string[]} rows
 * @param {Position} empty
 */
export function refitted(rows, { board, states }) {
  const kept = (/** @type {string} */ symbol = "0") => (Number(symbol) >= states ? "0" : symbol);
  return board.map((row, r) =>
    range(row.length)
      .map((c) => kept(rows[r]?.[c]))
      .join(""),
  );
}
