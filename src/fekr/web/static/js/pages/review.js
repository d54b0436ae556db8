// Stepping through a finished game. Each move is shown on the position that the player had before making it.

import { address, go, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { button, card, fold, linkButton } from "../kit/controls.js";
import { desk } from "../kit/desk.js";
import { fill, h, reveal, set } from "../kit/dom.js";
import { duration, msg } from "../kit/language.js";
import { phrase, plainText, sentences, spotlight } from "../kit/prose.js";
import { announce, remarks } from "../kit/remarks.js";
import { Stepper } from "../kit/stepper.js";
import { chart } from "./chart.js";
import { shownAfter } from "./frames.js";
import { Playback } from "./playback.js";
import { replayButton, takeNotices } from "./records.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Frame } from "./frames.js" */

/**
 * @typedef {object} RatedMove
 * @property {number} number
 * @property {string} move
 * @property {keyof typeof SIGNS} verdict
 * @property {string} verdict_name
 * @property {string | null} better
 * @property {Sentence[]} reason
 * @property {number} before
 * @property {number} after
 * @property {string | null} luck
 * @property {boolean} proven
 * @property {number} seconds
 */

/**
 * @typedef {object} Review
 * @property {string} id
 * @property {string} puzzle
 * @property {Query} options
 * @property {Sentence[]} conclusion
 * @property {number | null} key_moment
 * @property {number[]} moments
 * @property {number | null} longest_thought
 * @property {Sentence[]} particulars
 * @property {Sentence[]} thought
 * @property {string} measure
 * @property {Frame[]} frames The start, then the game after each move.
 * @property {RatedMove[]} moves
 * @property {Sentence[]} notices
 */

/** As chess writes them, so that a verdict is never told by colour alone. */
const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export async function show(main, puzzle) {
  const [said, assumed] = [remarks(), takeNotices()];
  const { game = "last", move: asked } = readQuery();
  /** @type {Review | void} */
  const review = await ask("review", { game }).catch(said.complain);
  if (!review) return main.append(said.element);
  if (review.puzzle !== puzzle.name)
    return go(address(review.puzzle, "review", readQuery()), { replace: true });
  const { moves, frames, options } = review;
  if (!moves.length) return main.append(...sentences(review.conclusion));

  const retry = async (/** @type {number} */ move) => {
    const game = await ask("retry", { game: review.id, move }).catch(said.complain);
    if (game) go(address(puzzle.name, "play", { game: game.id }));
  };

  const table = puzzle.table();
  const detail = h("section", { class: "card stack verdict" });
  const stepper = new Stepper((number) => {
    const move = moves[number - 1];
    writeQuery({ game: review.id, move: String(number) });
    spotlight([]);
    const [before, outcome] = [shownAfter(frames, number - 1), shownAfter(frames, number)];
    table.draw(before, { played: move.move, advised: move.better, outcome });
    course.point(number);
    fill(
      detail,
      judgement(puzzle, move, before, options, () => retry(move.number)),
      number === review.longest_thought && sentences(review.thought),
    );
    for (const { element, number: own } of shortcuts) set(element, { "aria-pressed": own === number });
    if (playback.isStepping) return;
    playback.stop();
    if (!summary.matches(":hover, :focus-within")) reveal(lead);
    announce(`${title(puzzle, move, before)}: ${move.verdict_name}. ${plainText(...move.reason)}`);
  });

  const playback = new Playback(
    stepper,
    moves.map((move) => move.seconds),
    () => table.draw(shownAfter(frames, moves.length)),
  );
  stepper.element.append(playback.element);

  const shortcut = (/** @type {number} */ number, /** @type {string} */ label) => ({
    number,
    element: button(label, () => stepper.go(number), { kind: "chip" }),
  });
  const shortcuts = review.moments.map((number) => shortcut(number, msg("Move {number}", { number })));
  for (const { element, number } of shortcuts) element.append(sign(moves[number - 1]));
  if (review.longest_thought) shortcuts.push(shortcut(review.longest_thought, msg("Longest thought")));
  const moments = h(
    "div",
    { class: "row moments", role: "group", "aria-label": msg("The moments that mattered") },
    shortcuts.map(({ element }) => element),
  );
  const lead = h("div", { class: "stack" }, moments, detail);

  const values = [moves[0].before, ...moves.map((move) => move.after)];
  const slips = moves.map(({ verdict }) => (verdict === "best" || verdict === "good" ? null : verdict));
  const course = chart(review.measure, values, [null, ...slips], (number) => stepper.go(number));
  const figure = h("figure", {}, course.element, h("figcaption", { class: "small" }, review.measure));
  const list = stepper.list(
    moves.map((move) => [h("span", {}, puzzle.nameMove(move.move, frames[0])), sign(move)]),
  );
  const summary = card(
    msg("How it went"),
    h(
      "p",
      {},
      review.conclusion.map((spans) => [...phrase(spans), " "]),
    ),
    figure,
    sentences(review.particulars),
    fold(msg("Every move"), { ontoggle: () => reveal(list.querySelector("[aria-current]")) }, list),
  );
  set(summary, { class: "card stack course" });
  const train = slips.some(Boolean) && puzzle.pages.includes("train");
  const onward = h(
    "div",
    { class: "row" },
    train && linkButton(msg("Practise your mistakes"), address(puzzle.name, "train")),
    puzzle.hasReplays && replayButton(review.id, said),
  );
  main.append(desk([table.element, stepper.element], [said.element, lead, summary, onward]));
  stepper.go(Math.trunc(Number(asked)) || review.key_moment || 1);
  said.tell([...assumed, ...review.notices]);
}

/**
 * @param {Puzzle} puzzle
 * @param {RatedMove} move
 * @param {any} before
 */
function title(puzzle, { number, move }, before) {
  return msg("Move {number}: {move}", { number, move: puzzle.nameMove(move, before) });
}

/** @param {RatedMove} move */
function sign({ verdict, verdict_name }) {
  return h(
    "b",
    { class: `sign ${verdict}`, role: "img", "aria-label": verdict_name, dir: "ltr" },
    SIGNS[verdict],
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {RatedMove} move
 * @param {any} before
 * @param {Query} options Of the game.
 * @param {() => unknown} retry
 */
function judgement(puzzle, move, before, options, retry) {
  const verdict = h("span", { class: `tag ${move.verdict}` }, move.verdict_name);
  const tags = [move.luck, !move.proven && msg("estimated")].map(
    (tag) => tag && h("span", { class: "tag" }, tag),
  );
  const time = move.seconds > 0 && h("span", { class: "small" }, duration(move.seconds));
  const analysis = address(puzzle.name, "analyse", puzzle.position(before, options));
  const again = button(msg("Try again from here"), retry, { kind: "primary", key: "retry" });
  return [
    h("div", { class: "row" }, h("h2", {}, title(puzzle, move, before)), verdict, tags, time),
    move.better &&
      h("p", { class: "better" }, msg("Better: {move}", { move: puzzle.nameMove(move.better, before) })),
    sentences(move.reason),
    h(
      "div",
      { class: "row" },
      again,
      puzzle.pages.includes("analyse") && linkButton(msg("Analyse"), analysis),
    ),
  ];
}
