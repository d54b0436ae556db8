// A board of cells that works by mouse, touch, keyboard and screen reader.

import { classes, fill, h, range, set } from "./dom.js";
import { hearPresses, hearStrokes } from "./gestures.js";
import { icon } from "./icons.js";
import { keyOf } from "./keys.js";
import { msg } from "./language.js";
import { zoomer } from "./zoom.js";

/** @import { Cell } from "./prose.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Look
 * @property {string} kind CSS classes.
 * @property {string} name What a screen reader says of it, after its place.
 * @property {string} [text]
 * @property {IconName} [icon]
 * @property {string} [badge] A mark laid over the cell.
 * @property {string} [symbol] What it is, if a picture of that could stand in for it.
 */

/** @typedef {{ canvas: HTMLCanvasElement, rows: string[] }} Backdrop A picture of the board, and what it shows. */

/**
 * @typedef {object} Handlers A board with none is only for looking at.
 * @property {(cell: Cell) => void} [press] A click, a tap, Enter or Space.
 * @property {(cell: Cell) => void} [alternate] A right click, a long press or F.
 * @property {(cell: Cell, starts: boolean) => void} [paint] Each cell of a drag, or the one under Enter or Space.
 * @property {(cell: Cell, key: string) => boolean} [type] If it takes the key, the focus goes to the next cell.
 */

const MOST_CELLS_DRAWN_AT_ONCE = 2000;

export class Grid {
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {WeakMap<HTMLElement, string>} */
  #drawn = new WeakMap();
  /** @type {Cell} */
  #cursor = [1, 1];
  #grid;
  #board;
  #ruler = h("div", { class: "ruler", "aria-hidden": true });
  #handlers;
  /** @type {Backdrop | undefined} */
  #backdrop;

