// Minesweeper's analysis: a position to paint, and each hidden cell's chance of a mine as a heat map.

import { askLatest } from "../kit/api.js";
import { button, card, choice } from "../kit/controls.js";
import { fill, h, reveal } from "../kit/dom.js";
import { Grid, symbolAt, withSymbol } from "../kit/grid.js";
import { msg, plural } from "../kit/language.js";
import { plain, plainText, sentences } from "../kit/prose.js";
import { announce } from "../kit/remarks.js";
import { Analysis } from "../pages/analysis.js";
import { importer } from "../pages/importer.js";
import { pictureButton } from "../pictures/intake.js";
import { PicturePanes } from "../pictures/panes.js";
import { FLAG, HIDDEN } from "./cells.js";
import { looksWithOdds } from "./odds.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Cell, Sentence } from "../kit/prose.js" */
/** @import { Editor, Told } from "../pages/analysis.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Answer } from "./odds.js" */

/** @typedef {{ position: string[], mines: number | null, trust_flags: boolean }} Position */

const SYMBOLS = `${HIDDEN}012345678${FLAG}`;
/** The tools that are no symbol: one asks about a cell, and one gives it the symbol after its own. */
const [ASK, NEXT] = ["why", "+"];
/** @type {Record<string, string>} */
const NAMES = { [ASK]: msg("Why?"), [NEXT]: msg("Count up"), [HIDDEN]: msg("Hidden"), [FLAG]: msg("Flag") };
const MILLISECONDS_OF_OLD_CHANCES = 400;

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export function show(main, puzzle) {
  return new MinesEditor(puzzle).open(main);
}

