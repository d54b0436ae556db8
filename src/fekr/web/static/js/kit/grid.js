// A board of cells that works by mouse, touch, keyboard and screen reader.

import { classes, fill, h, range, set } from "./dom.js";
import { hearPresses, hearStrokes } from "./gestures.js";
import { icon } from "./icons.js";
import { keyOf } from "./keys.js";
import { msg } from "./language.js";
import { ARROWS, nextAlong } from "./places.js";
import { zoomer } from "./zoom.js";

/** @import { Cell } from "./prose.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Point } from "./places.js" */

/**
 * @typedef {object} Look
 * @property {string} kind CSS classes.
 * @property {string} name What a screen reader says of it, after its place.
 * @property {string} [place] What it says of that place, if not its row and column.
 * @property {string} [tag] The number or the name that the cell bears.
 * @property {string} [text]
 * @property {IconName} [icon]
 * @property {string} [badge] A mark laid over the cell.
 * @property {string} [symbol] Its symbol. If the backdrop has the same one there, the picture shows through.
 */

/** @typedef {Pick<Look, "kind" | "name" | "badge">} Mark Something to add to a look. */

/**
 * @typedef {object} Plan Where the cells are, if they do not stand in a table.
 * @property {number[]} lengths Of the rows in which they are counted.
 * @property {Point[]} points Their centres, in reading order.
 * @property {number} width Of the drawing, in cells.
 * @property {number} height
 */

/**
 * @typedef {object} Backdrop A picture to lay under the board.
 * @property {HTMLCanvasElement} canvas
 * @property {string[]} rows The symbols that it shows.
 */

/**
 * @typedef {object} Handlers A board with none is only for looking at.
 * @property {(cell: Cell) => void} [press] A click, a tap, Enter or Space.
 * @property {(cell: Cell) => void} [alternate] A right click, a long press or F.
 * @property {(cell: Cell, starts: boolean) => void} [paint] Each cell of a drag; Enter or Space.
 * @property {(cell: Cell, key: string) => boolean} [type] If it takes the key, the focus moves on.
 */

/** On a larger board, the browser is told to skip the rows that are out of view. */
const MOST_CELLS_DRAWN_AT_ONCE = 2000;