  /**
   * @param {string} kind
   * @param {string} label
   * @param {Handlers} handlers
   */
  constructor(kind, label, handlers = {}) {
    this.#handlers = handlers;
    this.#grid = h("div", {
      role: "grid",
      "aria-label": label,
      "aria-readonly": !handlers.press && !handlers.paint,
    });
    const frame = h(
      "div",
      { class: "frame scroller" },
      h("div", { class: "sheet" }, this.#ruler, this.#grid),
    );
    this.#board = h("div", { class: `board ${kind}`, dir: "ltr" }, frame);
    this.element = h("div", { class: "parts" }, this.#board, zoomer(this.#board, frame));
    this.#grid.addEventListener("keydown", (event) => this.#hearKey(event));
    this.#grid.addEventListener("focusin", (event) => this.#moveCursor(cellOf(event.target) ?? this.#cursor));
    // `user-select` is not enough for Safari, which then selects the nearest text outside the board.
    this.#board.addEventListener("selectstart", (event) => event.preventDefault());
    if (handlers.press) hearPresses(this.#grid, cellOf, handlers.press, handlers.alternate);
    if (handlers.paint) hearStrokes(frame, cellOf, handlers.paint);
  }

  /** @param {Backdrop | undefined} backdrop From the next drawing on, it shows through the cells that agree with it. */
  lay(backdrop) {
    if (backdrop === this.#backdrop) return;
    this.#backdrop?.canvas.remove();
    this.#backdrop = backdrop;
    if (backdrop) this.#ruler.before(backdrop.canvas);
    this.#board.classList.toggle("pictured", Boolean(backdrop));
  }

  /**
   * Touches only the cells whose look has changed.
   * @param {number} rows
   * @param {number} columns
   * @param {(cell: Cell) => Look} lookOf
   */
  draw(rows, columns, lookOf) {
    if (rows !== this.#cells.length || columns !== this.#cells[0].length) this.#layOut(rows, columns);
    this.#cells.forEach((row, r) =>
      row.forEach((element, c) => this.#dress(element, [r + 1, c + 1], lookOf)),
    );
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  #layOut(rows, columns) {
    this.#cells = range(rows).map((row) =>
      range(columns).map((column) =>
        h("div", { role: "gridcell", tabindex: -1, "data-cell": `${row + 1},${column + 1}` }),
      ),
    );
    fill(
      this.#grid,
      this.#cells.map((row, index) => h("div", { role: "row", "data-row": index + 1 }, row)),
    );
    fill(
      this.#ruler,
      range(columns).map((column) => h("span", {}, column + 1)),
    );
    this.#board.classList.toggle("vast", rows * columns > MOST_CELLS_DRAWN_AT_ONCE);
    this.#board.style.setProperty("--rows", String(rows));
    this.#board.style.setProperty("--columns", String(columns));
    this.#board.style.removeProperty("--zoomed");
    this.#cursor = [1, 1];
    this.#moveCursor(this.#cursor);
  }

  /**
   * @param {HTMLElement} element
   * @param {Cell} cell
   * @param {(cell: Cell) => Look} lookOf
   */
  #dress(element, [row, column], lookOf) {
    const look = lookOf([row, column]);
    const isPictured = look.symbol && look.symbol === this.#backdrop?.rows[row - 1]?.[column - 1];
    const signature = [isPictured, ...Object.values(look)].join("|");
    if (this.#drawn.get(element) === signature) return;
    this.#drawn.set(element, signature);
    const label = msg("Row {row}, column {column}: {content}", { row, column, content: look.name });
    set(element, { class: classes("cell", look.kind, isPictured && "as-pictured"), "aria-label": label });
    fill(
      element,
      look.icon ? icon(look.icon) : look.text,
      look.badge !== undefined && h("b", {}, look.badge),
    );
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    set(this.#at(this.#cursor), { tabindex: -1 });
    set(this.#at(cell), { tabindex: 0 });
    this.#cursor = cell;
  }

  /** @param {Cell} cell */
  #at([row, column]) {
    return this.#cells[row - 1]?.[column - 1];
  }

  /** @param {KeyboardEvent} event */
  #hearKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const destination = this.#destination(key) ?? this.#act(key);
    if (!destination) return;
    event.preventDefault();
    this.#at(destination)?.focus();
  }

  /**
   * @param {string} key
   * @returns {Cell | undefined} Where the focus goes, if the key did something.
   */
  #act(key) {
    const { press, alternate, paint, type } = this.#handlers;
    const cell = this.#cursor;
    const isPress = key === "enter" || key === " ";
    if (isPress && press) press(cell);
    else if (isPress && paint) paint(cell, true);
    else if (key === "f" && alternate) alternate(cell);
    else return type?.(cell, key) ? this.#inReadingOrder(1) : undefined;
    return cell;
  }

  /** @param {string} key */
  #destination(key) {
    const [row, column] = this.#cursor;
    /** @type {Record<string, Cell>} */
    const destinations = {
      arrowup: [row - 1, column],
      arrowdown: [row + 1, column],
      arrowleft: [row, column - 1],
      arrowright: [row, column + 1],
      home: [row, 1],
      end: [row, this.#cells[0].length],
      pageup: [1, column],
      pagedown: [this.#cells.length, column],
      backspace: this.#inReadingOrder(-1),
    };
    return destinations[key];
  }

  /**
   * @param {number} step
   * @returns {Cell}
   */
  #inReadingOrder(step) {
    const columns = this.#cells[0].length;
    const index = (this.#cursor[0] - 1) * columns + this.#cursor[1] - 1 + step;
    return [Math.floor(index / columns) + 1, (index % columns) + 1];
  }
}

/**
 * A copy of `rows` with one symbol replaced.
 * @param {string[]} rows
 * @param {Cell} cell
 * @param {string} symbol
 */
export function withSymbol(rows, [row, column], symbol) {
  return rows.with(row - 1, rows[row - 1].slice(0, column - 1) + symbol + rows[row - 1].slice(column));
}

/**
 * @param {string[]} rows
 * @param {Cell} cell
 */
export function symbolAt(rows, [row, column]) {
  return rows[row - 1][column - 1];
}

/** @param {EventTarget | null} target */
function cellOf(target) {
  const place = target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
  return place ? /** @type {Cell} */ (place.split(",").map(Number)) : null;
}
