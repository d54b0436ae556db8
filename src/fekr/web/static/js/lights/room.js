// The empty space around a graph in the editor. Lengths are in cells.

import { distance } from "../kit/places.js";
import { withMargin } from "./position.js";

/** @import { Point } from "../kit/places.js" */
/** @import { Layout, Position } from "./position.js" */

/** @typedef {{ width: number, height: number }} Room */

/** Lamps are put on a lattice with this step, so that they line up with no effort. */
export const STEP = 0.5;
const WIDE_ROOM = { width: 11, height: 6 };
const NARROW_ROOM = { width: 8, height: 5 };
/** A graph with larger coordinates, or more lamps, was not built here, and may use any unit. */
const [FARTHEST_BUILT, MOST_LAMPS_BUILT] = [30, 300];

/**
 * With empty space around its graph. The space stays the same through edits, so that no lamp moves on screen.
 * @param {Position} position
 * @returns {Position}
 */
export function withRoom(position) {
  const { layout } = position;
  if (layout?.tile !== "circle" || layout.hasMargin) return position;
  const room = innerWidth > innerHeight ? WIDE_ROOM : NARROW_ROOM;
  return { ...position, layout: asBuilt(layout, position.graph ?? "", room) ?? centred(layout, room) };
}

/**
 * Python crops a drawing and may scale it. One that was built here gets its own coordinates back.
 * @param {Layout} layout
 * @param {string} graph
 * @param {Room} room
 * @returns {Layout | undefined}
 */
function asBuilt(layout, graph, room) {
  const points = Array.from(
    graph.matchAll(/@\((.+?),(.+?)\)/g),
    ([, x, y]) => /** @type {Point} */ ([+x, +y]),
  );
  const isClear = (/** @type {Point} */ point, /** @type {number} */ index) =>
    point.every((axis) => axis >= 0.5 && axis <= FARTHEST_BUILT) &&
    points.slice(0, index).every((other) => distance(point, other) >= 1);
  if (!points.length || points.length > MOST_LAMPS_BUILT || !points.every(isClear)) return undefined;
  const [width, height] = [room.width, room.height].map((length, axis) => {
    const last = Math.max(...points.map((point) => point[axis]));
    return last + 0.5 <= length ? length : last + 1;
  });
  const cells = layout.cells.map((cell, index) => ({ ...cell, x: points[index][0], y: points[index][1] }));
  return { ...layout, cells, width, height, hasMargin: true };
}

/**
 * @param {Layout} layout
 * @param {Room} room
 */
function centred(layout, { width, height }) {
  const margin = (/** @type {number} */ spare) => Math.max(Math.ceil(spare / 2 / STEP), 1) * STEP;
  return withMargin(layout, margin(width - layout.width), margin(height - layout.height));
}
