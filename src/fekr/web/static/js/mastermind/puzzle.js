// Mastermind for the pages that all puzzles share.

import { fill, h, range, reveal } from "../kit/dom.js";
import { leftToRight, msg, plural } from "../kit/language.js";
import { Composer } from "./composer.js";
import { code, keys, line, nameReply, readClue, writeClue } from "./pegs.js";

/** @import { Drawing, Table } from "../puzzles.js" */
/** @import { Clue, Rules } from "./pegs.js" */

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
  example: { clues: "1122=1,0 1344=0,1" },
  lessons: [
    [msg("Choosing the next guess"), { clues: "1122=1,0 1344=0,1" }],
    [msg("A padlock riddle"), { clues: "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", pegs: "3", colors: "10" }],
  ],
  nameMove: leftToRight,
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

  sketch({ clues = "", pegs, symbols }, opening) {
    const history = clues
      .split(" ")
      .filter((clue) => /^[^=,]+=\d,\d$/.test(clue))
      .map(readClue);
    const length = history[0] ? [...history[0].guess].length : Number(pegs) || opening.pegs;
    return {
      ...opening,
      history,
      pegs: Math.min(length, MOST_PEGS_SKETCHED),
      symbols: symbols ?? opening.symbols,
    };
  },

  report(/** @type {Shown} */ { history, guess, secret }) {
    const last = history.at(-1);
    const spelled = (/** @type {string} */ text) => [...text].join(" ");
    if (guess) return msg("Fekr guesses {code}.", { code: spelled(guess) });
    const reply = last ? `${spelled(last.guess)}: ${nameReply(last)}.` : "";
    return secret ? [reply, msg("The secret is {code}.", { code: spelled(secret) })].join(" ") : reply;
  },

  position(/** @type {Rules & { history: Clue[] }} */ { history, pegs, symbols, repeats }) {
    return {
      clues: history.map(writeClue).join(" "),
      pegs: String(pegs),
      symbols,
      "no-repeats": repeats ? undefined : "1",
    };
  },
};

// Symbols say how many colours there are, so typing them in any form clears a number that no longer holds.
document.addEventListener(
  "change",
  ({ target }) => {
    const areSymbols = target instanceof HTMLInputElement && target.name === "symbols" && target.value;
    if (areSymbols && target.form && target.form.colors.value !== String([...target.value].length))
      target.form.colors.value = "";
  },
  { capture: true }, // Before the form itself hears of it.
);

/**
 * @param {Rules} rules
 * @param {Clue[]} history
 */
function clueLines(rules, history) {
  return history.map((clue, index) => line(index + 1, "", code(rules, clue.guess), keys(rules, clue)));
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

    draw(/** @type {Shown} */ before, { played, advised, outcome } = {}) {
      /** @type {Shown} */
      const shown = outcome ?? before;
      const lines = clueLines(shown, shown.history);
      // A drill's guess gets no reply, and no more follow it.
      const isLastWord = played && !outcome;
      if (isLastWord) lines.push(line(lines.length + 1, "", code(shown, played)));
      if (played) lines.at(-1)?.classList.add("open");
      if (play && !shown.secret && shown.attempts_left) lines.push(openLine(shown));
      else composer?.tray.remove();
      if (advised && shown.role === "breaker")
        lines.push(
          line("★", "advised", code(shown, advised), h("span", { class: "small" }, msg("suggested"))),
        );
      const unused = Math.min(shown.history.length + shown.attempts_left - lines.length, MOST_EMPTY_LINES);
      const empty = range(isLastWord ? 0 : Math.max(unused, 0)).map(() =>
        line("", "unused", code(shown), keys(shown)),
      );
      const secret = line(
        "",
        "secret",
        code(shown, shown.secret ?? "?".repeat(shown.pegs)),
        h("span", { class: "small" }, msg("secret")),
      );
      fill(board, secret, lines, empty);
      reveal(shown.secret && !played ? secret : lines.at(-1));
    },
  };
}
