// Lights Out's analysis: an editor, a solution to step through, and the proof when there is none.

import { address } from "../kit/address.js";
import { button, card, choice, linkButton } from "../kit/controls.js";
import { fill, h, range, set } from "../kit/dom.js";
import { symbolAt } from "../kit/grid.js";
import { msg, plural } from "../kit/language.js";
import { sentences } from "../kit/prose.js";
import { announce } from "../kit/remarks.js";
import { Stepper } from "../kit/stepper.js";
import { Analysis } from "../pages/analysis.js";
import { importer } from "../pages/importer.js";
import { pictureButton } from "../pictures/intake.js";
import { PicturePanes } from "../pictures/panes.js";
import { Board, HOLE, lamp } from "./board.js";
import { cleared, isCustom, painted, underOptions } from "./edits.js";
import { afterSteps, answerMarks } from "./solution.js";
import { ButtonEditor } from "./wiring.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Cell } from "../kit/prose.js" */
/** @import { Editor, Told } from "../pages/analysis.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Position } from "./board.js" */
/** @import { Step } from "./solution.js" */

/** @typedef {"board" | "press" | "holes" | "target" | "buttons"} Tool */

/** @type {Record<Tool, [name: string, help: string]>} */
const TOOLS = {
  board: [msg("Lights"), msg("Click or drag to change lights, or type digits.")],
  press: [msg("Press"), msg("Click a cell to press it, as in a game.")],
  holes: [msg("Holes"), msg("Click or drag to make holes, or to fill them.")],
  target: [msg("Target"), msg("Draw the board that you want to reach.")],
  buttons: [msg("Buttons"), msg("Choose a button, then click the cells that it changes.")],
};

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export function show(main, puzzle) {
  return new LightsEditor(puzzle).open(main);
}

