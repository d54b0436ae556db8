// Stepping through a finished game. Each move is shown on the position that the player had before making it.

import { address, go, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { button, card, linkButton } from "../kit/controls.js";
import { desk } from "../kit/desk.js";
import { fill, h, reveal, set } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { phrase, plainText, sentences, spotlight } from "../kit/prose.js";
import { announce, remarks } from "../kit/remarks.js";
import { Stepper } from "../kit/stepper.js";
import { chart } from "./chart.js";
import { pictureAfter } from "./frames.js";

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
 */

/**
 * @typedef {object} Review
 * @property {string} id
 * @property {string} puzzle
 * @property {Sentence[]} conclusion
 * @property {number | null} key_moment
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
  const said = remarks();
  const { game = "last", move: asked } = readQuery();
  /** @type {Review | void} */
  const review = await ask("review", { game }).catch(said.complain);
  if (!review) return main.append(said.element);
  if (review.puzzle !== puzzle.name)
    return go(address(review.puzzle, "review", readQuery()), { replace: true });
  const { moves, frames } = review;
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
    const [before, outcome] = [pictureAfter(frames, number - 1), pictureAfter(frames, number)];
    table.draw(before, { played: move.move, advised: move.better, outcome });
    course.point(number);
    fill(
      detail,
      judgement(puzzle, move, before, () => retry(move.number)),
    );
    if (!summary.matches(":hover, :focus-within")) reveal(detail);
    announce(`${title(puzzle, move)}: ${move.verdict_name}. ${plainText(...move.reason)}`);
  });

  const values = [moves[0].before, ...moves.map((move) => move.after)];
  const slips = moves.map(({ verdict }) => (verdict === "best" || verdict === "good" ? null : verdict));
  const course = chart(review.measure, values, slips, (number) => stepper.go(number));
  const figure = h("figure", {}, course.element, h("figcaption", { class: "small" }, review.measure));
  const list = stepper.list(moves.map((move) => [h("span", {}, puzzle.nameMove(move.move)), sign(move)]));
  const conclusion = h(
    "p",
    {},
    review.conclusion.map((spans) => [...phrase(spans), " "]),
  );
  const summary = set(card(msg("How it went"), conclusion, figure, list), { class: "card stack course" });
  main.append(desk([table.element, stepper.element], [said.element, detail, summary]));
  said.tell(review.notices);
  stepper.go(Math.trunc(Number(asked)) || review.key_moment || 1);
}

/**
 * @param {Puzzle} puzzle
 * @param {RatedMove} move
 */
function title(puzzle, { number, move }) {
  return msg("Move {number}: {move}", { number, move: puzzle.nameMove(move) });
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
 * @param {() => unknown} retry
 */
function judgement(puzzle, move, before, retry) {
  const verdict = h("span", { class: `tag ${move.verdict}` }, move.verdict_name);
  const tags = [move.luck, !move.proven && msg("estimated")].map(
    (tag) => tag && h("span", { class: "tag" }, tag),
  );
  const analysis = address(puzzle.name, "analyse", puzzle.position(before));
  const again = button(msg("Try again from here"), retry, { kind: "primary", key: "retry" });
  return [
    h("div", { class: "row" }, h("h2", {}, title(puzzle, move)), verdict, tags),
    move.better && h("p", { class: "better" }, msg("Better: {move}", { move: puzzle.nameMove(move.better) })),
    sentences(move.reason),
    h(
      "div",
      { class: "row" },
      again,
      puzzle.pages.includes("analyse") && linkButton(msg("Analyse"), analysis),
    ),
  ];
}
