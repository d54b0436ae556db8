// Playing any puzzle: the board, the clock, undo and redo, hints, and the way to a new game.

import { address } from "../kit/address.js";
import { button, card, enable, fillForm, fold, form, linkButton, optionField } from "../kit/controls.js";
import { desk, linkCopier } from "../kit/desk.js";
import { fill, h, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { onKey } from "../kit/keys.js";
import { duration, inline, msg, plural } from "../kit/language.js";
import { sentences } from "../kit/prose.js";
import { announce, remarks } from "../kit/remarks.js";
import { Game } from "./game.js";
import { Hints } from "./hints.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { GameState } from "./game.js" */

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export async function show(main, puzzle) {
  const said = remarks();
  const game = await Game.open(puzzle.name).catch(said.complain);
  if (!game) return main.append(desk(said.element, newGames(puzzle, {})));
  if (game.state.puzzle !== puzzle.name)
    return location.replace(`/${game.state.puzzle}/play${location.search}`);

  const play = (/** @type {string} */ move) => act("move", move);
  const table = puzzle.table(play);
  const clock = ticking();
  const gauges = h("div", { class: "row gauges" });
  const outcome = h("section", { class: "card stack outcome" });
  const hints = new Hints({
    ask: (signal) => game.hint(signal).catch(refused),
    point: (move) => table.draw(game.state.shown, { advised: move }),
    play(move) {
      hint.focus(); // The hint's own button is about to go.
      play(move);
    },
  });
  const undo = button(msg("Undo"), () => act("undo"), { icon: "undo", bare: true });
  const redo = button(msg("Redo"), () => act("redo"), { icon: "redo", bare: true });
  const restart = button(msg("Restart"), () => act("restart"), { icon: "restart", bare: true });
  const hint = button(msg("Hint"), () => hints.next(), { icon: "hint" });
  const analysis = linkButton(msg("Analyse this position"), "", "quiet");
  const sharing = game.freshAddress && linkCopier(() => game.freshAddress ?? "");

  /**
   * @param {"move" | "undo" | "redo" | "restart"} action
   * @param {string} [move]
   */
  const act = async (action, move) => {
    hints.clear();
    try {
      await game.act(action, move);
    } catch (error) {
      return refused(error);
    }
    draw();
    said.tell(game.state.notices);
    announce(`${puzzle.report(game.state.shown)} ${result(game.state)}`);
    if (game.state.status !== "playing") outcome.scrollIntoView({ block: "nearest" });
  };

  /** @param {unknown} error It may have brought a newer game, from another tab. */
  const refused = (error) => {
    draw();
    said.complain(error);
  };

  const draw = () => {
    const { state } = game;
    table.draw(state.shown);
    clock.follow(state);
    const moves = h("span", {}, plural("{count} move", "{count} moves", state.move_count));
    fill(gauges, clock.element, moves, table.gauge?.(state.shown));
    fill(outcome, state.status !== "playing" && ending(puzzle, state));
    enable(undo, state.move_count > 0);
    enable(redo, state.can_redo);
    enable(restart, state.move_count > 0);
    enable(hint, state.status === "playing");
    set(analysis, { href: address(puzzle.name, "analyse", puzzle.position(state.shown)) });
  };

  /** @type {Record<string, HTMLElement>} */
  const shortcuts = { "ctrl+z": undo, "ctrl+y": redo, "?": hint, "؟": hint };
  onKey((key, event) => {
    const control = key === "ctrl+z" && event.shiftKey ? redo : shortcuts[key];
    control?.click();
    return Boolean(control);
  });

  draw();
  said.tell(game.state.notices);
  main.append(
    desk(
      [
        gauges,
        table.element,
        h("div", { class: "row" }, undo, redo, restart, table.tool, hint),
        said.element,
      ],
      [
        outcome,
        hints.element,
        newGames(puzzle, game.state.options),
        rules(puzzle, game.state),
        h("div", { class: "row" }, puzzle.pages.includes("analyse") && analysis, sharing),
      ],
    ),
  );
}

/** The server keeps the time; between moves, the page only counts on from what it was last told. */
function ticking() {
  const figure = h("span");
  let read = () => 0;
  const tick = () => (figure.textContent = duration(read()));
  setInterval(tick, 250);

  /** @type {GameState | undefined} */
  let followed;
  return {
    element: h("span", { class: "row", role: "timer", "aria-label": msg("Time") }, icon("clock"), figure),
    /** @param {GameState} state */
    follow(state) {
      if (state === followed) return;
      const told = Date.now();
      followed = state;
      read = () => state.seconds + (state.status === "playing" ? (Date.now() - told) / 1000 : 0);
      tick();
    },
  };
}

/** @param {GameState} state */
function result({ status }) {
  return { playing: "", won: msg("You won!"), lost: msg("You lost.") }[status];
}

/**
 * @param {Puzzle} puzzle
 * @param {GameState} state
 */
function ending(puzzle, state) {
  const isWon = state.status === "won";
  const time = duration(state.seconds);
  return [
    h("h2", { class: `headline ${isWon ? "good" : "bad"}` }, icon(isWon ? "check" : "cross"), result(state)),
    h("p", {}, plural("{count} move in {time}.", "{count} moves in {time}.", state.move_count, { time })),
    state.assisted && h("p", { class: "small" }, msg("This game was assisted, so it sets no record.")),
    h(
      "div",
      { class: "row" },
      linkButton(msg("Review the game"), address(puzzle.name, "review", { game: state.id }), "primary"),
      linkButton(msg("Play another"), address(puzzle.name, "play", state.options)),
    ),
  ];
}

/**
 * @param {Puzzle} puzzle
 * @param {GameState} state
 */
function rules(puzzle, state) {
  const handling = h(
    "p",
    { class: "small" },
    puzzle.handling,
    " ",
    msg("Ctrl+Z undoes, Ctrl+Y redoes, and ? gives a hint."),
  );
  return fold(msg("Rules"), { class: "card", open: true }, sentences(state.instructions), handling);
}

/**
 * @param {Puzzle} puzzle
 * @param {Query} current
 */
function newGames(puzzle, current) {
  const presets = puzzle.presets.map(({ label, options }) =>
    linkButton(inline(label), address(puzzle.name, "play", options), "chip"),
  );
  const custom = form(
    puzzle.forms.play.map(optionField),
    (options) => location.assign(address(puzzle.name, "play", options)),
    msg("Start"),
  );
  return card(
    msg("New game"),
    h("div", { class: "row" }, presets),
    fold(msg("Custom"), {}, fillForm(custom, current)),
  );
}
