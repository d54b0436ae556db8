// The first page: the puzzles, the games in progress, the games to review, and the statistics.

import { address } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { card, linkButton, table } from "../kit/controls.js";
import { h, set } from "../kit/dom.js";
import { duration, inline, language, msg, plural } from "../kit/language.js";
import { remarks } from "../kit/remarks.js";
import { puzzleNamed, PUZZLES } from "../puzzles.js";

/** @import { Sentence } from "../kit/prose.js" */
/** @import { Puzzle } from "../puzzles.js" */

/** @typedef {{ id: string, puzzle: string, variant_name: Sentence, status: string, move_count: number, began: string }} Summary */

const DATES = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", numberingSystem: "latn" });

/** @param {HTMLElement} main */
export async function show(main) {
  const said = remarks();
  const welcome = h(
    "div",
    { class: "welcome stack" },
    h("h1", {}, msg("Three puzzles, and a reason for every move")),
    h(
      "p",
      { class: "muted" },
      msg("Play, ask for a hint, analyse any position, and see where a game was won or lost."),
    ),
  );
  main.append(welcome, h("div", { class: "shelf" }, PUZZLES.map(invitation)), said.element);

  const saved = await ask("overview", {}).catch(said.complain);
  if (!saved?.stats.length) return;
  const playing = saved.playing.length > 0 && card(msg("Games in progress"), gameList(saved.playing, "play"));
  const finished =
    saved.finished.length > 0 && card(msg("Games to review"), gameList(saved.finished, "review"));
  main.append(
    h("div", { class: "shelf" }, playing, finished),
    h("div", { class: "shelf" }, statistics(saved.stats)),
  );
}

/** @param {Puzzle} puzzle */
function invitation(puzzle) {
  const play = address(puzzle.name, "play");
  const emblem = h(
    "a",
    { class: "emblem", href: play, tabindex: -1, "aria-hidden": true },
    set(puzzle.emblem(), { inert: true }),
  );
  return h(
    "section",
    { class: "card stack invitation" },
    emblem,
    h("h2", { class: "headline" }, puzzle.title),
    h("p", { class: "muted" }, puzzle.summary),
    h(
      "div",
      { class: "row" },
      linkButton(msg("Play"), play, "primary"),
      puzzle.pages.includes("analyse") && linkButton(msg("Analyse"), address(puzzle.name, "analyse")),
    ),
  );
}

/**
 * @param {Summary[]} games
 * @param {"play" | "review"} page
 */
function gameList(games, page) {
  /** @type {Record<string, string>} */
  const results = { won: msg("won"), lost: msg("lost") };
  const link = (/** @type {Summary} */ game) =>
    h(
      "a",
      { href: address(game.puzzle, page, { game: game.id }) },
      kind(game),
      game.status in results && h("span", { class: `tag ${game.status}` }, results[game.status]),
      h("span", { class: "small" }, plural("{count} move", "{count} moves", game.move_count)),
      h("span", { class: "small" }, DATES.format(new Date(game.began))),
    );
  return h(
    "ul",
    { class: "games" },
    games.map((game) => h("li", {}, link(game))),
  );
}

/** @param {any[]} rows */
function statistics(rows) {
  const headings = [msg("Puzzle"), msg("Games"), msg("Assisted"), msg("Wins"), msg("Losses"), msg("Streak")];
  headings.push(msg("Best streak"), msg("Best time"), msg("Moves / optimum"));
  const entries = rows.map((row) => [
    kind(row),
    ...[row.games, row.assisted, row.wins, row.losses, row.streak, row.best_streak],
    row.best_seconds ? duration(row.best_seconds) : "–",
    row.moves_per_optimum?.toFixed(2) ?? "–",
  ]);
  const note = msg("Games with a hint, a solution, an undo or a restart are assisted, and set no record.");
  return card(
    msg("Statistics"),
    table(msg("Statistics"), headings, entries),
    h("p", { class: "small" }, note),
  );
}

/** @param {{ puzzle: string, variant_name: Sentence }} game */
function kind({ puzzle, variant_name }) {
  const variant = h("span", { class: "small" }, inline(variant_name));
  return h("span", { class: "kind" }, puzzleNamed(puzzle).title, " ", variant);
}
