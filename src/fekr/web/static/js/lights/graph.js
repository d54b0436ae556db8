// A graph that is being built. Lamps go by their names here, since Python numbers them anew after a change.

import { range } from "../kit/dom.js";
import { distance } from "../kit/places.js";
import { withGoal } from "./edits.js";
import { goalOf, hasButtonsBeside, HOLE, pointsOf, targetRows } from "./position.js";
import { STEP, withRoom } from "./room.js";

/** @import { Point } from "../kit/places.js" */
/** @import { Layout, Position } from "./position.js" */

/** @typedef {{ name: string, point: Point, state: string, goal: string, isLocked: boolean }} Lamp */
/** @typedef {{ lamps: Lamp[], links: string[][], width: number, height: number }} Graph */

/** Any nearer, and a link between two lamps would hardly show. */
const LEAST_GAP = 1.25;
const USUAL_GAP = 1.5;

/**
 * Any other board becomes a graph too, in which two cells are linked if each changes the other.
 * @param {Position} position
 * @returns {Graph}
 */
export function graphOf(position) {
  const layout = withRoom(position.graph ? position : { ...position, layout: spreadOut(position) }).layout;
  const { links, width, height } = /** @type {Layout} */ (layout);
  const [states, goals] = [position.board.join(""), targetRows(position).join("")];
  const all = pointsOf(/** @type {Layout} */ (layout)).map((point, index) => ({
    name: position.names?.[index] ?? String(index + 1),
    point,
    state: states[index],
    goal: goals[index],
    isLocked: Boolean(position.locked?.includes(index + 1)),
  }));
  const graph = {
    lamps: all,
    links: links.map((ends) => ends.map((end) => all[end - 1].name)),
    width,
    height,
  };
  return without(graph, ...all.filter(({ state }) => state === HOLE).map(({ name }) => name));
}

/**
 * @param {Position} position Of squares or hexagons.
 * @returns {Layout}
 */
function spreadOut(position) {
  const { board, layout } = position;
  const effects = hasButtonsBeside(position) ? {} : (position.effects ?? {});
  const squares = board.flatMap((row, r) => range(row.length).map((c) => ({ x: c + 0.5, y: r + 0.5 })));
  const { cells = squares, width = board[0].length, height = board.length } = layout ?? {};
  return {
    tile: "circle",
    width: width * USUAL_GAP,
    height: height * USUAL_GAP,
    cells: cells.map(({ x, y }) => ({ x: x * USUAL_GAP, y: y * USUAL_GAP, tag: "" })),
    links: Object.entries(effects).flatMap(([button, reach]) =>
      reach
        .filter((cell) => cell > Number(button) && effects[cell]?.includes(Number(button)))
        .map((cell) => [Number(button), cell]),
    ),
  };
}

/**
 * As the `graph` option takes it.
 * @param {Graph} graph
 */
