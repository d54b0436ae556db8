// A Lights Out board, with its target and with any buttons that are not cells.

import { button } from "../kit/controls.js";
import { classes, fill, h, set } from "../kit/dom.js";
import { Grid, symbolAt } from "../kit/grid.js";
import { msg } from "../kit/language.js";

/** @import { Backdrop, Handlers, Look } from "../kit/grid.js" */
/** @import { Cell } from "../kit/prose.js" */

/**
 * @typedef {object} Position
 * @property {string[]} board
 * @property {string[] | null} target
 * @property {string} rules
 * @property {number} states
 * @property {boolean} wrap
 * @property {boolean} buttons_are_cells
 * @property {Record<string, number[]> | null} effects
 */

/** @typedef {{ kind: string, name: string, badge?: string }} Mark */

export const HOLE = "_";
const MOST_CELLS_NUMBERED = 144;

export class Board {
  #grid;
  #columns = 1;
  #buttons = h("div", {
    class: "row buttons scroller",
    role: "group",
    "aria-label": msg("Buttons"),
    dir: "ltr",
  });
  #target = h("div", { class: "target", role: "img" });
  #press;

  /**
   * @param {Handlers} handlers
   * @param {(button: number) => void} [press] For the buttons that are not cells.
   */
  constructor(handlers, press) {
    this.#grid = new Grid("lights", msg("Board"), handlers);
    this.#press = press;
    this.element = h("div", { class: "parts" }, this.#grid.element, this.#buttons, this.#target);
  }

  /** @param {Backdrop | undefined} backdrop */
  lay(backdrop) {
    this.#grid.lay(backdrop);
  }

  /**
   * The number of a cell, from 1 in reading order.
   * @param {Cell} cell
   */
  numberOf([row, column]) {
    return (row - 1) * this.#columns + column;
  }

  /**
   * @param {Position} position
   * @param {{ buttons?: Map<number, Mark>, cells?: Map<number, Mark> }} marks
   */
  draw(position, { buttons = new Map(), cells = new Map() } = {}) {
    const { board, states, buttons_are_cells } = position;
    this.#columns = board[0].length;
    const isNumbered = board.length * this.#columns <= MOST_CELLS_NUMBERED;
    this.#grid.element.classList.toggle("numbered", isNumbered);
    this.#grid.draw(board.length, this.#columns, (cell) => {
      const number = this.numberOf(cell);
      const marks = [cells.get(number), buttons_are_cells ? buttons.get(number) : undefined];
      return marks.reduce(marked, lamp(symbolAt(board, cell), states));
    });
    fill(this.#buttons, !buttons_are_cells && this.#buttonsBeside(position, buttons));
    this.#drawTarget(position);
  }

  /**
   * @param {Position} position
   * @param {Map<number, Mark>} marks
   */
  #buttonsBeside({ effects }, marks) {
    return Object.entries(effects ?? {}).map(([name, reach]) => {
      const mark = marks.get(Number(name));
      const title = msg("Button {button}: cells {cells}", { button: name, cells: reach.join(" ") });
      const spoken = [title, mark?.name].filter(Boolean).join("; ");
      const control = button(name, () => this.#press?.(Number(name)), {
        key: `button-${name}`,
        repeats: true,
      });
      return set(control, { class: classes("button", mark && "primary"), title, "aria-label": spoken });
    });
  }

  /** @param {Position} position */
  #drawTarget({ target, states }) {
    this.#target.hidden = !target;
    if (!target) return;
    const small = new Grid("lights miniature", msg("Target"));
    small.draw(target.length, target[0].length, (cell) => lamp(symbolAt(target, cell), states));
    for (const cell of small.element.querySelectorAll(".cell")) cell.removeAttribute("data-cell");
    fill(this.#target, h("span", { class: "small" }, msg("Target")), set(small.element, { inert: true }));
    set(this.#target, { "aria-label": msg("Target: {board}", { board: target.join(" / ") }) });
  }
}

/**
 * @param {string} symbol
 * @param {number} states
 * @returns {Look}
 */
export function lamp(symbol, states) {
  if (symbol === HOLE) return { kind: "hole", name: msg("hole") };
  const kind = symbol === "0" ? "off" : `lit level-${symbol}`;
  if (states > 2) return { kind: `${kind} counted`, name: symbol, text: symbol, symbol };
  return { kind, name: symbol === "0" ? msg("off") : msg("lit"), symbol };
}

/**
 * @param {Look} look
 * @param {Mark | undefined} mark
 * @returns {Look}
 */
function marked(look, mark) {
  if (!mark) return look;
  return {
    ...look,
    kind: `${look.kind} ${mark.kind}`,
    name: `${look.name}; ${mark.name}`,
    badge: mark.badge ?? look.badge,
  };
}
