// The editor's row of tools, and a line that says how to use the one in hand.

import { choice } from "../kit/controls.js";
import { classes, fill, h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { hasButtonsBeside, tileOf } from "./position.js";

/** @import { Position } from "./position.js" */

/** @typedef {keyof typeof TOOLS} Tool */

const TOOLS = {
  board: [msg("Lights"), msg("Click or drag to change lights, or type digits.")],
  add: [msg("Add"), msg("Click an empty place to add a lamp. Drag one to move it.")],
  link: [msg("Link"), msg("Click two lamps to link them, or to part them.")],
  lock: [msg("Lock"), msg("Click a light to lock it: it will change, but cannot be pressed.")],
  remove: [msg("Remove"), msg("Click a lamp or a link to remove it.")],
  press: [msg("Press"), msg("Click a cell to press it, as in a game.")],
  holes: [msg("Holes"), msg("Click or drag to make holes, or to fill them.")],
  target: [msg("Target"), msg("Draw the board that you want to reach.")],
  buttons: [msg("Buttons"), msg("Choose a button, then click the cells that it changes.")],
};

/** @type {Record<ReturnType<typeof tileOf>, Tool[]>} */
const OFFERED = {
  square: ["board", "press", "lock", "holes", "target", "buttons"],
  hexagon: ["board", "press", "lock", "holes", "target"],
  circle: ["add", "link", "board", "lock", "remove", "press", "target"],
};

export class Toolbar {
  /** @type {Tool} */
  tool = "board";
  #row = h("div", { class: "parts" });
  #help = h("div", { class: "help small" });
  element = h("div", { class: "tools" }, this.#row, this.#help);
  #drawn = "";
  #onChoice;

  /** @param {() => unknown} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  /** @param {Tool} tool */
  #take(tool) {
    this.tool = tool;
    this.#onChoice();
  }

  /**
   * @param {Position} position
   * @param {string | null} prompt Takes the place of the tool's usual help.
   */
  draw(position, prompt) {
    const offered = OFFERED[tileOf(position)].filter(
      (tool) => tool !== "lock" || !hasButtonsBeside(position),
    );
    if (!offered.includes(this.tool)) this.tool = "board";
    if (this.#drawn !== String([offered, this.tool])) {
      const names = offered.map((tool) => /** @type {[Tool, string]} */ ([tool, TOOLS[tool][0]]));
      fill(
        this.#row,
        choice(msg("Tool"), names, this.tool, (tool) => this.#take(tool)),
      );
      this.#drawn = String([offered, this.tool]);
    }
    // Every tool's help is there, stacked and hidden, so that a change of tool does not move the board below.
    const lines = offered.map((tool) =>
      h(
        "p",
        { class: classes(tool === this.tool && "current") },
        (tool === this.tool && prompt) || TOOLS[tool][1],
      ),
    );
    fill(this.#help, lines);
  }
}
