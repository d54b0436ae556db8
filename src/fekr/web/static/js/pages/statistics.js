// The first page's figures: records for each kind of game, and how the player is getting on.

import { address, go } from "../kit/address.js";
import { card, linkButton, table } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { duration, inline, msg, numeral } from "../kit/language.js";
import { sentence, sentences } from "../kit/prose.js";
import { puzzleNamed } from "../puzzles.js";
import { chart } from "./chart.js";

/** @import { Sentence } from "../kit/prose.js" */

/**
 * @typedef {object} Trend
 * @property {string} puzzle
 * @property {Sentence} title
 * @property {Sentence[]} words
 * @property {{ id: string, accuracy: number }[]} games
 * @property {{ theme: string }[]} missed
 */

/**
 * @typedef {object} Figures
 * @property {any[]} stats
 * @property {any[]} imported
 * @property {Record<"stats" | "imported", string>} measures The heading of each table's last column.
 * @property {Trend[]} [trends]
 * @property {Sentence | null} [unreviewed]
 */

/** @param {Figures} figures */
export function statistics({ stats, imported, measures, trends = [], unreviewed }) {
  const note = msg("Games with a hint, a solution, an undo or a restart are assisted, and set no record.");
  const shelves = [
    trends.map(trendCard),
    stats.length > 0 &&
      card(
        msg("Statistics"),
        records(msg("Statistics"), stats, measures.stats),
        h("p", { class: "small" }, note),
      ),
    imported.length > 0 &&
      card(msg("Imported games"), records(msg("Imported games"), imported, measures.imported)),
    unreviewed && sentence(unreviewed, "small"),
  ];
  return shelves.map((content) => content && h("div", { class: "shelf" }, content));
}

/** @param {{ puzzle: string, variant_name: Sentence }} game */
export function gameKind({ puzzle, variant_name }) {
  const variant = h("span", { class: "small" }, inline(variant_name));
  return h("span", { class: "kind" }, puzzleNamed(puzzle).title, " ", variant);
}

/**
 * @param {string} label
 * @param {any[]} rows
 * @param {string} measure
 */
function records(label, rows, measure) {
  const headings = [msg("Puzzle"), msg("Games"), msg("Assisted"), msg("Wins"), msg("Losses"), msg("Streak")];
  const entries = rows.map((row) => [
    gameKind(row),
    ...[row.games, row.assisted, row.wins, row.losses, row.streak, row.best_streak].map(numeral),
    row.best_seconds ? duration(row.best_seconds) : "–",
    row.measure || "–",
  ]);
  return table(label, [...headings, msg("Best streak"), msg("Best time"), measure], entries);
}

/** @param {Trend} trend */
function trendCard({ puzzle, title, words, games, missed }) {
  const label = msg("Accuracy, game by game, from 0 to 100");
  const review = (/** @type {number} */ index) => go(address(puzzle, "review", { game: games[index].id }));
  const [values, dots] = [games.map((game) => game.accuracy), games.map(() => "game")];
  const figure =
    games.length > 1 &&
    h(
      "figure",
      {},
      chart(label, values, dots, review, 100).element,
      h("figcaption", { class: "small" }, label),
    );
  const train = missed.length > 0 && linkButton(msg("Train"), address(puzzle, "train"));
  return h(
    "section",
    { class: "card stack trend" },
    h("h2", {}, inline(title)),
    figure,
    sentences(words),
    h("div", { class: "row" }, train),
  );
}
