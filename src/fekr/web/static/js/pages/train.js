// Drills: one position at a time, a marking with its reason, and the themes to choose from.

import { address, readQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { button, card, fold, headline, linkButton } from "../kit/controls.js";
import { desk } from "../kit/desk.js";
import { fill, h, reveal } from "../kit/dom.js";
import { inline, msg, plural } from "../kit/language.js";
import { plainText, sentence, sentences, spotlight } from "../kit/prose.js";
import { Queue } from "../kit/queue.js";
import { announce, remarks } from "../kit/remarks.js";
import { Hints } from "./hints.js";

/** @import { Sentence } from "../kit/prose.js" */
/** @import { Puzzle } from "../puzzles.js" */

/** @typedef {{ id: string, attempts: number, game: string | null, move: number | null }} Drill */
/** @typedef {{ theme: string, name: Sentence, drills: number, due: number }} Theme */
/** @typedef {{ queue: Drill[], themes: Theme[], outlook: Sentence }} Listed */

/**
 * @typedef {object} Marking
 * @property {boolean} is_right
 * @property {boolean} counts_as_right False after a hint.
 * @property {string} outcome
 * @property {Sentence[]} reason
 * @property {string} played
 * @property {string | null} better
 * @property {Sentence} comes_back
 */

/**
 * @typedef {object} Posed
 * @property {Sentence} title
 * @property {Sentence} task
 * @property {Sentence[]} instructions
 * @property {[key: string, name: string][]} choices
 * @property {any} shown
 * @property {Marking | null} marking
 * @property {Sentence[]} notices
 */

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export function show(main, puzzle) {
  return new Training(puzzle).open(main);
}

class Training {
  #puzzle;
  #theme = readQuery().theme;
  #steps = new Queue();
  /** @type {Drill[]} */
  #drills = [];
  #at = -1;
  #score = { right: 0, total: 0 };
  /** @type {string[]} To the drill on show. */
  #answers = [];
  /** @type {Posed | undefined} */
  #posed;

  #said = remarks();
  #count = h("div", { class: "row gauges" });
  #board = h("div", { class: "parts" });
  #tools = h("div", { class: "row" });
  #task = h("section", { class: "card stack task" });
  #themes = h("div", { class: "parts" });
  #rules = h("div", { class: "parts" });
  #hint = button(msg("Hint"), () => this.#hints.next(), { icon: "hint" });
  #hints = new Hints({
    ask: (signal) => this.#askHint(signal).catch(this.#said.complain),
    point: (move) => this.#table.draw(this.#posed?.shown, { advised: move }),
    play: (move) => this.#answer(move),
  });
  #table;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#table = puzzle.table();
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const listed = await this.#list();
    if (!listed) return main.append(this.#said.element);
    this.#drills = listed.queue;
    const side = [this.#said.element, this.#task, this.#hints.element, this.#themes, this.#rules];
    main.append(desk([this.#count, this.#board, this.#tools], side));
    await this.#next();
  }

  /** @returns {Promise<Listed | void>} */
  async #list() {
    const fields = { puzzle: this.#puzzle.name, theme: this.#theme };
    /** @type {Listed | void} */
    const listed = await ask("drills", fields).catch(this.#said.complain);
    if (listed) fill(this.#themes, themesCard(this.#puzzle, listed.themes, this.#theme));
    return listed;
  }

  async #next() {
    this.#hints.clear();
    this.#said.tell([]);
    [this.#answers, this.#posed] = [[], undefined];
    fill(this.#tools);
    while (!this.#posed && this.#drills[++this.#at])
      this.#posed = await this.#ask("drill").catch(this.#passOver);
    if (!this.#posed) return this.#finish();
    const isOnBoard = !this.#posed.choices.length;
    this.#table = this.#puzzle.table(isOnBoard ? (move) => this.#answer(move) : undefined);
    fill(this.#board, this.#table.element);
    const how = this.#table.handling?.(this.#posed.shown) ?? this.#puzzle.handling;
    const handling = h("p", { class: "small" }, how);
    fill(this.#rules, fold(msg("Rules"), { class: "card" }, sentences(this.#posed.instructions), handling));
    this.#draw(this.#posed);
    // The cells that the task names are marked, unless it names two sets, which would then look like one.
    const sets = new Set(this.#posed.task.map(({ cells }) => String(cells)).filter(Boolean));
    if (sets.size === 1) spotlight(this.#posed.task, "named");
    const first = isOnBoard
      ? this.#board.querySelector('[tabindex="0"]:not(.scroller)')
      : this.#tools.firstChild;
    if (this.#at > 0) /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** One drill that cannot be shown must not end the others. */
  #passOver = (/** @type {unknown} */ error) => void this.#said.complain(error);

  /** @param {string} text */
  #answer(text) {
    // While the next drill is being fetched, the old board is still on show, and a move on it is dropped.
    const at = this.#posed && this.#at;
    return this.#steps.run(async () => {
      if (at !== this.#at || this.#posed?.marking) return;
      this.#hints.clear();
      /** @type {Posed | void} */
      const posed = await this.#ask("drill", [text]).catch(this.#said.complain);
      if (!posed) return;
      this.#answers.push(text);
      this.#draw((this.#posed = posed));
      this.#said.tell(posed.notices);
      if (!posed.marking) return;
      this.#score.total++;
      this.#score.right += Number(posed.marking.counts_as_right);
      this.#list();
    });
  }

  /** @param {AbortSignal} signal */
  async #askHint(signal) {
    const advice = await this.#ask("drill-hint", [], signal);
    return this.#posed?.choices.length ? { ...advice, move: null } : advice;
  }

  /**
   * @param {string} route
   * @param {string[]} more Answers after those so far.
   * @param {AbortSignal} [signal]
   */
  #ask(route, more = [], signal) {
    const { id, game, move, attempts } = this.#drills[this.#at];
    const answers = [...this.#answers, ...more].join("\n");
    return ask(route, { puzzle: this.#puzzle.name, drill: id, game, move, attempts, answers }, signal);
  }

  /** @param {Posed} posed */
  #draw({ title, task, choices, shown, marking }) {
    const onward = button(marking ? msg("Next") : msg("Skip"), () => this.#steps.run(() => this.#next()), {
      kind: marking ? "primary" : "quiet",
      key: "onward",
    });
    const offered = choices.map(([key, name]) => button(name, () => this.#answer(key), { kind: "primary" }));
    fill(this.#tools, !marking && [...offered, this.#table.tool, this.#hint], onward);
    if (marking) {
      this.#table = this.#puzzle.table();
      fill(this.#board, this.#table.element);
      onward.focus();
    }
    const marks = marking && !choices.length ? { played: marking.played, advised: marking.better } : {};
    this.#table.draw(shown, marks);
    const count = msg("Drill {number} of {total}", { number: this.#at + 1, total: this.#drills.length });
    fill(this.#count, h("b", {}, inline(title)), h("span", {}, count), this.#table.gauge?.(shown));
    fill(this.#task, marking ? this.#marked(marking, marks.advised) : sentence(task));
    announce(marking ? `${marking.outcome} ${plainText(...marking.reason)}` : plainText(task));
    reveal(this.#task);
  }

  /**
   * @param {Marking} marking
   * @param {string | null} [better]
   */
  #marked({ is_right, outcome, reason, comes_back }, better) {
    const { game, move: number } = this.#drills[this.#at];
    const review = game && address(this.#puzzle.name, "review", { game, move: String(number) });
    const move = better && this.#puzzle.nameMove(better, this.#posed?.shown);
    return [
      headline(outcome, is_right ? "good" : "bad"),
      move && h("p", { class: "better" }, msg("Better: {move}", { move })),
      sentences(reason),
      sentence(comes_back, "small"),
      review && h("div", { class: "row" }, linkButton(msg("Review the game"), review, "quiet")),
    ];
  }

  async #finish() {
    const listed = await this.#list();
    fill(this.#count);
    fill(this.#rules);
    const score = headline(msg("Right: {right} of {total}.", this.#score));
    const outlook = listed ? sentence(listed.outlook) : null;
    fill(this.#board, h("div", { class: "welcome stack" }, this.#score.total > 0 && score, outlook));
    const again = listed?.queue.length && linkButton(msg("Go on"), location.href, "primary");
    fill(this.#tools, again || null, linkButton(msg("Play"), address(this.#puzzle.name, "play")));
    fill(this.#task, h("p", {}, msg("Each mistake in a game that you play or import becomes a drill.")));
    announce(this.#board.textContent ?? "");
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Theme[]} themes
 * @param {string} [current]
 */
function themesCard(puzzle, themes, current) {
  const entry = (
    /** @type {string} */ name,
    /** @type {number} */ due,
    /** @type {string | undefined} */ theme,
  ) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: address(puzzle.name, "train", { theme }), "aria-current": theme === current ? "page" : null },
        h("span", { class: "theme" }, name),
        due > 0 && h("span", { class: "tag" }, plural("{count} due", "{count} due", due)),
      ),
    );
  const all = entry(
    msg("All that is due"),
    themes.reduce((sum, { due }) => sum + due, 0),
    undefined,
  );
  const each = themes.map(({ name, due, theme }) => entry(inline(name), due, theme));
  return card(msg("Themes"), h("ul", { class: "games" }, all, each));
}
