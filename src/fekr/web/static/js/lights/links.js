// The lines between a graph's lamps.

import { svg } from "../kit/dom.js";
import { distance } from "../kit/places.js";
import { pointsOf } from "./position.js";

/** @import { Point } from "../kit/places.js" */
/** @import { Layout } from "./position.js" */

/** A line that passes closer to the centre of a lamp seems to end there. */
const CLEARANCE = 0.52;
const BEND = 0.8;
/** Links times lamps. On a larger graph every line is straight. */
const MOST_PAIRS_COMPARED = 100_000;

/**
 * Each is drawn twice: once to see, and once wide and transparent, for a finger to hit.
 * @param {Layout} layout
 */
export function linkLines(layout) {
  const points = pointsOf(layout);
  const obstacles = layout.links.length * points.length <= MOST_PAIRS_COMPARED ? points : [];
  return layout.links.map(([one, other]) => {
    const d = route(points[one - 1], points[other - 1], obstacles, [layout.width / 2, layout.height / 2]);
    return svg(
      "g",
      { "data-link": `${one},${other}` },
      svg("path", { d }),
      svg("path", { d, class: "grip" }),
    );
  });
}

/**
 * A straight line, or an arc round a lamp that is in its way.
 * @param {Point} start
 * @param {Point} end
 * @param {Point[]} obstacles
 * @param {Point} middle Of the drawing. An arc that could go either way bends towards it.
 */
function route(start, end, obstacles, middle) {
  const length = distance(start, end) || 1;
  const [right, down] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
  const ahead = (/** @type {Point} */ [x, y]) => (x - start[0]) * right + (y - start[1]) * down;
  const aside = (/** @type {Point} */ [x, y]) => (y - start[1]) * right - (x - start[0]) * down;
  const hit = obstacles.find(
    (point) => Math.abs(aside(point)) < CLEARANCE && ahead(point) > 0.1 && ahead(point) < length - 0.1,
  );
  if (!hit) return `M${start}L${end}`;
  const side = Math.abs(aside(hit)) > 0.1 ? -Math.sign(aside(hit)) : Math.sign(aside(middle)) || -1;
  const handle = (/** @type {Point} */ [x, y], /** @type {number} */ onward) => [
    x + onward * right - (side * BEND * down) / 0.75, // A cubic Bézier bulges 3/4 as far as its handles.
    y + onward * down + (side * BEND * right) / 0.75,
  ];
  return `M${start}C${handle(start, 0.75)} ${handle(end, -0.75)} ${end}`;
}
