// A Lights Out position as Python shows it, and what follows from it. Cells count from 1, in reading order.

import { isolated } from "../kit/language.js";

/** @import { Point } from "../kit/places.js" */
/** @import { Cell } from "../kit/prose.js" */

/**
 * @typedef {object} Position
 * @property {string[]} board
 * @property {string | null} size
 * @property {string[] | "same" | null} target
 * @property {string} rules
 * @property {number} states
 * @property {boolean} wrap
 * @property {boolean} buttons_are_cells Whether every light has a button, and there is no other.
 * @property {Record<string, number[]> | null} effects
 * @property {number[]} [locked]
 * @property {string} [graph]
 * @property {string[]} [names] Of a graph's lamps.
 * @property {Layout} [layout]
 */

/**
 * @typedef {object} Layout Lengths are in cells.
 * @property {"square" | "hexagon" | "circle"} tile
 * @property {number} width
 * @property {number} height
 * @property {{ x: number, y: number, tag: string }[]} cells
 * @property {number[][]} links
 * @property {boolean} [hasMargin]
 */

/** @typedef {"off" | "on" | "same" | "drawn"} Goal */

export const HOLE = "_";
export const SAME = /** @type {const} */ ("same");

/** @param {Position} position */
export function tileOf({ layout }) {
  return layout?.tile ?? "square";
}

/**
 * @param {Layout} layout
 * @returns {Point[]}
 */
export function pointsOf({ cells }) {
  return cells.map(({ x, y }) => [x, y]);
}

/**
 * @param {Layout} layout
 * @param {number} across Added on the left, and again on the right.
 * @param {number} down
 * @returns {Layout}
 */
export function withMargin(layout, across, down) {
  return {
    ...layout,
    width: layout.width + 2 * across,
    height: layout.height + 2 * down,
    cells: layout.cells.map((cell) => ({ ...cell, x: cell.x + across, y: cell.y + down })),
    hasMargin: true,
  };
}

/**
 * How many cells come before each row.
 * @param {string[]} rows
 */
export function rowStarts(rows) {
  let count = 0;
  return rows.map((row) => (count += row.length) - row.length);
}

/**
 * @param {string[]} rows
 * @param {Cell} cell
 */
export function numberOf(rows, [row, column]) {
  return rowStarts(rows)[row - 1] + column;
}

/**
 * What a sentence calls a cell or a button: what it bears, and then its lamp's name if that is another.
 * @param {Position} position
 * @param {number} number
 */
export function labelOf({ names, layout }, number) {
  if (!names || !layout) return String(number);
  const [name, { tag }] = [names[number - 1], layout.cells[number - 1]];
  return name === tag ? tag : `${tag}(${isolated(name)})`;
}

/**
 * The rows, with every light in one state.
 * @param {string[]} rows
 */
export function allAt(rows, state = 0) {
  return rows.map((row) => row.replace(/\d/g, String(state)));
}

/**
 * @param {Position} position
 * @returns {Goal}
 */
export function goalOf({ target, states }) {
  if (!Array.isArray(target)) return target ?? "off";
  const isAllAt = (/** @type {number} */ state) => String(target) === String(allAt(target, state));
  return isAllAt(0) ? "off" : isAllAt(states - 1) ? "on" : "drawn";
}

/**
 * The board to reach. For the goal "same", the one with every light off.
 * @param {Position} position
 */
export function targetRows({ board, target }) {
  return Array.isArray(target) ? target : allAt(board);
}

/**
 * Whether it came from an Advent of Code line, such as `[.##.] (3) (1,3)`.
 * @param {Position} position
 */
export function isMachine({ rules }) {
  return rules.startsWith("machine");
}

/**
 * A button as such a line writes it, with cells counted from 0: cells 2 and 4 are `(1,3)`.
 * @param {number[]} cells
 */
export function machineButton(cells) {
  return `(${cells.map((cell) => cell - 1)})`;
}

/** @param {Position} position Whether its rules list what each button changes. */
export function isCustom(position) {
  return position.rules.includes(":") || isMachine(position);
}

/**
 * Whether the buttons stand in a row beside the board. If Python sends a layout, they are on its cells, even
 * where some cells lack one.
 * @param {Position} position
 */
export function hasButtonsBeside({ buttons_are_cells, layout }) {
  return !buttons_are_cells && !layout;
}

/**
 * A cell to which a table of rules gives no button is as good as locked.
 * @param {Position} position
 * @param {number} cell
 */
export function lacksButton(position, cell) {
  return !position.buttons_are_cells && !hasButtonsBeside(position) && position.effects?.[cell] === undefined;
}
