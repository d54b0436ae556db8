// Lights Out for the pages that all puzzles share.

import { h, reveal } from "../kit/dom.js";
import { msg, plural } from "../kit/language.js";
import { filledRows, plainRows } from "../kit/rows.js";
import { Board } from "./board.js";
import "./forms.js";
import { allAt, hasButtonsBeside, HOLE, labelOf, numberOf } from "./position.js";
import { queryOf } from "./queries.js";
import { TargetSign } from "./target.js";

/** @import { Drawing, Table } from "../puzzles.js" */
/** @import { Position } from "./position.js" */

/** @type {Drawing} */
export const drawing = {
  summary: msg(
    "A press switches a light and its neighbours. Turn them all off in as few presses as you can.",
  ),
  relatives: [[msg("Merlin"), { rules: "merlin" }]],
  rescues: [
    [msg("Lights in a ring, hexagons or a graph?"), { graph: "A-B-C-D-E-F-G-H-A", board: "10110100" }],
  ],
  handling: msg("Click or tap a cell, or move with the arrow keys and press Enter."),
  example: { board: "01010/11011/00100/11011/01010" },
  lessons: [
    [msg("A board and its equations"), { board: "001/110" }],
    [msg("An impossible board"), { board: "100/000" }],
    [msg("Merlin"), { board: "010/100/101", rules: "merlin" }],
    [msg("Ring"), { board: "110100", graph: "A-B-C-D-E-F-A", target: "same" }],
    [msg("Chasing the lights"), { board: "01010/11011/00100/11011/01010" }],
  ],
  nameMove: (button, shown) => msg("press {button}", { button: labelOf(shown, Number(button)) }),
  position: queryOf,
  table,

  emblem() {
    const emblem = table();
    emblem.draw({ board: ["00100", "01110", "00101", "00011"], states: 2, buttons_are_cells: true });
    return emblem.element;
  },

  sketch({ board, size, states, rules, graph }, opening) {
    const plain = { states: Number(states) || 2, buttons_are_cells: true };
    // Only Python places hexagons and lamps. Unless they are a preset's, the frame waits empty.
    if (rules === "hex" || graph)
      return opening.layout ? { ...opening, board: allAt(opening.board) } : { ...plain, board: [HOLE] };
    const rows = plainRows(board, /^[\d_]+$/) ?? filledRows(size, "0") ?? filledRows(opening.size, "0");
    return { ...plain, board: rows };
  },

  report(/** @type {Position} */ { board }) {
    return plural(
      "{count} light is on.",
      "{count} lights are on.",
      board.join("").replace(/[0_]/g, "").length,
    );
  },
};

/**
 * @param {(move: string) => unknown} [play]
 * @returns {Table}
 */
function table(play) {
  /** @type {Position} */
  let shown;
  const press = play && ((/** @type {number} */ button) => play(String(button)));
  const board = new Board(
    press ? { press: (cell) => hasButtonsBeside(shown) || press(numberOf(shown.board, cell)) } : {},
    press,
  );
  const target = new TargetSign();
  return {
    element: h("div", { class: "parts" }, board.element, target.element),
    draw(/** @type {Position} */ position, { played, advised } = {}) {
      const buttons = new Map();
      if (advised) buttons.set(Number(advised), { kind: "advised", name: msg("suggested"), badge: "★" });
      if (played) buttons.set(Number(played), { kind: "chosen", name: msg("played"), badge: "" });
      shown = position;
      board.draw(position, { buttons });
      target.draw(position);
      if (played || advised) reveal(board.element.querySelector(played ? ".chosen" : ".advised"));
    },
  };
}
