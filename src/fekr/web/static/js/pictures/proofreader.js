// The reading laid over the picture, where a tap corrects a cell and those that look like it.

import { button, enable } from "../kit/controls.js";
import { classes, fill, h } from "../kit/dom.js";
import { Grid, symbolAt, withSymbol } from "../kit/grid.js";
import { msg } from "../kit/language.js";

/** @import { Cell } from "../kit/prose.js" */
/** @import { Reading } from "./panes.js" */

export class Proofreader {
  #grid = new Grid("proofread", msg("What was read"), { press: (cell) => this.#choose(cell) });
  #palette = h("div", { class: "row choice", role: "group", "aria-label": msg("What the cell is") });
  #together = h("input", { type: "checkbox", checked: true, onchange: () => this.#draw() });
  /** @type {{ reading: Reading, rows: string[], names: Map<string, string> } | undefined} */
  #shown;
  /** @type {Cell | undefined} */
  #chosen;
  #correct;
  element = h("div", { class: "parts" }, this.#grid.element, this.#palette);
  help = h(
    "div",
    { class: "stack" },
    h("p", {}, msg("Each cell's corner shows how it was read. Tap one to correct it.")),
    h("label", { class: "switch" }, this.#together, msg("Correct the cells that look alike too")),
  );

  /** @param {(rows: string[]) => void} correct */
  constructor(correct) {
    this.#correct = correct;
  }

  /**
   * @param {Reading} reading
   * @param {string[]} rows
   * @param {Map<string, string>} names Of the symbols that a cell can be.
   */
  show(reading, rows, names) {
    if (reading !== this.#shown?.reading) {
      this.#chosen = undefined;
      this.#grid.lay({ canvas: reading.picture.crop(reading.box), rows: [] });
    }
    this.#shown = { reading, rows, names };
    this.#draw();
  }

  /** @param {Cell} cell */
  #choose(cell) {
    if (!this.#shown) return;
    this.#chosen = cell;
    const { rows, names } = this.#shown;
    const others = [...names.keys()].filter((symbol) => symbol !== symbolAt(rows, cell));
    if (others.length === 1) this.#put(others[0]);
    else this.#draw();
  }

  /** @param {string} symbol */
  #put(symbol) {
    if (!this.#shown) return;
    const { reading, rows } = this.#shown;
    const cells = this.#affected();
    for (const cell of cells) reading.doubtful.delete(String(cell));
    this.#chosen = undefined;
    this.#correct(cells.reduce((changed, cell) => withSymbol(changed, cell, symbol), rows));
  }

  /** @returns {Cell[]} */
  #affected() {
    const chosen = this.#chosen;
    if (!this.#shown || !chosen) return [];
    if (!this.#together.checked) return [chosen];
    const { reading, rows, names } = this.#shown;
    const columns = rows[0].length;
    const look = reading.looks[(chosen[0] - 1) * columns + chosen[1] - 1];
    const alike = reading.looks
      .map((_, index) => /** @type {Cell} */ ([Math.floor(index / columns) + 1, (index % columns) + 1]))
      .filter(
        (cell, index) => reading.looks[index] === look && symbolAt(rows, cell) === symbolAt(rows, chosen),
      );
    // With two symbols, changing every cell that has one of them would leave the board all alike.
    const isAllOfTwo =
      names.size === 2 && alike.length === rows.join("").split(symbolAt(rows, chosen)).length - 1;
    return isAllOfTwo ? [chosen] : alike;
  }

  #draw() {
    if (!this.#shown) return;
    const { reading, rows, names } = this.#shown;
    const [blank] = names.keys(); // Hidden, or off.
    const affected = new Set(this.#affected().map(String));
    this.#grid.draw(rows.length, rows[0].length, (cell) => {
      const [symbol, isDoubtful] = [symbolAt(rows, cell), reading.doubtful.has(String(cell))];
      const name = [names.get(symbol) ?? symbol, isDoubtful && msg("in doubt")].filter(Boolean).join("; ");
      const kind = classes(
        symbol === blank && "blank",
        isDoubtful && "doubtful",
        affected.has(String(cell)) && "chosen",
      );
      return { kind, name, badge: symbol };
    });
    const offer = (/** @type {[string, string]} */ [symbol, name]) =>
      enable(
        button(name, () => this.#put(symbol), { kind: "chip" }),
        Boolean(this.#chosen),
      );
    fill(this.#palette, names.size > 2 && [...names].map(offer));
  }
}
