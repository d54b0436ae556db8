// Mastermind's analysis: the codes left, how a guess would split them, and the repair of a wrong clue.

import { address } from "../kit/address.js";
import { button, card, linkButton } from "../kit/controls.js";
import { fill, h, reveal, set } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { UNNAMED } from "../kit/lists.js";
import { sentence, spotlight } from "../kit/prose.js";
import { Analysis } from "../pages/analysis.js";
import { importer } from "../pages/importer.js";
import { reviewFile } from "../pages/records.js";
import { readClue, withMark, writeClue } from "./clues.js";
import { Composer } from "./composer.js";
import { conflict, findings } from "./findings.js";
import { direction } from "./letters.js";
import { clueParts, fitBoard, line, namePlace, place } from "./pegs.js";
import { SplitCard } from "./split.js";

/** @import { Query } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Editor } from "../pages/analysis.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Clue, Rules } from "./clues.js" */

/** @typedef {Rules & { clues: string[], options?: Query }} Position Its `options` are those beyond the pegs. */

const BOTH = { guess: true, reply: true };

/** @type {[name: string, rules: Query][]} */
const GAMES = [
  [msg("Classic"), { preset: "classic" }],
  [msg("Wordle"), { preset: "wordle" }],
  [msg("Fallout"), { replies: "black", words: UNNAMED }],
];

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export function show(main, puzzle) {
  return new MastermindEditor(puzzle).open(main);
}

