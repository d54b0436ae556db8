// A position as the fields of an address or of a request.

import { goalOf, hasButtonsBeside } from "./position.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Position } from "./position.js" */

/** @typedef {(fields: Query) => Promise<Position>} Read Python's position for these fields. */

/**
 * @param {Position} position
 * @returns {Query}
 */
export function queryOf(position) {
  const { board, target, rules, graph, locked, states, wrap } = position;
  const goal = goalOf(position);
  return {
    board: board.join("/"),
    size: board.length === 1 && !graph ? `1x${board[0].length}` : undefined,
    target: goal === "drawn" ? /** @type {string[]} */ (target).join("/") : goal === "off" ? undefined : goal,
    rules: rules === "classic" || graph ? undefined : rules.replaceAll("\n", "/"),
    locked: locked?.join(" ") || undefined,
    states: states > 2 ? String(states) : undefined,
    wrap: wrap ? "1" : undefined,
    graph,
  };
}

/**
 * With what each button changes, which only Python knows. Locked cells count too, as they may be unlocked.
 * @param {Position} position
 * @param {Read} read
 * @returns {Promise<Position>}
 */
export async function withEffects(position, read) {
  const known = await read(queryOf({ ...position, locked: [] }));
  return {
    ...known,
    locked: hasButtonsBeside(known) ? [] : position.locked,
    layout: position.graph ? position.layout : known.layout, // Python's has no room around the lamps.
  };
}