export function written({ lamps, links }) {
  const escaped = (/** @type {string} */ name) =>
    encodeURIComponent(name).replace(/[-!~*'()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const placed = lamps.map(({ name, point }) => `${escaped(name)}@(${point.map((axis) => axis.toFixed(3))})`);
  return [...placed, ...links.map((ends) => ends.map(escaped).join("-"))].join(", ");
}

/**
 * @param {Graph} graph
 * @param {Position} empty Python's reading of that graph, which puts its lamps in order.
 * @param {Position} old Its kind of goal is kept.
 * @returns {Position}
 */
export function positionOf({ lamps, width, height }, empty, old) {
  const named = new Map(lamps.map((lamp) => [lamp.name, lamp]));
  const ordered = (empty.names ?? []).map((name) => /** @type {Lamp} */ (named.get(name)));
  const layout = /** @type {Layout} */ (empty.layout);
  const cells = ordered.map(({ point: [x, y] }, index) => ({ ...layout.cells[index], x, y }));
  const position = {
    ...empty,
    board: [ordered.map(({ state }) => state).join("")],
    target: [ordered.map(({ goal }) => goal).join("")],
    locked: ordered.flatMap(({ isLocked }, index) => (isLocked ? [index + 1] : [])),
    layout: { ...layout, cells, width, height, hasMargin: true },
  };
  return withGoal(position, goalOf(old));
}

/**
 * With one more lamp, which comes last. If there is no place for it, the room grows.
 * @param {Graph} graph
 * @param {Point} [wanted] By default, it is beside the last lamp.
 * @returns {Graph}
 */
export function added(graph, wanted) {
  const [x, y] = graph.lamps[graph.lamps.length - 1].point;
  const point = freePlace(graph, wanted ?? [x + USUAL_GAP, y]);
  if (!point) return added({ ...graph, width: graph.width + 1, height: graph.height + 1 }, wanted);
  const lamp = { name: unusedName(graph), point, state: "0", goal: "0", isLocked: false };
  return { ...graph, lamps: [...graph.lamps, lamp] };
}

/**
 * @param {Graph} graph
 * @param {string} name
 * @param {Point} wanted
 * @returns {Graph}
 */
export function moved(graph, name, wanted) {
  const point = freePlace({ ...graph, lamps: graph.lamps.filter((lamp) => lamp.name !== name) }, wanted);
  return {
    ...graph,
    lamps: graph.lamps.map((lamp) => (point && lamp.name === name ? { ...lamp, point } : lamp)),
  };
}

/**
 * Links two lamps, or parts them if they were linked.
 * @param {Graph} graph
 * @param {string[]} ends
 * @returns {Graph}
 */
export function toggled(graph, ends) {
  const others = graph.links.filter((link) => !ends.every((end) => link.includes(end)));
  return { ...graph, links: others.length < graph.links.length ? others : [...others, ends] };
}

/**
 * Lamps named 1, 2, 3… are renumbered to close the gap. Otherwise "4" could be a name or the fourth lamp.
 * @param {Graph} graph
 * @param {string[]} gone
 * @returns {Graph}
 */
export function without(graph, ...gone) {
  const areNumbered = graph.lamps.every(({ name }, index) => name === String(index + 1));
  const kept = graph.lamps.filter(({ name }) => !gone.includes(name));
  const newNames = new Map(kept.map(({ name }, index) => [name, areNumbered ? String(index + 1) : name]));
  const renamed = (/** @type {string} */ name) => newNames.get(name) ?? "";
  return {
    ...graph,
    lamps: kept.map((lamp) => ({ ...lamp, name: renamed(lamp.name) })),
    links: graph.links.map((ends) => ends.map(renamed)).filter((ends) => ends.every(Boolean)),
  };
}

/**
 * The point of the lattice that is nearest to the one wanted, among those that are clear of every lamp.
 * @param {Graph} graph
 * @param {Point} wanted
 */
function freePlace({ lamps, width, height }, wanted) {
  const steps = (/** @type {number} */ length) =>
    range(Math.floor(length / STEP) - 1).map((step) => (step + 1) * STEP);
  return steps(height)
    .flatMap((y) => steps(width).map((x) => /** @type {Point} */ ([x, y])))
    .sort((one, other) => distance(one, wanted) - distance(other, wanted))
    .find((point) => lamps.every((lamp) => distance(lamp.point, point) >= LEAST_GAP));
}

/**
 * The next number among numbers. Otherwise, the first that is free of A to Z, A2 to Z2, and so on.
 * @param {Graph} graph
 */
function unusedName({ lamps }) {
  const names = lamps.map(({ name }) => name.toUpperCase());
  if (names.every((name) => /^\d{1,9}$/.test(name))) return String(Math.max(...names.map(Number)) + 1);
  const nth = (/** @type {number} */ index) =>
    String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26) + 1);
  return /** @type {string} */ (
    range(names.length + 1)
      .map(nth)
      .find((name) => !names.includes(name))
  );
}

/** @param {number} count */
export function writtenRing(count) {
  return [...range(count), 0].map((index) => index + 1).join("-");
}

/** @param {Position} position Whether it is just what `writtenRing` gives, so that its size says all. */
export function isPlainRing({ graph, names = [], layout }) {
  const isRound = (/** @type {number[]} */ [low, high]) =>
    high === low + 1 || high - low === names.length - 1;
  return (
    graph?.includes("@") === false &&
    names.every((name, index) => name === String(index + 1)) &&
    layout?.links.length === names.length &&
    layout.links.every(isRound)
  );
}
