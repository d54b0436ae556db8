// The editor's changes to a position. Each gives a new position.

import { symbolAt, withSymbol } from "../kit/grid.js";
import { allAt, goalOf, HOLE, isMachine, machineButton, numberOf, SAME, targetRows } from "./position.js";

/** @import { Cell } from "../kit/prose.js" */
/** @import { Goal, Position } from "./position.js" */

/**
 * The target has the board's holes, so a hole is made or filled in both. It loses its lock.
 * @param {Position} position
 * @param {"board" | "target"} layer
 * @param {Cell} cell
 * @param {string} symbol
 * @returns {Position}
 */
export function painted(position, layer, cell, symbol) {
  const layers = { board: position.board, target: targetRows(position) };
  if (symbol === HOLE || symbolAt(layers.board, cell) === HOLE) {
    for (const name of /** @type {const} */ (["board", "target"])) {
      layers[name] = withSymbol(layers[name], cell, symbol === HOLE ? HOLE : "0");
    }
  }
  layers[layer] = withSymbol(layers[layer], cell, symbol);
  const changed = withGoal({ ...position, ...layers }, layer === "target" ? "drawn" : goalOf(position));
  return symbol === HOLE ? withLock(changed, numberOf(position.board, cell), false) : changed;
}

/**
 * @param {Position} position
 * @param {Goal} goal A drawn one is the target that the position has.
 * @returns {Position}
 */
export function withGoal(position, goal) {
  const { board, states, target } = position;
  return {
    ...position,
    target: { off: null, on: allAt(board, states - 1), same: SAME, drawn: target }[goal],
  };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {boolean} isLocked
 * @returns {Position}
 */
export function withLock(position, cell, isLocked) {
  const others = position.locked?.filter((other) => other !== cell) ?? [];
  return { ...position, locked: isLocked ? [...others, cell].sort((a, b) => a - b) : others };
}

/**
 * Rules become a table as soon as one button differs from them. A machine stays a machine.
 * @param {Position} position
 * @param {Record<string, number[]>} effects
 * @returns {Position}
 */
export function rewired(position, effects) {
  const sorted = Object.values(effects).map((cells) => cells.toSorted((a, b) => a - b));
  const rules = isMachine(position)
    ? ["machine", ...sorted.map(machineButton)].join(" ")
    : Object.keys(effects)
        .map((button, index) => `${button}: ${sorted[index].join(" ")}`)
        .join("\n");
  return { ...position, effects, rules, wrap: false };
}