/** @implements {Editor<Position>} */
class MastermindEditor {
  #puzzle;
  /** @type {Analysis<Position>} */
  #analysis;
  #split;
  #composer = new Composer(
    (clue) => this.#enter(clue),
    (guess) => this.#split.tryGuess(guess, this.query(this.#analysis.position)),
  );
  #board = h("div", { class: "decoder scroller", role: "group", "aria-label": msg("Clues"), dir: "ltr" });
  #breaking = h("div", { class: "breaking" }, this.#board, this.#composer.tray);
  #welcome = h("div", { class: "stack small" });
  #help = h("div", { class: "stack small" });
  #playLink = linkButton(msg("Play with these rules"), "", "quiet");
  /** @type {HTMLElement | undefined} */
  #paste;
  /** The clue in the composer. Past the last one, it is a new one. */
  #edited = 0;
  /** @type {Partial<Clue>} The new clue, which outlasts edits to the others and to the rules. */
  #draft = {};
  #isDrafting = false;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#analysis = new Analysis(puzzle, this);
    this.#split = new SplitCard(this.#analysis);
  }

  /** @param {HTMLElement} main */
  open(main) {
    const clear = button(msg("Remove every clue"), () => this.#editClues(() => []));
    const games = GAMES.map(([name, rules]) =>
      linkButton(name, address(this.#puzzle.name, "analyse", rules), "chip"),
    );
    const rules = card(msg("Rules"), h("div", { class: "row" }, games), this.#analysis.form.element, clear);
    this.#paste = importer(this.#puzzle, this.#analysis, {
      formats: msg("Clues, one a line: in numbers, in colours or in words"),
      example: "",
      kept: (position) => this.query(position),
    });
    this.#analysis.links.prepend(this.#playLink);
    return this.#analysis.open(main, {
      stage: [this.#breaking],
      answer: [this.#welcome],
      side: [this.#help, this.#split.element, rules, this.#paste],
    });
  }

  /** @param {Position} position */
  query(position) {
    return this.#puzzle.position({ ...position, history: position.clues.map(readClue) }, position.options);
  }

  /**
   * Plain symbols follow the number of colours, so the form leaves them out.
   * @param {Position} position
   */
  fields(position) {
    const { colors, symbols } = position;
    const plain =
      colors < 10 ? "123456789" : colors === 10 ? "0123456789" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const isListed = Boolean(position.word_count);
    return {
      ...this.query(position),
      colors: isListed ? "" : String(colors),
      symbols: isListed || plain.startsWith(symbols) ? "" : symbols,
    };
  }

  /**
   * Rules that the clues do not fit are refused, unless those are only the example's.
   * @param {Position} position
   * @param {Query} options
   */
  refit({ clues, symbols, word_count }, options) {
    const old = word_count ? undefined : symbols;
    const under = (/** @type {string[]} */ kept) =>
      this.#analysis.ask("refit", { ...options, clues: kept.join(" "), "old-symbols": old });
    return this.#analysis.isExample ? under(clues).catch(() => under([])) : under(clues);
  }

  /** @param {(clues: string[]) => string[]} change */
  #editClues(change) {
    return this.#analysis
      .editBy((position) => this.#withClues(position, change(position.clues)))
      .catch(this.#analysis.said.complain);
  }

  /** @param {Clue} clue */
  async #enter(clue) {
    const [index, isNew] = [this.#edited, this.#isDrafting];
    const change = async (/** @type {Position} */ position) => {
      const changed = await this.#withClues(position, position.clues.toSpliced(index, 1, writeClue(clue)));
      if (isNew) [this.#draft, this.#isDrafting] = [{}, false];
      return changed;
    };
    await this.#analysis.editBy(change).catch(this.#analysis.said.complain);
  }

  /**
   * @param {Position} position
   * @param {string[]} clues
   */
  #withClues(position, clues) {
    return this.#analysis.ask("read", { ...this.query(position), clues: clues.join(" ") });
  }

  /** @param {Position} position */
  draw(position) {
    fitBoard(this.#breaking, position);
    const isFresh = position.word_count && !position.clues.length;
    fill(isFresh ? this.#help : this.#welcome);
    fill(isFresh ? this.#welcome : this.#help, help(position));
    this.#paste?.querySelector("textarea")?.setAttribute("placeholder", example(position));
    set(this.#playLink, { href: address(this.#puzzle.name, "play", this.query({ ...position, clues: [] })) });
    this.#split.forgetBest();
    this.#compose(position.clues.length);
  }

  /**
   * @param {number} index
   * @param {string} [guess] For a new clue.
   */
  #compose(index, guess) {
    const { position } = this.#analysis;
    const history = position.clues.map(readClue);
    this.#draft = guess ? { guess } : this.#isDrafting ? this.#composer.draft : this.#draft;
    [this.#edited, this.#isDrafting] = [index, index === history.length];
    const action = index < history.length ? msg("Change the clue") : msg("Add the clue");
    this.#composer.reset({ ...position, history }, BOTH, action, history[index] ?? this.#draft);
    const leave =
      index < history.length && lineButton(msg("Cancel"), "undo", () => this.#compose(history.length));
    const open = line(index + 1, "open", this.#composer.sockets, this.#composer.keys, leave);
    const lines = history.map((clue, each) => this.#clueLine(clue, each));
    fill(this.#board, lines.toSpliced(index, 1, open));
    reveal(open);
  }

  /**
   * @param {Clue} clue
   * @param {number} index
   */
  #clueLine(clue, index) {
    const number = index + 1;
    const edit = () => {
      this.#compose(index);
      this.#composer.focus();
    };
    const buttons = [
      lineButton(msg("Edit clue {number}", { number }), "edit", edit),
      lineButton(msg("Remove clue {number}", { number }), "cross", () =>
        this.#editClues((all) => all.toSpliced(index, 1)),
      ),
    ];
    const parts = clue.marks
      ? this.#markable(clue, clue.marks, index)
      : clueParts(this.#analysis.position, clue).map((part) => set(part, { onclick: edit }));
    return line(number, "", parts, h("span", { class: "actions" }, buttons));
  }

  /**
   * Tiles whose marks can still be tapped. Any marks make a clue, so this edit need not wait for Python.
   * @param {Clue} clue
   * @param {string} marks
   * @param {number} index
   */
  #markable({ guess }, marks, index) {
    const { position } = this.#analysis;
    const tiles = [...guess].map((symbol, peg) => {
      const clues = position.clues.with(index, writeClue({ guess, marks: withMark(marks, peg) }));
      return place(position, symbol, marks[peg], {
        "aria-label": namePlace(position, peg, symbol, marks[peg]),
        "data-key": `mark-${index}-${peg}`,
        onclick: (/** @type {MouseEvent} */ { detail }) => {
          this.#analysis.edit({ ...position, clues });
          if (detail > 0) this.#composer.focus(); // Or the next Enter would change this mark again.
        },
      });
    });
    return h("span", { class: "code", role: "group", "aria-label": guess, dir: direction(position) }, tiles);
  }

  /** @param {any} solved */
  tell(solved) {
    const { answer } = solved;
    const { position } = this.#analysis;
    this.#split.showBest(answer.consistent ? answer.split : null);
    spotlight([{ cells: [], clues: answer.conflict ?? [] }], "named");
    const repair = (/** @type {number} */ index, /** @type {Clue} */ clue) =>
      this.#editClues((all) => all.with(index, writeClue(clue)));
    const pick = (/** @type {string} */ guess) => {
      this.#compose(this.#analysis.position.clues.length, guess);
      this.#composer.focus();
    };
    const told = answer.consistent
      ? findings(position, solved, pick, () => this.#review())
      : conflict(position, solved, repair);
    // Such as that a guess is not in the list, which may be a slip of the finger.
    const assumed = solved.notices.map((/** @type {Sentence} */ spans) => sentence(spans, "small"));
    return { ...told, content: [assumed, told.content].flat(2) };
  }

  /** As a game that was played somewhere else. */
  #review() {
    const { position, said } = this.#analysis;
    return reviewFile(new Blob([position.clues.join("\n")]), this.query(position)).catch(said.complain);
  }
}

/** @param {Rules} rules */
function help({ word_count, replies }) {
  if (!word_count)
    return msg("Enter a guess to see how it splits the codes. Add its reply to make it a clue.");
  return replies === "by-peg"
    ? msg(
        "Type each word that you played, and tap its tiles until they match your game. Or paste the words with their coloured squares.",
      )
    : msg("Enter a word to see what it would cost. Add its reply to make it a clue.");
}

/**
 * A paste that these rules take.
 * @param {Rules} rules
 */
function example({ replies = "pegs", short_list: [word] = [], symbols, pegs }) {
  return {
    pegs: msg("red red green blue: 1 black, 1 white\nyellow green green orange: no pegs"),
    black: `${word ?? [...symbols][0].repeat(pegs)} = 0`,
    "by-peg": "crane ⬛🟨⬛⬛🟩\nrouse 🟨⬛⬛🟩🟩",
  }[replies];
}

/**
 * @param {string} label
 * @param {IconName} icon
 * @param {() => unknown} action
 */
function lineButton(label, icon, action) {
  return button(label, action, { kind: "quiet chip", icon, bare: true, key: label });
}