export class Grid {
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {WeakMap<HTMLElement, string>} Each cell's latest look, as a string. */
  #drawn = new WeakMap();
  /** @type {Cell} */
  #cursor = [1, 1];
  /** @type {Plan | undefined} */
  #plan;
  #grid;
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
    this.sheet = h("div", { class: "sheet" }, this.#ruler, this.#grid);
    const frame = h("div", { class: "frame scroller" }, this.sheet);
    this.board = h("div", { class: `board ${kind}`, dir: "ltr" }, frame);
    this.element = h("div", { class: "parts" }, this.board, zoomer(this.board, frame));
    this.#grid.addEventListener("keydown", (event) => this.#hearKey(event));
    this.#grid.addEventListener("focusin", (event) => this.#moveCursor(cellOf(event.target) ?? this.#cursor));
    // `user-select` is not enough for Safari, which then selects the nearest text outside the board.
    this.board.addEventListener("selectstart", (event) => event.preventDefault());
    if (handlers.press) hearPresses(this.#grid, cellOf, handlers.press, handlers.alternate);
    if (handlers.paint) hearStrokes(frame, cellOf, handlers.paint);
  }

  /**
   * From the next drawing on, it shows through the cells that agree with it.
   * @param {Backdrop | undefined} backdrop
   */
  lay(backdrop) {
    if (backdrop === this.#backdrop) return;
    this.#backdrop?.canvas.remove();
    this.#backdrop = backdrop;
    if (backdrop) this.#ruler.before(backdrop.canvas);
    this.board.classList.toggle("pictured", Boolean(backdrop));
  }

  /**
   * Touches only the cells whose look has changed.
   * @param {number} rows
   * @param {number} columns
   * @param {(cell: Cell) => Look} lookOf
   */
  draw(rows, columns, lookOf) {
    this.#plan = undefined;
    this.#drawCells(Array(rows).fill(columns), { width: columns, height: rows }, lookOf);
  }

  /**
   * As `draw`, for hexagons or a graph.
   * @param {Plan} plan
   * @param {(cell: Cell) => Look} lookOf
   */
  drawPlaced(plan, lookOf) {
    const { lengths, points } = (this.#plan = plan);
    this.#drawCells(lengths, plan, lookOf);
    this.#cells.flat().forEach(({ style }, index) => {
      style.setProperty("--x", String(points[index][0]));
      style.setProperty("--y", String(points[index][1]));
    });
  }

  /**
   * @param {number[]} lengths
   * @param {{ width: number, height: number }} size
   * @param {(cell: Cell) => Look} lookOf
   */
  #drawCells(lengths, { width, height }, lookOf) {
    const { style, classList } = this.board;
    const sizeNow = ["--columns", "--rows"].map((name) => style.getPropertyValue(name));
    if (String(sizeNow) !== String([width, height])) {
      style.setProperty("--columns", String(width));
      style.setProperty("--rows", String(height));
      style.removeProperty("--zoomed");
    }
    classList.toggle("placed", Boolean(this.#plan));
    classList.toggle("vast", !this.#plan && width * height > MOST_CELLS_DRAWN_AT_ONCE);
    const hadFocus = this.#grid.contains(document.activeElement);
    const isNew = String(lengths) !== String(this.#cells.map((row) => row.length));
    if (isNew) this.#layOut(lengths);
    this.#cells.forEach((row, r) =>
      row.forEach((element, c) => this.#drawCell(element, [r + 1, c + 1], lookOf)),
    );
    if (isNew && hadFocus) this.#at(this.#cursor).focus({ preventScroll: true });
  }

  /** @param {number[]} lengths */
  #layOut(lengths) {
    this.#cells = lengths.map((length, row) =>
      range(length).map((column) =>
        h("div", { role: "gridcell", tabindex: -1, "data-cell": `${row + 1},${column + 1}` }),
      ),
    );
    fill(
      this.#grid,
      this.#cells.map((row, index) => h("div", { role: "row", "data-row": index + 1 }, row)),
    );
    fill(
      this.#ruler,
      range(lengths[0]).map((column) => h("span", {}, column + 1)),
    );
    if (!this.#at(this.#cursor)) this.#cursor = [1, 1];
    this.#moveCursor(this.#cursor);
  }

  /**
   * @param {HTMLElement} element
   * @param {Cell} cell
   * @param {(cell: Cell) => Look} lookOf
   */
  #drawCell(element, [row, column], lookOf) {
    const look = lookOf([row, column]);
    const isPictured = look.symbol && look.symbol === this.#backdrop?.rows[row - 1]?.[column - 1];
    const signature = [isPictured, ...Object.values(look)].join("|");
    if (this.#drawn.get(element) === signature) return;
    this.#drawn.set(element, signature);
    set(element, {
      class: classes("cell", look.kind, isPictured && "as-pictured"),
      "aria-label": look.place
        ? `${look.place}: ${look.name}`
        : msg("Row {row}, column {column}: {content}", { row, column, content: look.name }),
      "data-tag": look.tag,
    });
    fill(
      element,
      look.icon && icon(look.icon),
      look.text,
      look.badge !== undefined && h("b", { "data-badge": look.badge }),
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
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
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
    if (ARROWS[key]) return this.#along(ARROWS[key]);
    const [row, column] = this.#cursor;
    /** @type {Record<string, Cell>} */
    const destinations = {
      home: [row, 1],
      end: [row, this.#cells[row - 1].length],
      // Among scattered cells the arrows may pass one by, so these two visit each in turn.
      pageup: this.#plan ? this.#inReadingOrder(-1) : [1, column],
      pagedown: this.#plan ? this.#inReadingOrder(1) : [this.#cells.length, column],
      backspace: this.#inReadingOrder(-1),
    };
    return destinations[key];
  }

  /**
   * @param {Point} way
   * @returns {Cell}
   */
  #along(way) {
    if (!this.#plan) return [this.#cursor[0] + way[1], this.#cursor[1] + way[0]];
    const [cells, { points }] = [this.#cells.flat(), this.#plan];
    const start = points[cells.indexOf(this.#at(this.#cursor))];
    return cellOf(cells[nextAlong(points, start, way)]) ?? this.#cursor;
  }

  /** @param {number} step */
  #inReadingOrder(step) {
    const cells = this.#cells.flat();
    return cellOf(cells[cells.indexOf(this.#at(this.#cursor)) + step]) ?? this.#cursor;
  }
}

/**
 * @param {Look} look
 * @param {Mark | undefined} mark
 * @returns {Look}
 */
export function marked(look, mark) {
  if (!mark) return look;
  const { kind, name, badge = look.badge } = mark;
  return { ...look, kind: `${look.kind} ${kind}`, name: `${look.name}; ${name}`, badge };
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
export function cellOf(target) {
  const place = target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
  return place ? /** @type {Cell} */ (place.split(",").map(Number)) : null;
}
