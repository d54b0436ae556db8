// Minesweeper for the pages that all puzzles share.

import { button } from "../kit/controls.js";
import { h, reveal, set } from "../kit/dom.js";
import { Grid, marked, symbolAt } from "../kit/grid.js";
import { icon } from "../kit/icons.js";
import { leftToRight, msg, numeral, plural } from "../kit/language.js";
import { filledRows, plainRows } from "../kit/rows.js";
import { FLAG, HIDDEN, lookOf, MINE } from "./cells.js";

/** @import { Cell } from "../kit/prose.js" */
/** @import { Drawing, Table } from "../puzzles.js" */

/**
 * @typedef {object} Shown
 * @property {string[]} view
 * @property {number} mines_left
 * @property {Cell[]} flags
 * @property {Cell[]} exploded
 * @property {Cell | null} start
 */

/** @type {Drawing} */
export const drawing = {
  summary: msg("Each number counts the mines around it. Open every cell that has no mine."),
  handling: msg(
    "Click or press Enter to open a cell. Right-click, press and hold, or press F to flag it. Click a number whose mines are flagged to open the rest.",
  ),
  example: {
    position: "HHHHHHHHH/23HHHHHHH/1H3H3HHHH/11213HHHH/00001HHHH/111012HHH/1H212HHHH/23HH3HHHH/HHHHHHHHH",
    mines: "15",
  },
  lessons: [
    [msg("From clues to certainty"), { position: "HHHHH/11211/00000" }],
    [msg("Where a chance comes from"), { position: "HHHHH/H21HH/HHHHH", mines: "4" }],
    [msg("Numbering a field"), { field: "000*0/0**00/0*00*/00000" }],
  ],
  hasReplays: true,
  table,

  emblem() {
    const emblem = table();
    emblem.draw({ view: ["001F??", "0012??", "1101F?", "F101??"], flags: [], exploded: [] });
    return emblem.element;
  },

  sketch: ({ position, size }, opening) => ({
    ...opening,
    view:
      plainRows(position?.replaceAll("H", HIDDEN), /^[0-8?F]+$/) ?? filledRows(size, HIDDEN) ?? opening.view,
  }),

  nameMove(move) {
    const [action, ...place] = move.split(" ");
    const cell = leftToRight(`(${place})`);
    return action === "open"
      ? msg("open {cell}", { cell })
      : action === "flag"
        ? msg("flag {cell}", { cell })
        : msg("chord {cell}", { cell });
  },

  report(/** @type {Shown} */ shown) {
    // The cell in focus has just changed its name, which a screen reader does not say by itself.
    const cell = document.activeElement?.matches("[data-cell]")
      ? `${document.activeElement.ariaLabel}. `
      : "";
    const hidden = shown.view.join("").split(HIDDEN).length - 1;
    return cell + plural("{count} cell is still hidden.", "{count} cells are still hidden.", hidden);
  },

  position(
    /** @type {{ view: string[], mines: number | null, trust_flags?: boolean }} */ {
      view,
      mines,
      trust_flags,
    },
  ) {
    const position = view.join("/").replaceAll(HIDDEN, "H").replaceAll(MINE, "H");
    return {
      position,
      mines: mines === null ? undefined : String(mines),
      "trust-flags": trust_flags ? "1" : undefined,
    };
  },
};

/**
 * @param {(move: string) => unknown} [play]
 * @returns {Table}
 */
function table(play) {
  /** @type {string[]} */
  let view = [];
  const tool = button(msg("Tap to flag"), () => set(tool, { "aria-pressed": !isFlagging() }), {
    icon: "flag",
    bare: true,
  });
  const isFlagging = () => tool.ariaPressed === "true";

  /**
   * @param {Cell} cell
   * @param {boolean} flags
   */
  function move(cell, flags) {
    const symbol = symbolAt(view, cell);
    const action = /[1-8]/.test(symbol)
      ? "chord"
      : flags && /[?F]/.test(symbol)
        ? "flag"
        : symbol === HIDDEN && "open";
    if (action) play?.(`${action} ${cell.join(" ")}`);
  }

  const grid = new Grid(
    "mines",
    msg("Field"),
    play && { press: (cell) => move(cell, isFlagging()), alternate: (cell) => move(cell, true) },
  );
  return {
    element: grid.element,
    tool: set(tool, { "aria-pressed": false }),

    gauge(/** @type {Shown} */ shown) {
      const left = shown.mines_left;
      return h(
        "span",
        { class: "row", role: "img", "aria-label": msg("Mines left: {left}", { left }) },
        icon("mine"),
        leftToRight(numeral(left)),
      );
    },

    draw(/** @type {Shown} */ shown, { played, advised } = {}) {
      view = shown.view;
      const isLost = shown.exploded.length > 0;
      const placeOf = (/** @type {string | null | undefined} */ text) => text?.split(" ").slice(1).join(",");
      /** @type {[places: (Cell | string | null | undefined)[], kind: string, name: string][]} */
      const marks = [
        [isLost ? shown.flags.filter((cell) => symbolAt(view, cell) === FLAG) : [], "wrong", msg("wrong")],
        [shown.flags.filter((cell) => symbolAt(view, cell) === MINE), "covered", msg("flag")],
        [shown.exploded, "exploded", msg("exploded")],
        // The mines stay through a restart, so only the old first click is sure to be safe.
        [/\d/.test(view.join("")) ? [] : [shown.start], "advised", msg("safe")],
        [[placeOf(played)], "chosen", msg("played")],
        [[placeOf(advised)], "advised", msg("suggested")],
      ];
      const byPlace = new Map(
        marks.flatMap(([places, kind, name]) => places.map((place) => [String(place), { kind, name }])),
      );
      grid.draw(view.length, view[0].length, (cell) => {
        // Advice to flag a cell must not look like advice to open it.
        const symbol = advised === `flag ${cell.join(" ")}` ? FLAG : symbolAt(view, cell);
        return marked(lookOf(symbol), byPlace.get(String(cell)));
      });
      if (played || advised) reveal(grid.element.querySelector(played ? ".chosen" : ".advised"));
    },
  };
}
