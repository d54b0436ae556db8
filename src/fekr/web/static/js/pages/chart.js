// A small line chart: what was left to do after each move of a game, or the accuracy of game after game.

import { set, svg } from "../kit/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [336, 96, 8];
const WIDEST_LINEAR_RANGE = 1000;

/**
 * @param {string} label
 * @param {number[]} values Two or more.
 * @param {(string | null)[]} dots For each value that deserves a dot, its class.
 * @param {(index: number) => void} go
 * @param {number} highest
 */
export function chart(label, values, dots, go, highest = Math.max(...values, 1)) {
  const scale = highest > WIDEST_LINEAR_RANGE ? Math.log1p : Number;
  const top = scale(highest);
  const stride = (WIDTH - 2 * MARGIN) / (values.length - 1);
  const x = (/** @type {number} */ move) => MARGIN + move * stride;
  const y = (/** @type {number} */ value) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * scale(value)) / top;

  const line = values.map((value, move) => `${x(move)},${y(value)}`).join(" ");
  const cursor = svg("line", { class: "cursor", x1: -1, x2: -1, y1: 0, y2: HEIGHT });
  // Time runs the way that the text and the stepper do.
  const plot = svg(
    "g",
    { transform: document.dir === "rtl" && `translate(${WIDTH} 0) scale(-1 1)` },
    svg("polygon", { points: `${x(0)},${y(0)} ${line} ${x(values.length - 1)},${y(0)}` }),
    svg("polyline", { points: line }),
    cursor,
    dots.map(
      (kind, index) => kind && svg("circle", { class: kind, cx: x(index), cy: y(values[index]), r: 4 }),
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
      go(Math.max(0, Math.min(values.length - 1, Math.round((point.x - MARGIN) / stride))));
    },
  });
  return { element, point: (/** @type {number} */ move) => set(cursor, { x1: x(move), x2: x(move) }) };
}
