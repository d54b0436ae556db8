// The part of Lights Out's editor that says which cells each button changes.

import { button, enable } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { rewired } from "./edits.js";
import { withEffects } from "./queries.js";

/** @import { Mark } from "../kit/grid.js" */
/** @import { Analysis } from "../pages/analysis.js" */
/** @import { Position } from "./position.js" */

export class ButtonEditor {
  element = h("div", { class: "row" });
  #analysis;
  #redraw;
  #chosen = 1;
  #isAdding = true;

  /**
   * @param {Analysis<Position>} analysis
   * @param {() => void} redraw
   */
  constructor(analysis, redraw) {
    this.#analysis = analysis;
    this.#redraw = redraw;
  }

  get #effects() {
    return this.#analysis.position.effects ?? {};
  }

  get #numbers() {
    return Object.keys(this.#effects).map(Number);
  }

  /** What each button does depends on holes that may have been made since Python last saw the board. */
  async refresh() {
    const asked = this.#analysis.position;
    const known = await this.#read(asked).catch(this.#analysis.said.complain);
    if (known && asked === this.#analysis.position) this.#analysis.position = known;
  }

  /** @param {number} number */
  choose(number) {
    this.#chosen = number;
    this.#redraw();
  }

  /**
   * @param {number} cell
   * @param {boolean} starts
   */
  paint(cell, starts) {
    const reach = this.#effects[this.#chosen];
    if (!reach) return;
    if (starts) this.#isAdding = !reach.includes(cell);
    const others = reach.filter((other) => other !== cell);
    const effects = { ...this.#effects, [this.#chosen]: this.#isAdding ? [...others, cell] : others };
    this.#analysis.edit(rewired(this.#analysis.position, effects), !starts);
  }

  /** @param {boolean} isInUse */
  draw(isInUse) {
    const numbers = this.#numbers;
    if (!numbers.includes(this.#chosen))
      this.#chosen = numbers.findLast((one) => one < this.#chosen) ?? numbers[0];
    if (!isInUse) fill(this.element);
    else if (numbers.length) fill(this.element, this.#controls(numbers));
    else fill(this.element, msg("This board is too large for its buttons to be edited."));
  }

  marks() {
    /** @type {Mark} */
    const reached = { kind: "reached", name: msg("changed by this button"), badge: "+" };
    const name = msg("Button {button}", { button: this.#chosen });
    return {
      buttons: new Map([[this.#chosen, { kind: "chosen", name }]]),
      cells: new Map(this.#effects[this.#chosen]?.map((cell) => [cell, reached])),
    };
  }

  /** @param {number[]} numbers */
  #controls(numbers) {
    const options = numbers.map((number) => {
      const name = msg("Button {button}", { button: number });
      return h("option", { value: number, selected: number === this.#chosen }, name);
    });
    const picker = h("select", { "aria-label": msg("Buttons"), "data-key": "picker" }, options);
    picker.addEventListener("change", () => this.choose(Number(picker.value)));

    const add = async () => {
      const unused = numbers.findIndex((number, index) => number !== index + 1) + 1 || numbers.length + 1;
      await this.#rewire({ ...this.#effects, [unused]: [] });
      this.choose(unused);
    };
    const remove = () => {
      const { [this.#chosen]: _, ...others } = this.#effects;
      return this.#rewire(others);
    };
    return [
      h("div", { class: "field" }, picker),
      button(msg("Add a button"), add, { key: "add", icon: "plus", bare: true }),
      enable(
        button(msg("Remove this button"), remove, { key: "remove", icon: "minus", bare: true }),
        numbers.length > 1,
      ),
    ];
  }

  /** @param {Record<string, number[]>} effects Python says whether these buttons still match the cells. */
  #rewire(effects) {
    const analysis = this.#analysis;
    return analysis
      .editBy((position) => this.#read(rewired(position, effects)))
      .catch(analysis.said.complain);
  }

  /** @param {Position} position */
  #read(position) {
    return withEffects(position, (fields) => this.#analysis.ask("read", fields));
  }
}
