// Turns pointer events on a board into presses, long presses and strokes.

import { listen } from "./visit.js";
import { overflows } from "./zoom.js";

/** @import { Cell } from "./prose.js" */
/** @typedef {(target: EventTarget | null) => Cell | null} CellOf */

const LONG_PRESS_MILLISECONDS = 350;

/**
 * @param {HTMLElement} board
 * @param {CellOf} cellOf
 * @param {(cell: Cell) => void} press
 * @param {(cell: Cell) => void} [alternate]
 */
export function hearPresses(board, cellOf, press, alternate) {
  let timer = 0;
  let wasAlternate = false;

  board.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && !wasAlternate) press(cell);
    wasAlternate = false;
  });
  if (!alternate) return;

  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    wasAlternate = false;
    clearTimeout(timer);
    if (!cell || (event.pointerType === "touch" && !event.isPrimary)) return; // A second finger is a pinch.
    const fire = () => {
      wasAlternate = true;
      alternate(cell);
    };
    if (event.button === 2 || event.ctrlKey) fire();
    else if (event.pointerType !== "mouse") timer = setTimeout(fire, LONG_PRESS_MILLISECONDS);
  });
  // The browser cancels the pointer when a touch turns out to be a scroll.
  for (const ending of ["pointerup", "pointercancel"])
    board.addEventListener(ending, () => clearTimeout(timer));
}

/**
 * A finger paints too, unless the board overflows its frame: then it scrolls, and a tap paints one cell.
 * @param {HTMLElement} frame
 * @param {CellOf} cellOf
 * @param {(cell: Cell, starts: boolean) => void} paint
 */
export function hearStrokes(frame, cellOf, paint) {
  /** @type {Set<string> | null} The cells of the stroke under way. */
  let stroke = null;
  let isStroked = false;

  const observer = new ResizeObserver(() => frame.classList.toggle("painted", !overflows(frame)));
  for (const element of [frame, ...frame.children]) observer.observe(element);

  const reach = (/** @type {PointerEvent} */ event) => {
    const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (!stroke || !cell || stroke.has(String(cell))) return;
    stroke.add(String(cell));
    paint(cell, stroke.size === 1);
  };
  frame.addEventListener("pointerdown", (event) => {
    isStroked = event.button === 0 && (event.pointerType === "mouse" || !overflows(frame));
    stroke = isStroked && cellOf(event.target) ? new Set() : null;
    reach(event);
  });
  frame.addEventListener("pointermove", (event) => stroke && reach(event));
  listen("pointerup", () => (stroke = null));
  listen("pointercancel", () => (stroke = null));
  frame.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && !isStroked) paint(cell, true);
    isStroked = false;
  });
}
