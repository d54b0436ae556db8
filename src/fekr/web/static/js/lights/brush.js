// The editor's tools that paint: lights, holes, the target and locks.

import { symbolAt } from "../kit/grid.js";
import { painted, withLock } from "./edits.js";
import { HOLE, numberOf, targetRows } from "./position.js";

/** @import { Cell } from "../kit/prose.js" */
/** @import { Position } from "./position.js" */
/** @import { Tool } from "./tools.js" */

/** @typedef {(position: Position, cell: Cell) => Position} Brush */

/**
 * The first cell of a stroke decides what the rest of it paints.
 * @param {Tool} tool
 * @param {Position} start
 * @param {Cell} first
 * @returns {Brush}
 */
export function brushFor(tool, start, first) {
  const isHole = (/** @type {Cell} */ cell) => symbolAt(start.board, cell) === HOLE;
  if (tool === "lock") {
    const locks = !start.locked?.includes(numberOf(start.board, first));
    return (position, cell) =>
      isHole(cell) ? position : withLock(position, numberOf(position.board, cell), locks);
  }
  if (tool === "holes") {
    const symbol = isHole(first) ? "0" : HOLE;
    return (position, cell) =>
      isHole(cell) === isHole(first) ? painted(position, "board", cell, symbol) : position;
  }
  const state = Number(symbolAt(tool === "target" ? targetRows(start) : start.board, first));
  const symbol = isHole(first) ? "0" : String((state + 1) % start.states);
  return (position, cell) => painted(position, layerOf(tool), cell, symbol);
}

/**
 * The position after a key is typed in a cell, if that key stands for a symbol.
 * @param {Tool} tool
 * @param {Position} position
 * @param {Cell} cell
 * @param {string} key
 */
export function typed(tool, position, cell, key) {
  const symbol = { x: "1", o: "0" }[key] ?? key;
  const fits = symbol === HOLE ? !position.graph : /^\d$/.test(symbol) && Number(symbol) < position.states;
  return fits ? painted(position, layerOf(tool), cell, symbol) : null;
}

/** @param {Tool} tool */
function layerOf(tool) {
  return tool === "target" ? "target" : "board";
}
