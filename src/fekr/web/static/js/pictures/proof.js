// The reading laid over the picture, where a tap corrects a cell and those that look like it.

import { button, enable } from "../kit/controls.js";
import { classes, fill, h } from "../kit/dom.js";
import { Grid, symbolAt, withSymbol } from "../kit/grid.js";
import { msg } from "../kit/language.js";

/** @import { Cell } from "../kit/prose.js" */
/** @import { Sheet } from "./panes.js" */

export class Proof {
  #grid = new Grid("proof", msg("What was read"), { press: (cell) => this.#choose(cell) });
  #palette = h("div", { class: "row choice", role: "group", "aria-label": msg("What the cell is") });
  #together = h("input", { type: "checkbox", checked: true, onchange: () => this.#draw() });
  /** @type {{ sheet: Sheet, rows: string[], names: Map<string, string> } | undefined} */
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
   * @param {Sheet} sheet
   * @param {string[]} rows
   * @param {Map<string, string>} names Of the symbols that a cell can be.
   */
  show(sheet, rows, names) {
    if (sheet !== this.#shown?.sheet) {
      this.#chosen = undefined;
      this.#grid.lay({ canvas: sheet.picture.crop(sheet.box), rows: [] });
    }
    this.#shown = { sheet, rows, names };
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
    const { sheet, rows } = this.#shown;
    const cells = this.#affected();
    for (const cell of cells) sheet.doubtful.delete(String(cell));
    this.#chosen = undefined;
    this.#correct(cells.reduce((changed, cell) => withSymbol(changed, cell, symbol), rows));
  }

  /** @returns {Cell[]} */
  #affected() {
    const chosen = this.#chosen;
    if (!this.#shown || !chosen) return [];
    if (!this.#together.checked) return [chosen];
    const { sheet, rows, names } = this.#shown;
    const columns = rows[0].length;
    const look = sheet.looks[(chosen[0] - 1) * columns + chosen[1] - 1];
    const alike = sheet.looks
      .map((_, index) => /** @type {Cell} */ ([Math.floor(index / columns) + 1, (index % columns) + 1]))
      .filter(
        (cell, index) => sheet.looks[index] === look && symbolAt(rows, cell) === symbolAt(rows, chosen),
      );
    // To switch every lit lamp off would only wipe the board.
    const isAllOfTwo =
      names.size === 2 && alike.length === rows.join("").split(symbolAt(rows, chosen)).length - 1;
    return isAllOfTwo ? [chosen] : alike;
  }

  #draw() {
    if (!this.#shown) return;
    const { sheet, rows, names } = this.#shown;
    const [dullest] = names.keys();
    const affected = new Set(this.#affected().map(String));
    this.#grid.draw(rows.length, rows[0].length, (cell) => {
      const [symbol, isDoubtful] = [symbolAt(rows, cell), sheet.doubtful.has(String(cell))];
      const name = [names.get(symbol) ?? symbol, isDoubtful && msg("in doubt")].filter(Boolean).join("; ");
      const kind = classes(
        symbol === dullest && "dull",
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
