// The editor's changes to a position. Each gives a new position.

import { symbolAt, withSymbol } from "../kit/grid.js";
import { HOLE } from "./board.js";

/** @import { Query } from "../kit/address.js" */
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

/** @param {Position} position */
export function isCustom({ rules }) {
  return rules.includes(":");
}

/**
 * Rules become a table as soon as one button differs from them.
 * @param {Position} position
 * @param {Record<string, number[]>} effects
 * @returns {Position}
 */
export function rewired(position, effects) {
  const lines = Object.entries(effects).map(
    ([button, cells]) => `${button}: ${cells.toSorted((a, b) => a - b).join(" ")}`,
  );
  return { ...position, effects, rules: lines.join("\n"), wrap: false };
}

/**
 * The position under what the form asks for.
 * @param {Position} position
 * @param {Query} options
 * @param {string} named The rules from which custom ones start.
 * @param {(options: Query) => Promise<Position>} emptyUnder
 */
export async function underOptions(position, { rules, ...options }, named, emptyUnder) {
  if (rules !== "custom") return refitted(position, await emptyUnder({ ...options, rules }));
  // Merlin's rules fit one size only, so they are stretched as a table is.
  const fitsAnySize = !isCustom(position) && named !== "merlin";
  const empty = await emptyUnder({ ...options, rules: fitsAnySize ? named : "classic" });
  const wired = fitsAnySize ? empty : isCustom(position) ? position : await emptyUnder({ rules: named });
  return wired.effects ? withTable(refitted(position, empty), wired) : refitted(position, empty);
}

/**
 * The empty position, with as much of the other's board and target as fits its size and its states.
 * @param {Position} position
 * @param {Position} empty
 * @returns {Position}
 */
function refitted({ board, target }, empty) {
  const kept = (/** @type {string} */ symbol = "0") => (Number(symbol) >= empty.states ? "0" : symbol);
  const fitted = (/** @type {string[]} */ rows) =>
    empty.board.map((row, r) => Array.from(row, (_, c) => kept(rows[r]?.[c])).join(""));
  return { ...empty, board: fitted(board), target: target && fitted(target) };
}

/**
 * The position with another's buttons, each cell at its own row and column. A new cell keeps the button it has.
 * @param {Position} position
 * @param {Position} wired
 */
function withTable(position, wired) {
  const [rows, columns, oldColumns] = [
    position.board.length,
    position.board[0].length,
    wired.board[0].length,
  ];
  const moved = (/** @type {number} */ cell) => {
    const [row, column] = [Math.floor((cell - 1) / oldColumns), (cell - 1) % oldColumns];
    return row < rows && column < columns ? [row * columns + column + 1] : [];
  };
  const kept = Object.entries(wired.effects ?? {}).flatMap(([button, reach]) =>
    (wired.buttons_are_cells ? moved(Number(button)) : [button]).map((name) => [name, reach.flatMap(moved)]),
  );
  return rewired(position, { ...(wired.buttons_are_cells && position.effects), ...Object.fromEntries(kept) });
}