/** @implements {Editor<Position>} */
class LightsEditor {
  #puzzle;
  /** @type {Analysis<Position>} */
  #analysis;
  #buttons;
  #panes;
  #board = new Board(
    { paint: (cell, starts) => this.#paint(cell, starts), type: (cell, key) => this.#type(cell, key) },
    (number) => (this.#tool === "buttons" ? this.#buttons.choose(number) : this.#press(number)),
  );
  #stepper = new Stepper((step) => this.#showStep(step));
  #help = h("p", { class: "small" });
  #playLink = linkButton(msg("Play this board"), "", "quiet");
  /** @type {{ answer: any, steps: Step[] } | null} */
  #solved = null;
  /** @type {Tool} */
  #tool = "board";
  #brush = "";
  /** The latest rules that had a name, from which custom ones start. */
  #named = "classic";

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#analysis = new Analysis(puzzle, this);
    this.#buttons = new ButtonEditor(this.#analysis, () => this.#redraw());
    this.#panes = new PicturePanes(this.#analysis, {
      rows: ({ board }) => board,
      withRows: (old, board) => ({ ...old, board }),
      symbols: ({ states }) =>
        new Map(range(states).map((state) => [`${state}`, lamp(`${state}`, states).name])),
      kept: (position) => this.query(position),
      lay: (backdrop) => this.#board.lay(backdrop),
      swaps: true,
    });
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const names = Object.entries(TOOLS).map(
      ([value, [name]]) => /** @type {[Tool, string]} */ ([value, name]),
    );
    const clear = button(msg("Turn every light off"), () => {
      const { position } = this.#analysis;
      this.#analysis.edit({
        ...position,
        ...(this.#tool === "target" ? { target: null } : { board: cleared(position.board) }),
      });
    });
    const tools = choice(msg("Tool"), names, this.#tool, async (chosen) => {
      this.#tool = chosen;
      if (this.#tool === "buttons") await this.#buttons.refresh();
      this.#redraw();
    });
    const openPicture = (/** @type {Blob} */ file) => this.#panes.open(file);
    const paste = importer(this.#puzzle, this.#analysis, {
      openPicture,
      formats: msg("A board in any two symbols, JSON, a Flip link or a rules file"),
      example: ". # .\n# # #\n. # .",
      kept: (position) => ({ ...this.query(position), size: this.fields(position).size }),
    });
    this.#analysis.form.element.rules.append(h("option", { value: "custom" }, msg("Custom")));
    this.#analysis.links.prepend(this.#playLink);
    await this.#analysis.open(main, {
      action: pictureButton(openPicture, { kind: "quiet", bare: true }),
      stage: this.#panes.stage(tools, this.#board.element, this.#buttons.element, this.#stepper.element),
      answer: [this.#panes.side],
      side: [this.#help, card(msg("Board"), this.#analysis.form.element, clear), paste],
    });
    this.#panes.arrive();
  }

  /** @param {Position} position */
  query(position) {
    return this.#puzzle.position(position);
  }

  /** @param {Position} position */
  fields(position) {
    return {
      ...this.query(position),
      size: `${position.board.length}x${position.board[0].length}`,
      rules: isCustom(position) ? "custom" : position.rules,
      states: String(position.states),
    };
  }

  /**
   * @param {Position} position
   * @param {Query} options
   */
  async refit(position, options) {
    const emptyUnder = (/** @type {Query} */ given) => this.#analysis.ask("read", given);
    return this.#completed(await underOptions(position, options, this.#named, emptyUnder));
  }

  /**
   * With what only Python knows of it.
   * @param {Position} position
   * @param {number} [press] After this press.
   * @returns {Promise<Position>}
   */
  #completed(position, press) {
    return this.#analysis.ask("read", { ...this.query(position), press: press?.toString() });
  }

  /** @param {number} number */
  #press(number) {
    this.#analysis.editBy(() => this.#completed(this.#stepped(), number)).catch(this.#analysis.said.complain);
  }

  /**
   * The first cell of a stroke decides what the rest of it paints.
   * @param {Cell} cell
   * @param {boolean} starts
   */
  #paint(cell, starts) {
    const number = this.#board.numberOf(cell);
    if (this.#tool === "buttons") this.#buttons.paint(number, starts);
    else if (this.#tool !== "press") this.#paintLight(cell, starts);
    else if (starts && this.#analysis.position.buttons_are_cells) this.#press(number);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} starts
   */
  #paintLight(cell, starts) {
    const symbol = symbolAt(this.#shownRows(), cell);
    const { states } = this.#analysis.position;
    const following =
      symbol === HOLE ? "0" : this.#tool === "holes" ? HOLE : String((Number(symbol) + 1) % states);
    if (starts) this.#brush = following;
    if (this.#tool !== "holes" || (symbol === HOLE) !== (this.#brush === HOLE))
      this.#put(cell, this.#brush, !starts);
  }

  /**
   * @param {Cell} cell
   * @param {string} key
   */
  #type(cell, key) {
    const symbol = { x: "1", o: "0" }[key] ?? key;
    const isSymbol =
      symbol === HOLE || (/^\d$/.test(symbol) && Number(symbol) < this.#analysis.position.states);
    if (isSymbol) this.#put(cell, symbol);
    return isSymbol;
  }

  /**
   * @param {Cell} cell
   * @param {string} symbol
   */
  #put(cell, symbol, continues = false) {
    const layer = this.#tool === "target" ? "target" : "board";
    this.#analysis.edit(painted(this.#stepped(), layer, cell, symbol), continues);
  }

  /** The position as far as the solution has been stepped through. An edit starts from what is on show. */
  #stepped() {
    return afterSteps(this.#analysis.position, this.#solved?.steps.slice(0, this.#stepper.step) ?? []);
  }

  #shownRows() {
    const { position } = this.#analysis;
    return this.#tool === "target" ? (position.target ?? cleared(position.board)) : this.#stepped().board;
  }

  /** @param {Position} position */
  draw(position) {
    this.#panes.draw(position);
    this.#solved = null;
    if (!isCustom(position)) this.#named = position.rules;
    this.#analysis.form.element.wrap.disabled = isCustom(position); // A table says for itself what a press reaches.
    set(this.#playLink, { href: address(this.#puzzle.name, "play", this.query(position)) });
    this.#stepper.reset(0, 0);
    this.#redraw();
  }

  #redraw() {
    const { position } = this.#analysis;
    this.#buttons.draw(this.#tool === "buttons");
    const target = this.#tool === "target" ? null : position.target;
    this.#board.draw({ ...position, board: this.#shownRows(), target }, this.#marks());
    this.#stepper.element.hidden = this.#tool === "buttons" || this.#tool === "target";
    fill(this.#help, TOOLS[this.#tool][1]);
  }

  #marks() {
    if (this.#tool === "buttons") return this.#buttons.marks();
    if (this.#tool === "target" || !this.#solved) return {};
    return answerMarks(this.#solved.answer, this.#stepper.step, this.#analysis.position.states);
  }

  /** @param {number} step */
  #showStep(step) {
    this.#redraw();
    if (!step) return;
    const move = this.#puzzle.nameMove(this.#solved?.answer.presses[step - 1]);
    announce(`${move}. ${this.#puzzle.report(this.#stepped())}`);
  }

  /**
   * @param {any} result
   * @returns {Told}
   */
  tell(result) {
    const { answer, words, steps } = (this.#solved = result);
    this.#stepper.reset(0, steps.length);
    this.#redraw();
    if (answer.solvable) {
      const headline = plural("{count} press", "{count} presses", answer.presses.length);
      return { headline, tone: "good", content: sentences(words) };
    }
    const repair = () => this.#analysis.edit({ ...this.#analysis.position, board: answer.repair.board });
    const content = [sentences(words), answer.repair && button(msg("Make this change"), repair)];
    return { headline: msg("No solution"), tone: "bad", content };
  }
}
