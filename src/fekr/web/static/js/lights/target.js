// What a board is to be brought to: in words, or as a small board if it was drawn. All off goes unsaid.

import { fill, h, set } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { Board } from "./board.js";
import { goalOf, targetRows } from "./position.js";

/** @import { Position } from "./position.js" */

const GOAL_NAMES = { on: msg("All on"), same: msg("All alike") };

export class TargetSign {
  element = h("div", { class: "target", role: "img", hidden: true });
  /** @type {Board | undefined} */
  #small;

  /** @param {Position} position */
  draw(position) {
    const goal = goalOf(position);
    this.element.hidden = goal === "off";
    if (goal === "off") return;
    const board = goal === "drawn" ? targetRows(position).join(" / ") : GOAL_NAMES[goal];
    fill(
      set(this.element, { "aria-label": msg("Target: {board}", { board }) }),
      h("span", { class: "small" }, msg("Target")),
      goal === "drawn" ? this.#miniature(position) : h("b", {}, board),
    );
  }

  /** @param {Position} position */
  #miniature(position) {
    const small = (this.#small ??= new Board({}));
    small.draw({ ...position, board: targetRows(position), locked: [], buttons_are_cells: true });
    small.grid.board.classList.add("miniature");
    // Or a sentence that points at a cell would light it up here too.
    for (const cell of small.element.querySelectorAll(".cell")) cell.removeAttribute("data-cell");
    return set(small.element, { inert: true });
  }
}