/** @implements {Editor<Position>} */
class MinesEditor {
  #puzzle;
  /** @type {Analysis<Position>} */
  #analysis;
  #panes;
  #grid = new Grid("mines", msg("Position"), {
    paint: (cell, starts) => this.#paint(cell, starts),
    type: (cell, key) => this.#type(cell, key),
  });
  #reasoning = h("section", { class: "card stack reasoning" });
  #askHint = askLatest();
  #tool = ASK;
  #stroke = HIDDEN;
  /** @type {Answer | undefined} */
  #latest;
  #fading = 0;
  /** @type {Cell | undefined} */
  #askedAbout;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#analysis = new Analysis(puzzle, this);
    this.#panes = new PicturePanes(this.#analysis, {
      rows: ({ position }) => position,
      withRows: (old, position) => ({ ...old, position }),
      symbols: () =>
        new Map([HIDDEN, FLAG, ..."012345678"].map((symbol) => [symbol, NAMES[symbol] ?? symbol])),
      kept: () => this.#analysis.form.values,
      lay: (backdrop) => this.#grid.lay(backdrop),
    });
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const tools = choice(
      msg("Tool"),
      [ASK, NEXT, HIDDEN, FLAG, ..."012345678"].map((symbol) => [symbol, NAMES[symbol] ?? symbol]),
      this.#tool,
      (chosen) => (this.#tool = chosen),
    );
    const hideAll = () =>
      this.#withRows(this.#analysis.position.position.map((row) => HIDDEN.repeat(row.length)));
    const help = h(
      "p",
      { class: "small" },
      msg(
        "Click a cell to ask about it. To edit, choose another tool, or type digits, H and F. Small numbers are the chance of a mine, in percent.",
      ),
    );
    const openPicture = (/** @type {Blob} */ file) => this.#panes.open(file);
    const paste = importer(this.#puzzle, this.#analysis, {
      openPicture,
      formats: msg("A position in any symbols, a whole field, or a file or link from another program"),
      example: "3 mines\n. . 1 x x\n. 1 2 x x\n. 1 ! x x",
      kept: () => {
        const typed = this.#analysis.form.values;
        const isFromExample = this.#analysis.isExample && typed.mines === this.#puzzle.example.mines;
        return isFromExample ? { ...typed, mines: "" } : typed;
      },
    });
    await this.#analysis.open(main, {
      action: pictureButton(openPicture, { kind: "quiet", bare: true }),
      stage: this.#panes.stage(tools, this.#grid.element),
      answer: [this.#panes.side, this.#reasoning],
      side: [
        help,
        card(msg("Field"), this.#analysis.form.element, button(msg("Hide every cell"), hideAll)),
        paste,
      ],
    });
    this.#panes.arrive();
  }

  /** @param {Position} position */
  query(position) {
    return this.#puzzle.position({ ...position, view: position.position });
  }

  /** @param {Position} position */
  fields(position) {
    const rows = position.position;
    return {
      ...this.query(position),
      size: `${rows.length}x${rows[0].length}`,
      mines: String(position.mines ?? ""),
    };
  }

  /**
   * @param {Position} position
   * @param {Query} options
   */
  refit(position, options) {
    return this.#analysis.ask("read", { position: this.query(position).position, ...options });
  }

  /**
   * @param {string[]} rows
   * @param {boolean} [continues]
   */
  #withRows(rows, continues) {
    this.#analysis.edit({ ...this.#analysis.position, position: rows }, continues);
  }

  /** @param {Position} position The old chances stay for a moment, so that the map does not blink at every key. */
  draw(position) {
    this.#panes.draw(position);
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => this.#drawAnswer(undefined), MILLISECONDS_OF_OLD_CHANCES);
    this.#askedAbout = undefined;
    this.#redraw();
    fill(this.#reasoning);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} starts
   */
  #paint(cell, starts) {
    if (this.#tool === ASK) return void (starts && this.#explain(cell));
    const rows = this.#analysis.position.position;
    const following = SYMBOLS[(SYMBOLS.indexOf(symbolAt(rows, cell)) + 1) % SYMBOLS.length];
    if (starts) this.#stroke = this.#tool === NEXT ? following : this.#tool;
    this.#withRows(withSymbol(rows, cell, this.#stroke), !starts);
  }

  /**
   * @param {Cell} cell
   * @param {string} key
   */
  #type(cell, key) {
    const symbol = ["h", "#", "؟", "delete"].includes(key) ? HIDDEN : key.toUpperCase();
    const isSymbol = [...SYMBOLS].includes(symbol);
    if (isSymbol) this.#withRows(withSymbol(this.#analysis.position.position, cell, symbol));
    return isSymbol;
  }

  /** @param {Answer | undefined} answer */
  #drawAnswer(answer) {
    this.#latest = answer;
    this.#redraw();
  }

  #redraw() {
    const rows = this.#analysis.position.position;
    this.#grid.draw(rows.length, rows[0].length, looksWithOdds(rows, this.#latest, this.#askedAbout));
  }

  /**
   * @param {{ answer: Answer, words: Sentence[] }} solved
   * @returns {Told}
   */
  tell({ answer, words }) {
    clearTimeout(this.#fading);
    this.#drawAnswer(answer);
    if (!answer.consistent)
      return { headline: msg("The clues conflict"), tone: "bad", content: sentences(words) };
    const subject = answer.best ?? answer.mine_cells?.[0];
    const why = subject && button(msg("Show the reasoning"), () => this.#explain(subject), { icon: "hint" });
    const [safe = 0, content] = [answer.safe_cells?.length, [why, sentences(words)]];
    return safe
      ? { headline: plural("{count} safe cell", "{count} safe cells", safe), tone: "good", content }
      : { headline: msg("No safe cell found"), content };
  }

  /** @param {Cell} cell */
  async #explain(cell) {
    const { position } = this.#analysis;
    const { words } = /\d/.test(symbolAt(position.position, cell))
      ? { words: [plain(msg("This cell is open. To change it, type over it or choose another tool."))] }
      : ((await this.#askHint("mines/hint", { ...this.query(position), cell: String(cell) }).catch(
          this.#analysis.said.complain,
        )) ?? {});
    // The page may have been left while Python was thinking.
    if (!words || position !== this.#analysis.position || !this.#reasoning.isConnected) return;
    this.#askedAbout = cell;
    this.#redraw();
    fill(
      this.#reasoning,
      h("h2", {}, msg("Row {row}, column {column}", { row: cell[0], column: cell[1] })),
      sentences(words),
    );
    reveal(this.#reasoning);
    reveal(this.#grid.element.querySelector(".named"));
    announce(plainText(...words));
  }
}
