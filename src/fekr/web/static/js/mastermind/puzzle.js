// Mastermind for the pages that all puzzles share.

import { fill, h, range, reveal } from "../kit/dom.js";
import { msg, plural } from "../kit/language.js";
import { UNNAMED } from "../kit/lists.js";
import { nameReply, readClue, writeClue } from "./clues.js";
import { Composer } from "./composer.js";
import "./forms.js";
import { clueParts, code, fitBoard, inProse, keys, line, spelled } from "./pegs.js";

/** @import { Drawing, Table } from "../puzzles.js" */
/** @import { Clue, Rules } from "./clues.js" */

/**
 * @typedef {object} Progress
 * @property {"breaker" | "maker"} role
 * @property {number} attempts_left
 * @property {Clue[]} history
 * @property {string} [guess] The one that waits for the maker's reply.
 * @property {string} [secret]
 */

/** @typedef {Rules & Progress} Shown */

const MOST_EMPTY_LINES = 9;
const MOST_PEGS_SKETCHED = 12;

/** @type {Drawing} */
export const drawing = {
  summary: msg(
    "Break a secret code. After each guess, pegs tell how many colours are right, and how many are in place.",
  ),
  handling: msg(
    "Click the pegs or type their symbols, then press Enter. To reply, type the blacks and then the whites.",
  ),
  relatives: [[msg("Wordle"), { preset: "wordle" }]],
  rescues: [
    [msg("Stuck in Wordle?"), { preset: "wordle" }],
    [msg("Stuck at a Fallout terminal?"), { replies: "black", words: UNNAMED }],
  ],
  listFilters: ["pegs"],
  example: { clues: "1122=1,0 1344=0,1" },
  lessons: [
    [msg("Choosing the next guess"), { clues: "1122=1,0 1344=0,1" }],
    [msg("A padlock riddle"), { clues: "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", pegs: "3", colors: "10" }],
    [msg("The next word in Wordle"), { clues: "crane=.Y..G", preset: "wordle" }],
  ],
  nameMove: (move, shown) => inProse(shown, move),
  table,

  emblem() {
    const rules = { pegs: 4, colors: 6, repeats: true, symbols: "123456" };
    const history = [
      { guess: "1122", black: 1, white: 0 },
      { guess: "1344", black: 0, white: 1 },
      { guess: "3526", black: 1, white: 2 },
    ];
    return h("div", { class: "decoder", dir: "ltr" }, clueLines(rules, history));
  },

  sketch({ clues = "", pegs, symbols, replies, words }, opening) {
    const history = clues
      .split(" ")
      .filter((clue) => /^[^=,]+=(\d|\d,\d|[GY.]+)$/.test(clue))
      .map(readClue);
    const length = history[0] ? [...history[0].guess].length : Number(pegs) || opening.pegs;
    return {
      ...opening,
      history,
      pegs: Math.min(length, MOST_PEGS_SKETCHED),
      symbols: symbols ?? (words ? history.map(({ guess }) => guess).join("") : opening.symbols),
      replies: replies ?? opening.replies,
      word_count: words ? 1 : opening.word_count,
    };
  },

  report(/** @type {Shown} */ shown) {
    const { history, guess, secret } = shown;
    const last = history.at(-1);
    if (guess) return msg("Fekr guesses {code}.", { code: spelled(shown, guess) });
    const reply = last ? `${spelled(shown, last.guess)}: ${nameReply(last)}.` : "";
    return secret ? [reply, msg("The secret is {code}.", { code: spelled(shown, secret) })].join(" ") : reply;
  },

  position(/** @type {Rules & { history: Clue[] }} */ shown, options = {}) {
    const { history, pegs, symbols, repeats } = shown;
    const { replies, hard, words, guesses } = options;
    return {
      clues: history.map(writeClue).join(" "),
      pegs: String(pegs),
      symbols: words ? undefined : symbols,
      "no-repeats": repeats ? undefined : "1",
      ...{ replies, hard, words, guesses },
    };
  },
};

/** @param {Shown} shown */
function handling({ role, replies = "pegs", word_count }) {
  if (role === "breaker")
    return word_count ? msg("Type a word or pick it on the screen, then press Enter.") : drawing.handling;
  return {
    pegs: drawing.handling,
    black: msg("Click or type how many are in place, then press Enter."),
    "by-peg": msg("Tap each tile until it has its mark, or type G, Y or a dot for each. Then press Enter."),
  }[replies];
}

/**
 * @param {Rules} rules
 * @param {Clue[]} history
 */
function clueLines(rules, history) {
  return history.map((clue, index) => line(index + 1, "", clueParts(rules, clue)));
}

/**
 * @param {(move: string) => unknown} [play]
 * @returns {Table}
 */
function table(play) {
  const board = h("div", {
    class: "decoder scroller",
    role: "group",
    "aria-label": msg("Board"),
    dir: "ltr",
    tabindex: 0,
  });
  const element = h("div", { class: "breaking" }, board);
  /** @type {Composer | undefined} */
  let composer;
  let drawn = "";

  /** @param {Shown} shown */
  function openLine(shown) {
    const isMaker = shown.role === "maker";
    composer ??= new Composer((clue) => play?.(isMaker ? writeClue(clue) : clue.guess));
    const action = isMaker ? msg("Reply") : msg("Guess");
    if (!composer.tray.isConnected) element.append(composer.tray);
    // A refused move leaves the game as it was, and should leave what was typed too.
    if (drawn !== JSON.stringify(shown))
      composer.reset(shown, { guess: !isMaker, reply: isMaker }, action, { guess: shown.guess });
    drawn = JSON.stringify(shown);
    return line(shown.history.length + 1, "open", composer.sockets, composer.keys);
  }

  return {
    element,
    gauge: (/** @type {Shown} */ shown) =>
      h("span", {}, plural("{count} attempt left", "{count} attempts left", shown.attempts_left)),
    handling,

    draw(/** @type {Shown} */ before, { played, advised, outcome } = {}) {
      /** @type {Shown} */
      const shown = outcome ?? before;
      fitBoard(element, shown);
      const lines = clueLines(shown, shown.history);
      // A drill's guess gets no reply, and no more follow it.
      const isUnanswered = played && !outcome;
      if (isUnanswered) lines.push(line(lines.length + 1, "", code(shown, played)));
      if (played) lines.at(-1)?.classList.add("open");
      if (play && !shown.secret && shown.attempts_left) lines.push(openLine(shown));
      else composer?.tray.remove();
      if (advised && shown.role === "breaker")
        lines.push(
          line("★", "advised", code(shown, advised), h("span", { class: "small" }, msg("suggested"))),
        );
      const unused = Math.min(shown.history.length + shown.attempts_left - lines.length, MOST_EMPTY_LINES);
      const empty = range(isUnanswered ? 0 : Math.max(unused, 0)).map(() =>
        line("", "unused", code(shown), keys(shown)),
      );
      const secret = line(
        "",
        "secret",
        code(shown, shown.secret ?? "?".repeat(shown.pegs)),
        h("span", { class: "small" }, msg("secret")),
      );
      fill(board, (shown.secret || !shown.word_count) && secret, lines, empty);
      reveal(shown.secret && !played ? secret : lines.at(-1));
    },
  };
}
