// What the three analysis pages share: a position with its undo, its form, and its answer after each edit.

import { address, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { headline, linkButton } from "../kit/controls.js";
import { desk, linkCopier } from "../kit/desk.js";
import { fill, h, reveal, set } from "../kit/dom.js";
import { Form, optionField } from "../kit/forms.js";
import { msg } from "../kit/language.js";
import { memory } from "../kit/memory.js";
import { plainText, spotlight } from "../kit/prose.js";
import { Queue } from "../kit/queue.js";
import { announce, remarks } from "../kit/remarks.js";
import { Timeline } from "../kit/timeline.js";
import { keepBeforeLeaving, onLeaving } from "../kit/visit.js";
import { Confirmation } from "./confirmation.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Content } from "../kit/dom.js" */
/** @import { Puzzle } from "../puzzles.js" */

/** @typedef {{ headline: string, tone?: "good" | "bad", content: Content }} Told */
/** @typedef {{ action?: Content, stage: Content[], answer?: Content[], side: Content[] }} Parts */

/**
 * @template Position
 * @typedef {object} Editor What a puzzle's own page does.
 * @property {(position: Position) => Query} query Its address.
 * @property {(position: Position) => Query} fields What the form shows of it.
 * @property {(position: Position, fields: Query) => Promise<Position>} refit To the form's settings.
 * @property {(position: Position) => void} draw A position whose answer has yet to come.
 * @property {(solved: any) => Told} tell Draws the answer, and gives the words for it.
 */

/** Long enough to let a drag or a run of typing pass. */
const MILLISECONDS_OF_QUIET = 120;

/** @template Position */
export class Analysis {
  said = remarks();
  /** Whether the position is still the example, of which nothing need be kept. */
  isExample = false;
  /** @type {() => void} */
  onEdit = () => {};
  #headline = h("div", { class: "verdict-line" });
  #result = h("section", { class: "card stack result" });
  #confirmation = new Confirmation();
  #lesson = linkButton(msg("Explain step by step"), "", "quiet");
  links = h("div", { class: "row" }, this.#lesson, linkCopier());
  puzzle;
  #editor;
  /** @type {Timeline<Position>} */
  #timeline = new Timeline(/** @type {any} */ (undefined), (position) => {
    this.form.dropTyping();
    this.#show((this.#unfitted = position));
  });
  /** The position as last edited. The form always refits this, so a smaller size and back loses no cells. */
  #unfitted = this.#timeline.present;
  #queue = new Queue();
  #timer = 0;
  #solving = new AbortController();

  /**
   * @param {Puzzle} puzzle
   * @param {Editor<Position>} editor
   */
  constructor(puzzle, editor) {
    this.puzzle = puzzle;
    this.#editor = editor;
    this.form = new Form(puzzle.forms.analyse.map(optionField), (fields) =>
      this.#queue.run(async () => {
        const position = await editor.refit(this.#unfitted, fields);
        this.#step(position);
        return editor.fields(position);
      }),
    );
  }

  get position() {
    return this.#timeline.present;
  }

  /** Replaces it with no undo step and no new analysis, as when a graph is given more room. */
  set position(position) {
    this.#unfitted = this.#unfitted === this.position ? position : this.#unfitted;
    this.#timeline.present = this.#withOrigin(position);
  }

  /** The name of the picture that the position was read from, if it was. Edits keep it. */
  get origin() {
    return /** @type {{ origin?: string } | undefined} */ (this.position)?.origin;
  }

  /**
   * Lays out the page, with the position in the address, or else this tab's last one, or else the example.
   * @param {HTMLElement} main
   * @param {Parts} parts
   */
  open(main, parts) {
    return this.#queue.run(() => this.#open(main, parts)); // So a paste that comes early waits its turn.
  }

  /**
   * @param {HTMLElement} main
   * @param {Parts} parts
   */
  async #open(main, { action, stage, answer, side }) {
    const { analysed, ...query } = readQuery();
    if (analysed) this.said.tell((await ask("analysed", { game: analysed }).catch(() => null))?.notices);
    const given = Object.keys(query).length > 0 && (await this.ask("read", query).catch(this.said.complain));
    if (given && given.notices.length) this.said.tell(given.notices);
    const kept = memory("sessionStorage", `${this.puzzle.name}-analysis`);
    const saved = kept.recall();
    if (saved && (!given || this.#isSame(given, saved.values[saved.now]))) this.#timeline.saved = saved;
    else this.#timeline.present = given || (await this.ask("read", this.puzzle.example));
    this.#unfitted = this.position;
    this.isExample = !given && !saved;
    keepBeforeLeaving(() => this.isExample || kept.keep(this.#timeline.saved));
    onLeaving(() => clearTimeout(this.#timer));
    const actions = h("div", { class: "row" }, action, this.#timeline.buttons);
    const top = h("div", { class: "row spread top" }, this.#headline, actions);
    const result = [this.#confirmation.element, this.#result];
    main.append(desk([top, ...stage].flat(), [this.said.element, answer, result, side, this.links].flat(2)));
    this.#show(this.position);
  }

  /**
   * @param {string} route One of the puzzle's own.
   * @param {object} fields
   */
  ask(route, fields) {
    return ask(`${this.puzzle.name}/${route}`, fields);
  }

  /**
   * @param {Position} position
   * @param {boolean} [continues] It is part of the edit before, as each cell of a stroke is.
   */
  edit(position, continues = false) {
    if (continues && this.#isSame(position)) return;
    this.isExample = false;
    this.#step((this.#unfitted = position), continues);
    this.onEdit();
    if (this.form.isRefused)
      this.form.submit(); // This edit may be what the form was waiting for.
    else reveal(this.#result);
  }

  /**
   * An edit that needs Python. Each starts from what the one before it left.
   * @param {(position: Position) => Promise<Position>} change
   */
  editBy(change) {
    return this.#queue.run(async () => this.edit(await change(this.position)));
  }

  /** @param {Position} one */
  #isSame(one, other = this.position) {
    return JSON.stringify(this.#editor.query(one)) === JSON.stringify(this.#editor.query(other));
  }

  /** @param {Position} position One that comes from Python has no `origin`, and takes the present one's. */
  #withOrigin(position) {
    /** @type {{ origin?: string }} */ (position).origin ??= this.origin;
    return position;
  }

  /** @param {Position} position */
  #step(position, continues = false) {
    this.#withOrigin(position);
    if (continues || this.#isSame(position)) this.#timeline.present = position;
    else this.#timeline.push(position);
    this.said.tell([]);
    this.#show(position);
  }

  /**
   * Puts a position in the address and analyses it, dropping any work on an earlier one.
   * @param {Position} position
   */
  #show(position) {
    const query = this.#editor.query(position);
    writeQuery(query);
    set(this.#lesson, { href: address(this.puzzle.name, "lesson", query) });
    this.form.show(this.#editor.fields(position));
    this.#editor.draw(position);
    for (const part of [this.#headline, this.#result]) set(part, { "aria-busy": true });
    clearTimeout(this.#timer);
    this.#solving.abort();
    this.#confirmation.forget();
    const { signal } = (this.#solving = new AbortController());
    this.#timer = setTimeout(() => this.#solve(query, signal), MILLISECONDS_OF_QUIET);
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async #solve(query, signal) {
    const refused = remarks();
    const solved = await ask(`${this.puzzle.name}/solve`, query, signal).catch(refused.complain);
    if (signal.aborted) return;
    spotlight([]);
    /** @type {Told} */
    const told = solved
      ? this.#editor.tell(solved)
      : { headline: msg("No answer"), content: refused.element };
    fill(this.#headline, headline(told.headline, told.tone));
    fill(this.#result, told.content);
    for (const part of [this.#headline, this.#result]) set(part, { "aria-busy": false });
    reveal(document.querySelector(".side .remark.bad")); // A longer answer must not push it out of view.
    if (solved) announce(plainText(...solved.words));
    this.#confirmation.confirm(this.puzzle.name, query, solved?.answer, signal);
  }
}
