// Lights Out's analysis: an editor, a solution to step through, and the proof when there is none.

import { address } from "../kit/address.js";
import { button, card, linkButton } from "../kit/controls.js";
import { h, range, set } from "../kit/dom.js";
import { msg, plural } from "../kit/language.js";
import { sentences } from "../kit/prose.js";
import { announce } from "../kit/remarks.js";
import { Stepper } from "../kit/stepper.js";
import { Analysis } from "../pages/analysis.js";
import { importer } from "../pages/importer.js";
import { pictureButton } from "../pictures/intake.js";
import { PicturePanes } from "../pictures/panes.js";
import { Board, lamp } from "./board.js";
import { brushFor, typed } from "./brush.js";
import { Builder } from "./builder.js";
import { allAt, hasButtonsBeside, isCustom, numberOf, targetRows, tileOf } from "./position.js";
import { queryOf, withEffects } from "./queries.js";
import { formFields, OTHER_RULES, underFields } from "./refitting.js";
import { afterSteps, answerMarks } from "./solution.js";
import { startButtons } from "./starts.js";
import { TargetSign } from "./target.js";
import { Toolbar } from "./tools.js";
import { ButtonEditor } from "./wiring.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Cell } from "../kit/prose.js" */
/** @import { Editor, Told } from "../pages/analysis.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Position } from "./position.js" */
/** @import { Read } from "./queries.js" */
/** @import { Step } from "./solution.js" */
/** @import { Tool } from "./tools.js" */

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
  #builder;
  #panes;
  #board = new Board(
    { paint: (cell, starts) => this.#paint(cell, starts), type: (cell, key) => this.#type(cell, key) },
    (number) => (this.#tool === "buttons" ? this.#buttons.choose(number) : this.#press(number)),
  );
  #stepper = new Stepper((step) => this.#showStep(step));
  #toolbar = new Toolbar(() => this.#changeTool());
  #target = new TargetSign();
  #playLink = linkButton(msg("Play this board"), "", "quiet");
  /** @type {{ answer: any, steps: Step[] } | null} */
  #solved = null;
  /** @type {Brush | undefined} */
  #brush;
  /** The latest rules for squares that had a name, from which custom ones start. */
  #named = "classic";
  /** @type {Read} */
  #read = (fields) => this.#analysis.ask("read", fields);
  query = queryOf;
  fields = formFields;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#analysis = new Analysis(puzzle, this);
    this.#buttons = new ButtonEditor(this.#analysis, () => this.#redraw());
    this.#builder = new Builder(this.#analysis, this.#board, {
      tool: () => this.#tool,
      shown: () => this.#stepped(),
      redraw: () => this.#redraw(),
    });
    this.#panes = new PicturePanes(this.#analysis, {
      rows: ({ board }) => board,
      withRows: (old, board) => ({ ...old, board }),
      symbols: ({ states }) =>
        new Map(range(states).map((state) => [`${state}`, lamp(`${state}`, states).name])),
      kept: queryOf,
      lay: (backdrop) =>
        this.#board.grid.lay(tileOf(this.#analysis.position) === "square" ? backdrop : undefined),
      swaps: true,
    });
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const clear = button(msg("Turn every light off"), () => {
      const { position } = this.#analysis;
      this.#analysis.edit({
        ...position,
        ...(this.#tool === "target" ? { target: null } : { board: allAt(position.board) }),
      });
    });
    const openPicture = (/** @type {Blob} */ file) => this.#panes.open(file);
    const paste = importer(this.#puzzle, this.#analysis, {
      openPicture,
      formats: msg(
        "A board in any two symbols, links such as A-B, Graphviz, JSON, a Flip link, a rules file or an Advent of Code line",
      ),
      example: ". # .\n# # #\n. # .",
      kept: (position) => ({ ...queryOf(position), size: position.size ?? undefined }),
    });
    const otherRules = Object.entries(OTHER_RULES).map(([value, name]) => h("option", { value }, name));
    this.#analysis.form.element.rules.append(...otherRules);
    this.#analysis.links.prepend(this.#playLink);
    await this.#analysis.open(main, {
      action: pictureButton(openPicture, { kind: "quiet", bare: true }),
      stage: this.#panes.stage(
        this.#toolbar.element,
        this.#board.element,
        this.#buttons.element,
        h("div", { class: "row foot" }, this.#builder.element, this.#stepper.element, this.#target.element),
      ),
      answer: [startButtons((options, tool) => this.#start(options, tool)), this.#panes.side],
      side: [card(msg("Board"), this.#analysis.form.element, clear), paste],
    });
    this.#panes.arrive();
  }

  get #tool() {
    return this.#toolbar.tool;
  }

  /**
   * @param {Position} position
   * @param {Query} options
   */
  async refit(position, options) {
    const editor = { shown: this.#analysis.position, named: this.#named, read: this.#read };
    return withEffects(await underFields(position, options, editor), this.#read);
  }

  /**
   * @param {Query} options
   * @param {Tool} tool
   */
  #start(options, tool) {
    const fresh = async () => {
      const position = await this.#read(options);
      this.#analysis.form.dropTyping();
      this.#toolbar.tool = tool;
      return { ...position, origin: "" };
    };
    this.#analysis.editBy(fresh).catch(this.#analysis.said.complain);
  }

  async #changeTool() {
    this.#builder.forget();
    if (this.#tool === "buttons") await this.#buttons.refresh();
    this.#redraw();
  }

  /** @param {number} number */
  #press(number) {
    const pressed = async (/** @type {Position} */ position) => {
      const { board } = await this.#read({ ...queryOf(this.#stepped()), press: String(number) });
      return { ...position, board };
    };
    this.#analysis.editBy(pressed).catch(this.#analysis.said.complain);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} starts Whether it is the first of a stroke.
   */
  #paint(cell, starts) {
    const position = this.#stepped();
    const number = numberOf(position.board, cell);
    switch (this.#tool) {
      case "add":
        return; // The builder follows a lamp that is dragged.
      case "link":
        return starts && this.#builder.link(number);
      case "remove":
        return starts && this.#builder.remove(number);
      case "press":
        return starts && !hasButtonsBeside(position) && this.#press(number);
      case "buttons":
        return this.#buttons.paint(number, starts);
      default:
        if (starts || !this.#brush) this.#brush = brushFor(this.#tool, position, cell);
        this.#analysis.edit(this.#brush(position, cell), !starts);
    }
  }

  /**
   * @param {Cell} cell
   * @param {string} key
   */
  #type(cell, key) {
    const position = typed(this.#tool, this.#stepped(), cell, key);
    if (position) this.#analysis.edit(position);
    return Boolean(position);
  }

  /** The position as far as the solution has been stepped through. An edit starts from what is on show. */
  #stepped() {
    return afterSteps(this.#analysis.position, this.#solved?.steps.slice(0, this.#stepper.step) ?? []);
  }

  /** @param {Position} position */
  draw(position) {
    this.#panes.draw(position);
    this.#builder.forget();
    this.#solved = null;
    if (!isCustom(position) && tileOf(position) === "square") this.#named = position.rules;
    const { wrap, size } = this.#analysis.form.element;
    wrap.disabled = isCustom(position) || Boolean(position.graph); // Each lists what a press reaches.
    size.disabled = formFields(position).rules === "graph";
    set(this.#playLink, { href: address(this.#puzzle.name, "play", queryOf(position)) });
    this.#stepper.reset(0, 0);
    this.#redraw();
  }

  #redraw() {
    const position = this.#stepped();
    this.#toolbar.draw(position, this.#builder.prompt);
    const tool = this.#tool;
    const board = tool === "target" ? targetRows(position) : position.board;
    this.#board.draw(this.#builder.staged({ ...position, board }), this.#marks());
    set(this.#board.grid.board, { "data-tool": tool });
    this.#target.draw(tool === "target" ? { ...position, target: null } : position);
    this.#buttons.draw(tool === "buttons");
    this.#builder.element.hidden = tool !== "add";
    this.#stepper.element.hidden = ["add", "buttons", "target"].includes(tool);
  }

  #marks() {
    if (this.#tool === "buttons") return this.#buttons.marks();
    if (this.#tool === "target") return {};
    const answer = this.#solved?.answer ?? {};
    const { buttons, cells } = answerMarks(answer, this.#stepper.step, this.#analysis.position.states);
    return { buttons, cells: new Map([...cells, ...this.#builder.marks]) };
  }

  /** @param {number} step */
  #showStep(step) {
    this.#redraw();
    if (!step) return;
    const move = this.#puzzle.nameMove(this.#solved?.answer.presses[step - 1], this.#analysis.position);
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
