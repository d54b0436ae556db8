// Mastermind's analysis: the codes left, how a guess would split them, and the repair of a wrong clue.

import { button, card, fold } from "../kit/controls.js";
import { fill, h, reveal, set } from "../kit/dom.js";
import { leftToRight, msg, plural } from "../kit/language.js";
import { sentence, sentences, spotlight } from "../kit/prose.js";
import { Analysis } from "../pages/analysis.js";
import { importer } from "../pages/importer.js";
import { reviewFile } from "../pages/records.js";
import { Composer } from "./composer.js";
import { code, keys, line, readClue, writeClue } from "./pegs.js";
import { SplitCard } from "./split.js";

/** @import { Query } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Editor, Told } from "../pages/analysis.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Clue, Rules } from "./pegs.js" */

/** @typedef {Rules & { clues: string[] }} Position */

const BOTH = { guess: true, reply: true };
const OFFERS_UNFOLDED = 12;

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
    const help = h(
      "p",
      { class: "small" },
      msg("Enter a guess to see how it splits the codes. Add its reply to make it a clue."),
    );
    const paste = importer(this.#puzzle, this.#analysis, {
      formats: msg("Clues, one a line: in numbers, in colours or in words"),
      example: msg("red red green blue: 1 black, 1 white\nyellow green green orange: no pegs"),
      kept: (position) => this.query(position),
    });
    return this.#analysis.open(main, {
      stage: [h("div", { class: "breaking" }, this.#board, this.#composer.tray)],
      side: [help, this.#split.element, card(msg("Rules"), this.#analysis.form.element, clear), paste],
    });
  }

  /** @param {Position} position */
  query(position) {
    return this.#puzzle.position({ ...position, history: position.clues.map(readClue) });
  }

  /**
   * Plain symbols follow the number of colours, so the form leaves them out.
   * @param {Position} position
   */
  fields(position) {
    const { colors, symbols } = position;
    const plain =
      colors < 10 ? "123456789" : colors === 10 ? "0123456789" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    return {
      ...this.query(position),
      colors: String(colors),
      symbols: plain.startsWith(symbols) ? "" : symbols,
    };
  }

  /**
   * Rules that the clues do not fit are refused, unless those are only the example's.
   * @param {Position} position
   * @param {Query} options
   */
  refit({ clues, symbols }, options) {
    const under = (/** @type {string[]} */ kept) =>
      this.#analysis.ask("refit", { ...options, clues: kept.join(" "), "old-symbols": symbols });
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
    this.#composer.reset(position, BOTH, action, history[index] ?? this.#draft);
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
    const { position } = this.#analysis;
    const pegs = [code(position, clue.guess), keys(position, clue)].map((part) =>
      set(part, { onclick: edit }),
    );
    return line(number, "", pegs, h("span", { class: "actions" }, buttons));
  }

  /**
   * @param {{ answer: any, words: Sentence[], offers: Sentence[] }} solved
   * @returns {Told}
   */
  tell({ answer, words, offers }) {
    this.#split.showBest(answer.consistent ? answer.split : null);
    spotlight([{ cells: [], clues: answer.conflict ?? [] }], "named");
    if (!answer.consistent) {
      const all = offers.map((offer, index) => this.#repair(offer, answer.repairs[index]));
      const [first, rest] = [all.slice(0, OFFERS_UNFOLDED), all.slice(OFFERS_UNFOLDED)];
      const more =
        rest.length > 0 &&
        fold(plural("{count} more correction", "{count} more corrections", rest.length), {}, rest);
      return { headline: msg("The clues conflict"), tone: "bad", content: [sentences(words), first, more] };
    }
    const pick = (/** @type {string} */ guess) => {
      this.#compose(this.#analysis.position.clues.length, guess);
      this.#composer.focus();
    };
    const candidates = answer.candidates.map((/** @type {string} */ candidate) =>
      button(leftToRight(candidate), () => pick(candidate), { kind: "chip" }),
    );
    const more = answer.remaining - candidates.length;
    const content = [
      sentences(words.slice(1)),
      h(
        "div",
        { class: "row spread" },
        code(this.#analysis.position, answer.guess),
        button(msg("Use this guess"), () => pick(answer.guess), { kind: "primary" }),
      ),
      fold(
        msg("The codes left"),
        { open: answer.remaining <= 24 },
        h("div", { class: "row candidates" }, candidates),
        more > 0 && h("p", { class: "small" }, plural("and {count} more", "and {count} more", more)),
      ),
      this.#analysis.position.clues.length > 0 &&
        h(
          "div",
          { class: "row" },
          button(msg("Review these guesses"), () => this.#review(), { kind: "quiet" }),
        ),
    ];
    return { headline: plural("{count} code left", "{count} codes left", answer.remaining), content };
  }

  /** As a game that was played somewhere else. */
  #review() {
    const { position, said } = this.#analysis;
    return reviewFile(new Blob([position.clues.join("\n")]), this.query(position)).catch(said.complain);
  }

  /**
   * @param {Sentence} offer
   * @param {{ clue: number, black: number, white: number }} repaired
   */
  #repair(offer, { clue, black, white }) {
    const apply = () =>
      this.#editClues((all) => all.with(clue - 1, writeClue({ ...readClue(all[clue - 1]), black, white })));
    return h("div", { class: "offer" }, sentence(offer), button(msg("Correct it"), apply, { kind: "chip" }));
  }
}

/**
 * @param {string} label
 * @param {IconName} icon
 * @param {() => unknown} action
 */
function lineButton(label, icon, action) {
  return button(label, action, { kind: "quiet chip", icon, bare: true, key: label });
}
