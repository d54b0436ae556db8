// Points on a board whose cells do not stand in a table. Lengths are in cells, and y runs down.

/** @typedef {[x: number, y: number]} Point */

/** @type {Record<string, Point>} */
export const ARROWS = { arrowup: [0, -1], arrowdown: [0, 1], arrowleft: [-1, 0], arrowright: [1, 0] };

/** How much further a point counts for lying to the side. Above √3, Down would skip a row of hexagons. */
const SIDEWAYS_COST = 1.5;

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

/**
 * The index of the point that an arrow key leads to, or -1 if none lies that way.
 * Of two that are as near, Up takes the first and Down the last, so that one undoes the other among hexagons.
 * @param {Point[]} points
 * @param {Point} start
 * @param {Point} way One step along an axis.
 */
export function nextAlong(points, [startX, startY], [right, down]) {
  const costs = points.map(([x, y]) => {
    const ahead = (x - startX) * right + (y - startY) * down;
    const aside = Math.abs((x - startX) * down + (y - startY) * right);
    return ahead > 0.01 ? Math.round(100 * (ahead + SIDEWAYS_COST * aside)) : Infinity;
  });
  const least = Math.min(...costs);
  if (least === Infinity) return -1;
  return right + down > 0 ? costs.lastIndexOf(least) : costs.indexOf(least);
}
