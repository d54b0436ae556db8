// The first page: the puzzles, the games in progress, the games to review, and the statistics.

import { address } from "../kit/address.js";
import { ask, askLatest } from "../kit/api.js";
import { button, card, headline, linkButton } from "../kit/controls.js";
import { fill, h, set } from "../kit/dom.js";
import { language, msg, numeral, plural } from "../kit/language.js";
import { remarks } from "../kit/remarks.js";
import { frontDoor } from "../pictures/front-door.js";
import { PUZZLES } from "../puzzles.js";
import { recordButton, recordsCard } from "./records.js";
import { gameKind, statistics } from "./statistics.js";

/** @import { Sentence } from "../kit/prose.js" */
/** @import { Puzzle } from "../puzzles.js" */

/**
 * @typedef {object} Summary A saved game.
 * @property {string} id
 * @property {string} puzzle
 * @property {Sentence} variant_name
 * @property {string} status
 * @property {number} move_count
 * @property {boolean} assisted
 * @property {boolean} imported
 * @property {string} began
 */

const GAMES_ADDED = 50;
const LISTS = [
  { name: "playing", title: msg("Games in progress"), page: "play" },
  { name: "finished", title: msg("Games to review"), page: "review" },
];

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
    frontDoor(draw),
    h("div", { class: "row rescues" }, PUZZLES.map(rescues)),
  );
  const askForProgress = askLatest();
  const history = h("div");
  const records = recordsCard(draw);
  main.append(welcome, h("div", { class: "shelf" }, PUZZLES.map(invitation)), said.element, history);
  main.append(h("div", { class: "shelf" }, records.element));

  /** @type {number | undefined} */
  let listed;
  const more = (/** @type {number} */ count) => {
    listed = count;
    draw();
  };

  /** @param {Summary} game */
  async function remove(game) {
    if (!confirm(msg("Delete this game? Its result leaves the statistics too."))) return;
    await ask("delete", { game: game.id }).catch(said.complain);
    await draw();
  }

  /** @param {Summary} game */
  const tools = (game) => [
    recordButton(game, said),
    button(msg("Delete this game"), () => remove(game), { kind: "quiet chip", icon: "cross", bare: true }),
  ];

  async function draw() {
    const saved = await ask("overview", { listed }).catch(said.complain);
    const hasGames = saved?.totals.playing + saved?.totals.finished > 0;
    records.offerExport(hasGames);
    if (!hasGames) return void fill(history);
    const lists = LISTS.map(({ name, title, page }) => {
      const [games, total] = [saved[name], saved.totals[name]];
      const rest = button(
        plural("Show {count} more", "Show {count} more", Math.min(total - games.length, GAMES_ADDED)),
        () => more(games.length + GAMES_ADDED),
        { kind: "quiet", key: `more-${name}` },
      );
      return total > 0 && card(title, gameList(games, page, tools), total > games.length && rest);
    });
    const figures = h("div", {}, statistics(saved));
    fill(history, h("div", { class: "shelf" }, lists), figures);
    // Apart, since new games are reviewed first, which takes a while.
    await askForProgress("progress", {}).then((found) => fill(figures, statistics(found)), said.complain);
  }
  await draw();
}

/** @param {Puzzle} puzzle */
function rescues({ name, rescues = [] }) {
  return rescues.map(([question, position]) => linkButton(question, address(name, "analyse", position)));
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
    headline(puzzle.title),
    h("p", { class: "muted" }, puzzle.summary),
    h(
      "div",
      { class: "row" },
      linkButton(msg("Play"), play, "primary"),
      puzzle.relatives?.map(([name, options]) => linkButton(name, address(puzzle.name, "play", options))),
      puzzle.pages.includes("analyse") && linkButton(msg("Analyse"), address(puzzle.name, "analyse")),
      puzzle.pages.includes("train") && linkButton(msg("Train"), address(puzzle.name, "train")),
    ),
  );
}

/**
 * @param {Summary[]} games
 * @param {string} page
 * @param {(game: Summary) => HTMLElement[]} tools
 */
function gameList(games, page, tools) {
  /** @type {Record<string, string>} */
  const results = { won: msg("won"), lost: msg("lost") };
  const link = (/** @type {Summary} */ game) =>
    h(
      "a",
      { href: address(game.puzzle, page, { game: game.id }) },
      gameKind(game),
      game.status in results && h("span", { class: `tag ${game.status}` }, results[game.status]),
      Boolean(game.assisted) && h("span", { class: "tag" }, msg("assisted")),
      game.imported && h("span", { class: "tag" }, msg("imported")),
      h("span", { class: "small" }, plural("{count} move", "{count} moves", game.move_count)),
      h("span", { class: "small" }, dayOf(new Date(game.began))),
    );
  return h(
    "ul",
    { class: "games" },
    games.map((game) => h("li", {}, link(game), tools(game))),
  );
}

/** @param {Date} date A replay may be years old. */
function dayOf(date) {
  return date.toLocaleDateString(language, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    numberingSystem: numeral(1) === "1" ? "latn" : undefined,
  });
}
