// The editor's form: what it shows of a position, and the position under what it asks for.

import { Refusal } from "../kit/failures.js";
import { msg, plainDigits } from "../kit/language.js";
import { plain } from "../kit/prose.js";
import { rewired, withGoal } from "./edits.js";
import { graphOf, isPlainRing, positionOf, written, writtenRing } from "./graph.js";
import { goalOf, hasButtonsBeside, HOLE, isCustom, rowStarts, targetRows } from "./position.js";
import { withEffects } from "./queries.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Goal, Position } from "./position.js" */
/** @import { Read } from "./queries.js" */

export const USUAL_RING = 8;
/** In a graph that the form makes. Its address has to list them all. */
const MOST_LAMPS = 150;

/** Rules that the form offers besides those that Python names. */
export const OTHER_RULES = { ring: msg("Ring"), graph: msg("Lamps and links"), custom: msg("Custom") };

/**
 * @param {Position} position
 * @returns {Query}
 */
export function formFields(position) {
  const goal = goalOf(position);
  return {
    rules: isPlainRing(position) ? "ring" : isCustom(position) ? "custom" : position.rules,
    size: position.size ?? String(position.names?.length),
    states: String(position.states),
    wrap: position.wrap ? "1" : undefined,
    target: goal === "off" ? "" : goal,
  };
}

/**
 * @param {Position} position As it was last edited.
 * @param {Query} fields
 * @param {object} editor
 * @param {Position} editor.shown What the form has made of that position so far.
 * @param {string} editor.named The rules from which custom ones start.
 * @param {Read} editor.read
 */
export async function underFields(position, { target = "off", ...fields }, { shown, named, read }) {
  const { rules, states } = fields;
  const options = { ...fields, size: sizeMeant(fields, position, shown) };
  const reshaped = async () => {
    if (rules === "graph")
      return asGraph(shapeOf(formFields(position)) === "graph" ? position : shown, states, read);
    if (rules === "custom") return asTable(position, options, named, read);
    const ring = rules === "ring" && { graph: writtenRing(ringSize(options.size)), states };
    return refitted(position, await read(ring || options));
  };
  return withGoal(await reshaped(), /** @type {Goal} */ (target));
}

/** @param {Query} fields */
function shapeOf({ rules = "" }) {
  return ["hex", "ring", "graph"].includes(rules) ? rules : "squares";
}

/**
 * A size that is left over from another shape would mean something else: a ring of 8 is no 8x8 board.
 * @param {Query} fields
 * @param {Position} position
 * @param {Position} shown
 */
function sizeMeant(fields, position, shown) {
  if (fields.rules === "merlin" && !fields.size) return undefined; // Those rules know their own.
  const [edited, before] = [formFields(position), formFields(shown)];
  const isLeftOver = shapeOf(fields) !== shapeOf(before) && (fields.size ?? before.size) === before.size;
  if (!isLeftOver) return fields.size;
  return shapeOf(fields) === shapeOf(edited) ? edited.size : undefined;
}

/** @param {string} [text] */
function ringSize(text = String(USUAL_RING)) {
  const count = Number(plainDigits(text));
  if (Number.isInteger(count) && count >= 3 && count <= MOST_LAMPS) return count;
  throw new Refusal(
    "bad-request",
    plain(msg("The size of a ring is its number of lamps, from 3 to {most}.", { most: MOST_LAMPS })),
  );
}

/**
 * @param {Position} position
 * @param {string | undefined} states
 * @param {Read} read
 */
async function asGraph(position, states, read) {
  if (!position.graph && position.board.join("").length > MOST_LAMPS)
    throw new Refusal(
      "past-limit",
      plain(msg("Only a board of up to {most} cells can become a graph.", { most: MOST_LAMPS })),
    );
  const graph = graphOf(await withEffects(position, read));
  const empty = await read({ graph: written(graph), states });
  const built = positionOf(graph, empty, position);
  return refitted(built, built);
}

/**
 * With custom rules: a table of what each button changes, which starts as a copy of the rules in force.
 * @param {Position} position
 * @param {Query} options
 * @param {string} named
 * @param {Read} read
 */
async function asTable(position, options, named, read) {
  // Merlin's rules fit one size only, so they are stretched as a table is.
  const fitsAnySize = !isCustom(position) && named !== "merlin";
  const empty = await read({ ...options, rules: fitsAnySize ? named : "classic" });
  const wired = fitsAnySize
    ? empty
    : isCustom(position)
      ? await withEffects(position, read)
      : await read({ rules: named });
  return wired.effects ? withTable(refitted(position, empty), wired) : refitted(position, empty);
}

/**
 * The empty position, with as much of the other's board, target and locks as fits its size and its states.
 * @param {Position} position
 * @param {Position} empty
 * @returns {Position}
 */
function refitted(position, empty) {
  const kept = (/** @type {string} */ symbol = "0") =>
    Number(symbol) >= empty.states || (symbol === HOLE && empty.graph) ? "0" : symbol;
  const fitted = (/** @type {string[]} */ rows) =>
    empty.board.map((row, r) => Array.from(row, (_, c) => kept(rows[r]?.[c])).join(""));
  return {
    ...empty,
    board: fitted(position.board),
    target: fitted(targetRows(position)),
    locked: position.locked?.flatMap(renumbering(position.board, empty.board)),
  };
}

/**
 * A cell's number on another board, where it has the same row and column. None, if there is no such cell.
 * @param {string[]} rows
 * @param {string[]} others
 * @returns {(cell: number) => number[]}
 */
function renumbering(rows, others) {
  const [starts, otherStarts] = [rowStarts(rows), rowStarts(others)];
  return (cell) => {
    const row = starts.findLastIndex((start) => start < cell);
    const column = cell - starts[row];
    return column <= others[row]?.length ? [otherStarts[row] + column] : [];
  };
}

/**
 * The position with the buttons of `wired`, which may have another size: cells match by row and column.
 * A cell that `wired` lacks keeps its own button.
 * @param {Position} position
 * @param {Position} wired
 */
function withTable(position, wired) {
  const [moved, isBeside] = [renumbering(wired.board, position.board), hasButtonsBeside(wired)];
  const kept = Object.entries(wired.effects ?? {}).flatMap(([button, reach]) =>
    (isBeside ? [button] : moved(Number(button))).map((name) => [name, reach.flatMap(moved)]),
  );
  const old = new Set(Array.from(wired.board.join(""), (_, index) => moved(index + 1)).flat());
  const fresh = isBeside
    ? []
    : Object.entries(position.effects ?? {}).filter(([cell]) => !old.has(Number(cell)));
  return rewired({ ...position, rules: wired.rules }, Object.fromEntries([...fresh, ...kept]));
}
