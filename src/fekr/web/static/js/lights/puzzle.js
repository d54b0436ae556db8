// Lights Out for the pages that all puzzles share.

import { reveal } from "../kit/dom.js";
import { filledRows, plainRows } from "../kit/rows.js";
import { msg, plural } from "../kit/language.js";
import { Board } from "./board.js";

/** @import { Drawing, Table } from "../puzzles.js" */
/** @import { Position } from "./board.js" */

/** @type {Drawing} */
export const drawing = {
  summary: msg(
    "A press switches a light and its neighbours. Turn them all off in as few presses as you can.",
  ),
  relatives: [[msg("Merlin"), { rules: "merlin" }]],
  handling: msg("Click or tap a cell, or move with the arrow keys and press Enter."),
  example: { board: "01010/11011/00100/11011/01010" },
  lessons: [
    [msg("A board and its equations"), { board: "001/110" }],
    [msg("An impossible board"), { board: "100/000" }],
    [msg("Merlin"), { board: "010/100/101", rules: "merlin" }],
    [msg("Chasing the lights"), { board: "01010/11011/00100/11011/01010" }],
  ],
  nameMove: (button) => msg("press {button}", { button }),
  table,

  emblem() {
    const emblem = table();
    emblem.draw({ board: ["00100", "01110", "00101", "00011"], states: 2, buttons_are_cells: true });
    return emblem.element;
  },

  sketch: ({ board, size, states }, opening) => ({
    board: plainRows(board, /^[\d_]+$/) ?? filledRows(size, "0") ?? filledRows(opening.size, "0"),
    states: Number(states) || 2,
    buttons_are_cells: true,
  }),

  report(/** @type {Position} */ { board }) {
    return plural(
      "{count} light is on.",
      "{count} lights are on.",
      board.join("").replace(/[0_]/g, "").length,
    );
  },

  position(/** @type {Position} */ { board, target, rules, states, wrap }) {
    return {
      board: board.join("/"),
      size: board.length === 1 ? `1x${board[0].length}` : undefined,
      target: target?.join("/"),
      rules: rules === "classic" ? undefined : rules.replaceAll("\n", "/"),
      states: states > 2 ? String(states) : undefined,
      wrap: wrap ? "1" : undefined,
    };
  },
};

// Merlin's rules fit one size only, so choosing them in any form fills that in. Moving on puts the size back.
let sizeBeforeMerlin = "";
document.addEventListener(
  "change",
  ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target.name !== "rules" || !target.form) return;
    const { size } = target.form;
    if (target.value === "merlin") [sizeBeforeMerlin, size.value] = [size.value, "3x3"];
    else if (sizeBeforeMerlin && target.value !== "custom")
      [sizeBeforeMerlin, size.value] = ["", sizeBeforeMerlin];
  },
  { capture: true }, // Before the form itself hears of it.
);
document.addEventListener("focusout", () => (sizeBeforeMerlin = ""));

/**
 * @param {(move: string) => unknown} [play]
 * @returns {Table}
 */
function table(play) {
  let isOnCells = true;
  const press = play && ((/** @type {number} */ button) => play(String(button)));
  /** @type {Board} */
  const board = new Board(press ? { press: (cell) => isOnCells && press(board.numberOf(cell)) } : {}, press);
  return {
    element: board.element,
    draw(/** @type {Position} */ position, { played, advised } = {}) {
      const buttons = new Map();
      if (advised) buttons.set(Number(advised), { kind: "advised", name: msg("suggested"), badge: "★" });
      if (played) buttons.set(Number(played), { kind: "chosen", name: msg("played"), badge: "" });
      isOnCells = position.buttons_are_cells;
      board.draw(position, { buttons });
      if (played || advised) reveal(board.element.querySelector(played ? ".chosen" : ".advised"));
    },
  };
}
