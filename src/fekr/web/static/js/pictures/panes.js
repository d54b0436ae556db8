// An analysis that began with a picture has three views of it: the answer, the reading, and the grid's box.

import { button, choice } from "../kit/controls.js";
import { fill, h, reveal } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { msg } from "../kit/language.js";
import { uniqueName } from "../kit/names.js";
import { sentence } from "../kit/prose.js";
import { puzzleNamed } from "../puzzles.js";
import { BoxEditor } from "./box.js";
import { handedOver, handOver, recognise } from "./intake.js";
import { Picture } from "./picture.js";
import { Proofreader } from "./proofreader.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Content } from "../kit/dom.js" */
/** @import { Backdrop } from "../kit/grid.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Analysis } from "../pages/analysis.js" */
/** @import { Box } from "./picture.js" */

/**
 * @typedef {object} Reading What Python made of a picture.
 * @property {Picture} picture
 * @property {Box} box
 * @property {number[]} size
 * @property {number[]} looks A number for each cell, the same for those that look alike.
 * @property {boolean} sure
 * @property {Set<string>} doubtful
 * @property {Sentence[]} notes
 * @property {Backdrop} backdrop
 */

/**
 * @template Position
 * @typedef {object} Pictured What a puzzle's editor does for its pictures.
 * @property {(position: Position) => string[]} rows
 * @property {(position: Position, rows: string[]) => Position} withRows
 * @property {(position: Position) => Map<string, string>} symbols With their names.
 * @property {(position: Position) => Query} kept The settings to keep when a picture is read.
 * @property {(backdrop: Backdrop | undefined) => void} lay Puts the picture under its board.
 * @property {boolean} [swaps] Whether it offers to swap lit and dark.
 */

/** @typedef {"answer" | "reading" | "box"} View */

const MOST_READINGS_KEPT = 4;

/** @type {Map<string, Reading>} By a position's `origin`. They outlast a visit to another page. */
const readings = new Map();

/** @template {object} Position */
export class PicturePanes {
  #analysis;
  #editor;
  #proofreader = new Proofreader((rows) => this.#correct(rows));
  #box = new BoxEditor((picture, placing) => this.#read(picture, placing));
  #bar = h("div", { class: "row" });
  #answer = h("div", { class: "parts" });
  /** @type {View} */
  #view = "answer";
  /** @type {Reading | undefined} */
  #reading;
  /** @type {Picture | undefined} One in which no board has been found yet. It takes the whole stage. */
  #unplaced;
  #arrival = handedOver();
  side = h("section", { class: "card stack picture-notes", hidden: true });

  /**
   * @param {Analysis<Position>} analysis
   * @param {Pictured<Position>} editor
   */
  constructor(analysis, editor) {
    this.#analysis = analysis;
    this.#editor = editor;
  }

