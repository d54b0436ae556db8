// Zooms a board whose cells are small, or do not all fit: by buttons, a pinch, or Ctrl and the wheel.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { msg } from "./language.js";

const STEP = 1.3;
const [COMFORTABLE_PIXELS, LARGEST_PIXELS] = [24, 64];

/**
 * The style sheet stops zooming out once the whole board fits.
 * @param {HTMLElement} board Gets `--zoomed`, the size of a cell.
 * @param {HTMLElement} frame What scrolls inside it.
 * @returns {HTMLElement} The buttons.
 */
export function zoomer(board, frame) {
  const cellSize = () => frame.querySelector(".cell")?.getBoundingClientRect().width ?? 0;

  /**
   * @param {number} size
   * @param {{ x: number, y: number }} [pivot] The point of the window that stays where it is.
   */
  function zoom(size, pivot = middleOf(frame)) {
    const before = frame.children[0].getBoundingClientRect();
    board.style.setProperty("--zoomed", `${Math.round(Math.min(size, LARGEST_PIXELS))}px`);
    const after = frame.children[0].getBoundingClientRect();
    frame.scrollBy(
      after.x + ((pivot.x - before.x) * after.width) / before.width - pivot.x,
      after.y + ((pivot.y - before.y) * after.height) / before.height - pivot.y,
    );
  }

  const buttons = h(
    "div",
    { class: "row zoom", hidden: true },
    button(msg("Zoom out"), () => zoom(cellSize() / STEP), { icon: "minus", bare: true, repeats: true }),
    button(msg("Zoom in"), () => zoom(cellSize() * STEP), { icon: "plus", bare: true, repeats: true }),
  );
  const offer = () => (buttons.hidden = !overflows(frame) && (cellSize() || Infinity) >= COMFORTABLE_PIXELS);
  const observer = new ResizeObserver(() => requestAnimationFrame(offer));
  for (const element of [frame, ...frame.children]) observer.observe(element);

  frame.addEventListener("wheel", (event) => {
    if (!event.ctrlKey || buttons.hidden) return;
    event.preventDefault();
    zoom(cellSize() + (event.deltaY < 0 ? 2 : -2), event);
  });

  let sizePerSpread = 0;
  frame.addEventListener("touchstart", ({ touches }) => {
    if (touches.length === 2) sizePerSpread = cellSize() / pinch(touches).spread;
  });
  frame.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2 || buttons.hidden || !event.cancelable) return;
    event.preventDefault();
    const { spread, ...pivot } = pinch(event.touches);
    zoom(sizePerSpread * spread, pivot);
  });
  return buttons;
}

/** @param {Element} frame */
export function overflows(frame) {
  return frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {TouchList} touches */
function pinch({ 0: one, 1: other }) {
  return {
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
    spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
  };
}
