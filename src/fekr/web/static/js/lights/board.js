// A Lights Out board: squares, hexagons or a graph's lamps, and any buttons that are not cells.

import { button } from "../kit/controls.js";
import { classes, fill, h, set, svg } from "../kit/dom.js";
import { Grid, marked, symbolAt } from "../kit/grid.js";
import { msg } from "../kit/language.js";
import { spotlight } from "../kit/prose.js";
import { linkLines } from "./links.js";
import {
  hasButtonsBeside,
  HOLE,
  isMachine,
  labelOf,
  lacksButton,
  machineButton,
  pointsOf,
  rowStarts,
  tileOf,
  withMargin,
} from "./position.js";

/** @import { Handlers, Look, Mark } from "../kit/grid.js" */
/** @import { Cell } from "../kit/prose.js" */
/** @import { Layout, Position } from "./position.js" */

/** @typedef {{ buttons?: Map<number, Mark>, cells?: Map<number, Mark> }} Marks */

const MOST_CELLS_NUMBERED = 144;
const MOST_CELLS_LISTED = 10;
/** Around a graph, for its names and for links that bend. */
const MARGIN = 0.4;

export class Board {
  #links = svg("svg", { class: "links", "aria-hidden": true });
  #buttons = h("div", {
    class: "row buttons scroller",
    role: "group",
    "aria-label": msg("Buttons"),
    dir: "ltr",
  });
  #press;

  /**
   * @param {Handlers} handlers
   * @param {(button: number) => void} [press] For the buttons that are not cells.
   */
  constructor(handlers, press) {
    this.grid = new Grid("lights", msg("Board"), handlers);
    this.grid.sheet.prepend(this.#links);
    this.#press = press;
    this.element = h("div", { class: "parts" }, this.grid.element, this.#buttons);
  }

  /**
   * @param {Position} position
   * @param {Marks} marks
   */
  draw(position, { buttons = new Map(), cells = new Map() } = {}) {
    const { board } = position;
    const [starts, plain, isBeside] = [rowStarts(board), looks(position), hasButtonsBeside(position)];
    const lookOf = (/** @type {Cell} */ cell) => {
      const number = starts[cell[0] - 1] + cell[1];
      const marks = [cells.get(number), isBeside ? undefined : buttons.get(number)];
      return marks.reduce(marked, plain(number, symbolAt(board, cell)));
    };
    const layout = drawnLayout(position);
    set(this.grid.board, { "data-tile": tileOf(position) });
    if (layout)
      this.grid.drawPlaced(
        { ...layout, lengths: board.map((row) => row.length), points: pointsOf(layout) },
        lookOf,
      );
    else this.grid.draw(board.length, board[0].length, lookOf);
    set(this.#links, { viewBox: layout && `0 0 ${layout.width} ${layout.height}` });
    fill(this.#links, layout && linkLines(layout), layout && captions(layout, position.names));
    fill(this.#buttons, isBeside && this.#buttonsBeside(position, buttons));
  }

  /**
   * Each lists the cells that it changes, and lights them up while it is pointed at.
   * @param {Position} position
   * @param {Map<number, Mark>} marks
   */
  #buttonsBeside(position, marks) {
    const { effects, board } = position;
    const width = board[0].length;
    return Object.entries(effects ?? {}).map(([name, reach]) => {
      const mark = marks.get(Number(name));
      const written = isMachine(position) ? machineButton(reach) : reach.join(" ");
      const title = msg("Button {button}: cells {cells}", { button: name, cells: reach.join(" ") });
      const control = button(name, () => this.#press?.(Number(name)), {
        key: `button-${name}`,
        repeats: true,
      });
      /** @type {Cell[]} */
      const cells = reach.map((cell) => [Math.ceil(cell / width), ((cell - 1) % width) + 1]);
      return set(control, {
        class: classes("button", mark && "primary"),
        title,
        "data-reach": reach.length <= MOST_CELLS_LISTED && written,
        "aria-label": [title, mark?.name].filter(Boolean).join("; "),
        onpointerenter: () => spotlight([{ cells, clues: [] }]),
        onpointerleave: () => spotlight([]),
      });
    });
  }
}

/** @param {Position} position Squares get no layout, since the grid puts them in rows and columns. */
function drawnLayout({ layout }) {
  if (layout?.tile === "circle" && !layout.hasMargin) return withMargin(layout, MARGIN, MARGIN);
  return layout?.tile === "square" ? undefined : layout;
}

/**
 * A name that does not fit in its lamp stands under it.
 * @param {Layout} layout
 * @param {string[]} names
 */
function captions({ cells }, names = []) {
  return names.map((name, index) => {
    const { x, y, tag } = cells[index];
    const shown = name.replace(/^(.{11}).{2,}$/u, "$1…");
    // Browsers set type badly at a size below 1, so it is scaled down from a larger one.
    return name !== tag && svg("text", { transform: `translate(${x} ${y + 0.64}) scale(0.01)` }, shown);
  });
}

/**
 * How each cell looks before any mark is laid on it.
 * @param {Position} position
 * @returns {(number: number, symbol: string) => Look}
 */
function looks(position) {
  const { board, states, layout, names } = position;
  const isNumbered = board.join("").length <= MOST_CELLS_NUMBERED;
  const locked = new Set(hasButtonsBeside(position) ? [] : position.locked);
  /** @type {string[][] | undefined} */
  const linked = names?.map(() => []);
  for (const [one, other] of layout?.links ?? []) {
    linked?.[one - 1].push(labelOf(position, other));
    linked?.[other - 1].push(labelOf(position, one));
  }
  return (number, symbol) => {
    let look = lamp(symbol, states);
    if (symbol === HOLE) return look;
    if (isNumbered || names) look.tag = layout?.cells[number - 1].tag ?? String(number);
    if (locked.has(number) || lacksButton(position, number))
      look = { ...marked(look, { kind: "locked", name: msg("locked") }), icon: "lock" };
    if (!linked) return look;
    const others = linked[number - 1].join(", ");
    const links = others ? msg("linked to {lamps}", { lamps: others }) : msg("not linked");
    const place = msg("Lamp {lamp}", { lamp: labelOf(position, number) });
    return { ...look, place, name: `${look.name}; ${links}` };
  };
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
