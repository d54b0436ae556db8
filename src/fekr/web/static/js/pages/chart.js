// A small chart of how a game went: what was left to do after each move, with the slips marked.

import { set, svg } from "../kit/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [336, 96, 8];
const WIDEST_LINEAR_RANGE = 1000;

/**
 * @param {string} label
 * @param {number[]} values One for the start, then one a move.
 * @param {(string | null)[]} slips The verdict of each move that deserves a dot.
 * @param {(move: number) => void} go
 */
export function chart(label, values, slips, go) {
  const scale = Math.max(...values) > WIDEST_LINEAR_RANGE ? Math.log1p : Number;
  const top = scale(Math.max(...values, 1));
  const stride = (WIDTH - 2 * MARGIN) / (values.length - 1);
  const x = (/** @type {number} */ move) => MARGIN + move * stride;
  const y = (/** @type {number} */ value) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * scale(value)) / top;

  const line = values.map((value, move) => `${x(move)},${y(value)}`).join(" ");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: HEIGHT });
  // Time runs the way that the text and the stepper do.
  const plot = svg(
    "g",
    { transform: document.dir === "rtl" && `translate(${WIDTH} 0) scale(-1 1)` },
    svg("polygon", { points: `${x(0)},${y(0)} ${line} ${x(values.length - 1)},${y(0)}` }),
    svg("polyline", { points: line }),
    cursor,
    slips.map(
      (verdict, index) =>
        verdict && svg("circle", { class: verdict, cx: x(index + 1), cy: y(values[index + 1]), r: 4 }),
    ),
  );
  const element = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    plot,
  );
  set(element, {
    onclick(/** @type {MouseEvent} */ event) {
      const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
        plot.getScreenCTM()?.inverse(),
      );
      go(Math.round((point.x - MARGIN) / stride));
    },
  });
  return { element, point: (/** @type {number} */ move) => set(cursor, { x1: x(move), x2: x(move) }) };
}
