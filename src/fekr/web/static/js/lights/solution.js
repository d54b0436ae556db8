// How Lights Out's answer shows on the board, at each step through it.

import { msg, plural } from "../kit/language.js";
import { rowStarts } from "./position.js";

/** @import { Mark } from "../kit/grid.js" */
/** @import { Position } from "./position.js" */

/** @typedef {Record<string, number>} Step The cells that a press changes, with their new values. */

/**
 * @param {Position} position
 * @param {Step[]} steps
 * @returns {Position}
 */
export function afterSteps(position, steps) {
  const cells = [...position.board.join("")];
  for (const step of steps) {
    for (const [cell, value] of Object.entries(step)) cells[Number(cell) - 1] = String(value);
  }
  const starts = rowStarts(position.board);
  return { ...position, board: starts.map((start, row) => cells.slice(start, starts[row + 1]).join("")) };
}

/**
 * The presses still to make, or the cells that the proof gives a weight.
 * @param {{ presses?: number[], weights?: number[] }} answer
 * @param {number} step
 * @param {number} states
 */
export function answerMarks({ presses = [], weights = [] }, step, states) {
  /** @type {Map<number, Mark>[]} */
  const [buttons, cells] = [new Map(), new Map()];
  const times = new Map();
  for (const number of presses.slice(step)) times.set(number, (times.get(number) ?? 0) + 1);
  for (const [number, count] of times) {
    buttons.set(number, {
      kind: step > 0 && number === presses[step] ? "to-press chosen" : "to-press",
      name: plural("{count} press to make", "{count} presses to make", count),
      badge: count > 1 ? `×${count}` : "",
    });
  }
  weights.forEach((weight, index) => {
    const badge = states > 2 ? String(weight) : undefined;
    if (weight)
      cells.set(index + 1, { kind: "watched", name: msg("weight {weight} in the proof", { weight }), badge });
  });
  return { buttons, cells };
}
