// Playing any puzzle: the board, the clock, undo and redo, hints, and the way to a new game.

import { address, freshSeed, go, readQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { button, card, enable, fold, headline, linkButton } from "../kit/controls.js";
import { desk, linkCopier } from "../kit/desk.js";
import { fill, h, reveal, set } from "../kit/dom.js";
import { Form, optionField } from "../kit/forms.js";
import { icon } from "../kit/icons.js";
import { onKey } from "../kit/keys.js";
import { duration, inline, msg, plural } from "../kit/language.js";
import { plain, sentence, sentences } from "../kit/prose.js";
import { announce, remarks } from "../kit/remarks.js";
import { undoButtons } from "../kit/timeline.js";
import { onLeaving } from "../kit/visit.js";
import { handOver, hearPastes, recognise } from "../pictures/intake.js";
import { isPicture, Picture } from "../pictures/picture.js";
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
  if (!game) return main.append(desk(said.element, newGames(puzzle, readQuery(), true)));
  if (game.state.puzzle !== puzzle.name)
    return go(address(game.state.puzzle, "play", readQuery()), { replace: true });

  const play = (/** @type {string} */ move) => act("move", move);
  const table = puzzle.table(play);
  const clock = ticking(game);
  const variant = h("b", {}, inline(game.state.variant_name));
  const unsaved = h("div", { class: "stack" });
  const gauges = h("div", { class: "row gauges" });
  const outcome = h("section", { class: "card stack outcome" });
  const hints = new Hints({
    ask: (signal) => game.hint(signal).catch(said.complain).finally(draw),
    point: (move) => table.draw(game.state.shown, { advised: move }),
    play(move) {
      hint.focus(); // The hint's own button is about to go.
      play(move);
    },
  });
  const [undo, redo] = undoButtons(
    () => act("undo"),
    () => act("redo"),
  );
  const restart = button(msg("Restart"), () => act("restart"), { icon: "restart", kind: "quiet" });
  const hint = button(msg("Hint"), () => hints.next(), { icon: "hint" });
  const analysis = linkButton(msg("Analyse this position"), "", "quiet");
  const sharing = game.deal && linkCopier(() => game.deal ?? "");

  /**
   * @param {"move" | "undo" | "redo" | "restart"} action
   * @param {string} [move]
   */
  const act = async (action, move) => {
    hints.clear();
    try {
      await game.act(action, move);
    } catch (error) {
      draw(); // The refusal may have brought a newer game, from another tab.
      return said.complain(error);
    }
    draw();
    if (action === "restart") said.tell([...notices(), plain(msg("Undo brings the moves back."))]);
    else said.tell(notices());
    announce(`${puzzle.report(game.state.shown)} ${result(game.state)}`);
    if (game.state.status !== "playing") reveal(outcome);
  };

  /** All but the notice that the game is not being saved, which is on show in `unsaved`. */
  const notices = () =>
    game.state.notices.filter((notice) => JSON.stringify(notice) !== JSON.stringify(game.state.not_saved));

  const draw = () => {
    const { state } = game;
    table.draw(state.shown);
    const moves = h("span", {}, plural("{count} move", "{count} moves", state.move_count));
    fill(gauges, variant, clock(), moves, table.gauge?.(state.shown));
    fill(unsaved, state.not_saved && sentence(state.not_saved, "remark bad"));
    fill(outcome, state.status !== "playing" && ending(puzzle, state));
    enable(undo, state.can_undo);
    enable(redo, state.can_redo);
    enable(restart, state.move_count > 0);
    enable(hint, state.status === "playing");
    const analysed = state.status === "playing" ? state.id : undefined;
    const position = puzzle.position(state.shown, state.options);
    set(analysis, { href: address(puzzle.name, "analyse", { ...position, analysed }) });
  };

  hearPastes(async (content) => {
    if (typeof content === "string" || !(await isPicture(content))) return;
    await Picture.open(content)
      .then(recognise)
      .then((found) => handOver(...found), said.complain);
  });

  onKey((key) => {
    const asks = key === "?" || key === "؟";
    if (asks) hint.click();
    return asks;
  });

  const links = h("div", { class: "row" }, restart, puzzle.pages.includes("analyse") && analysis, sharing);
  main.append(
    desk(
      [gauges, table.element, h("div", { class: "row" }, undo, redo, table.tool, hint)],
      [
        said.element,
        outcome,
        hints.element,
        unsaved,
        newGames(puzzle, game.state.options),
        links,
        rules(game.state, table.handling?.(game.state.shown) ?? puzzle.handling),
      ],
    ),
  );
  draw();
  said.tell(notices());
}

/**
 * @param {Game} game
 * @returns {() => HTMLElement} The clock, up to date.
 */
function ticking(game) {
  const figure = h("span");
  const element = h(
    "span",
    { class: "row", role: "timer", "aria-label": msg("Time") },
    icon("clock"),
    figure,
  );
  const tick = () => {
    if (figure.textContent !== duration(game.seconds)) fill(figure, duration(game.seconds));
    return element;
  };
  const timer = setInterval(tick, 250);
  onLeaving(() => clearInterval(timer));
  return tick;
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
  const time = duration(state.seconds);
  return [
    headline(result(state), state.status === "won" ? "good" : "bad"),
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
 * @param {GameState} state
 * @param {string} how To make a move.
 */
function rules(state, how) {
  const handling = h(
    "p",
    { class: "small" },
    how,
    " ",
    msg("Ctrl+Z undoes, Ctrl+Y redoes, and ? gives a hint."),
  );
  return fold(msg("Rules"), { class: "card", open: true }, sentences(state.instructions), handling);
}

/**
 * @param {Puzzle} puzzle
 * @param {Query} current
 * @param {boolean} [isRefused] Then the form is open, so that it can be mended.
 */
function newGames(puzzle, current, isRefused = false) {
  const presets = puzzle.presets.map(({ label, options }) =>
    linkButton(inline(label), address(puzzle.name, "play", options), "chip"),
  );
  const start = async (/** @type {Query} */ given) => {
    const options = { ...given, seed: freshSeed() };
    await ask("deal", { ...options, puzzle: puzzle.name }); // A refusal must not cost the game on show.
    go(address(puzzle.name, "play", options));
  };
  const custom = new Form(puzzle.forms.play.map(optionField), start, { action: msg("Start") });
  custom.show(current);
  return card(
    msg("New game"),
    h("div", { class: "row" }, presets),
    fold(msg("Custom"), { open: isRefused }, custom.element),
  );
}