  /** @param {Content[]} answer The editor's own part of the stage. */
  stage(...answer) {
    return [this.#bar, fill(this.#answer, ...answer), this.#proofreader.element, this.#box.element];
  }

  /** Takes the picture that the first page was given, if there is one. */
  arrive() {
    const { picture, loaded } = this.#arrival ?? {};
    if (picture && loaded) this.#analysis.edit(this.#take(picture, loaded));
    else if (picture) this.#place(picture);
  }

  /** @param {Blob} file */
  async open(file) {
    /** @type {Picture | undefined} */
    let picture;
    try {
      await this.#read((picture = await Picture.open(file)), {});
    } catch (error) {
      if (picture && error instanceof Refusal && error.kind === "no-board") this.#place(picture);
      this.#analysis.said.complain(error);
    }
    if (picture && (this.#unplaced || this.#reading?.sure === false)) await this.#offerOtherPuzzle(picture);
  }

  /** @param {Picture} picture One that may have come to the wrong page. */
  async #offerOtherPuzzle(picture) {
    const [puzzle, arrival] = await recognise(picture).catch(() => []);
    if (!puzzle || !arrival || puzzle === this.#analysis.puzzle.name) return;
    const label = msg("Read it as {puzzle}", { puzzle: puzzleNamed(puzzle).title });
    this.#bar.append(button(label, () => handOver(puzzle, arrival), { kind: "primary chip" }));
  }

  /** @param {Position} position It shows its picture for as long as it keeps its size. */
  draw(position) {
    const [rows, reading] = [this.#editor.rows(position), readings.get(this.#analysis.origin ?? "")];
    this.#reading = String(reading?.size) === String([rows.length, rows[0].length]) ? reading : undefined;
    this.#editor.lay(this.#reading?.backdrop);
    if (this.#reading) this.#proofreader.show(this.#reading, rows, this.#editor.symbols(position));
    this.#turnTo(this.#view);
  }

  /**
   * @param {Picture} picture
   * @param {Query} placing
   */
  async #read(picture, placing) {
    const file = await picture.encoded();
    await this.#analysis.editBy(async (position) => {
      const fields = { ...this.#editor.kept(position), size: undefined, ...placing, file };
      return this.#take(picture, await this.#analysis.ask("load", fields));
    });
  }

  /**
   * @param {Picture} picture
   * @param {any} loaded
   * @returns {Position}
   */
  #take(picture, { picture: { box, size, looks, sure, doubtful, straightened }, notices, ...position }) {
    picture = straightened ? Picture.of(straightened) : picture;
    const origin = uniqueName();
    const backdrop = { canvas: picture.crop(box), rows: this.#editor.rows(position) };
    readings.set(origin, {
      picture,
      box,
      size,
      looks,
      sure,
      backdrop,
      notes: notices,
      doubtful: new Set(doubtful.map(String)),
    });
    for (const old of [...readings.keys()].slice(0, -MOST_READINGS_KEPT)) readings.delete(old);
    [this.#view, this.#unplaced] = [sure ? "answer" : "reading", undefined];
    this.#analysis.form.dropTyping();
    setTimeout(() => reveal(this.side)); // Once the edit has been shown.
    return { ...position, origin };
  }

  /** @param {Picture | undefined} picture */
  #place(picture) {
    this.#unplaced = picture;
    this.#turnTo("answer");
  }

  #putAway() {
    if (this.#unplaced) this.#place(undefined);
    else this.#analysis.edit({ ...this.#analysis.position, origin: "" });
  }

  /** @param {string[]} rows */
  #correct(rows) {
    this.#analysis.edit(this.#editor.withRows(this.#analysis.position, rows));
  }

  #swap() {
    const { position } = this.#analysis;
    const symbols = [...this.#editor.symbols(position).keys()];
    const swapped = (/** @type {string[]} */ rows) =>
      rows.map((row) =>
        row.replace(/./g, (symbol) => symbols.toReversed()[symbols.indexOf(symbol)] ?? symbol),
      );
    const [origin, reading] = [uniqueName(), /** @type {Reading} */ (this.#reading)];
    readings.set(origin, {
      ...reading,
      notes: [],
      backdrop: { ...reading.backdrop, rows: swapped(reading.backdrop.rows) },
    });
    this.#analysis.edit({ ...this.#editor.withRows(position, swapped(this.#editor.rows(position))), origin });
  }

  /** @param {View} wanted */
  #turnTo(wanted) {
    this.#view = wanted;
    const reading = this.#unplaced ? undefined : this.#reading;
    const picture = this.#unplaced ?? reading?.picture;
    const view = this.#unplaced ? "box" : reading ? wanted : "answer";
    if (view === "box" && picture) this.#box.show(picture, reading);
    const isNewView = this.#proofreader.element.hidden;
    this.#answer.hidden = view !== "answer";
    this.#proofreader.element.hidden = view !== "reading";
    this.#box.element.hidden = view !== "box";
    this.#bar.hidden = this.side.hidden = !picture;

    /** @type {[View, string][]} */
    const views = [
      ["answer", msg("Answer")],
      ["reading", msg("Reading")],
      ["box", msg("Box")],
    ];
    fill(
      this.#bar,
      reading && choice(msg("Picture"), views, view, (chosen) => this.#turnTo(chosen)),
      reading?.sure === false && h("span", { class: "tag inaccuracy" }, msg("in doubt")),
      button(msg("Put the picture away"), () => this.#putAway(), {
        kind: "quiet chip",
        icon: "cross",
        bare: Boolean(reading),
      }),
    );
    const tip = msg("Drag the corners to those of the grid. Give its size, or leave that to be found.");
    const forBox = [h("p", { class: "small" }, tip), this.#box.form.element];
    const forReading = [
      reading?.sure === false &&
        h("p", { class: "remark" }, msg("This reading is not sure. Check it first.")),
      view === "reading" && this.#proofreader.help,
      reading?.notes.map((note) => sentence(note, "small")),
      this.#editor.swaps && button(msg("Swap lit and dark"), () => this.#swap(), { key: "swap" }),
    ];
    fill(this.side, view === "box" ? forBox : forReading.flat());
    if (view === "reading" && isNewView)
      setTimeout(() => reveal(this.#proofreader.element.querySelector(".doubtful")));
  }
}
