// The puzzles that Python lists, each with what its own script adds, so that the pages are written once.

import * as host from "./kit/host.js";

/** @import { OptionField } from "./kit/forms.js" */
/** @import { Sentence } from "./kit/prose.js" */
/** @import { Query } from "./kit/address.js" */
/** @import { Content } from "./kit/dom.js" */

/**
 * @typedef {object} Table A game's board with its controls, drawn from what `Puzzle.show` gives in Python.
 * @property {HTMLElement} element
 * @property {(shown: any, marks?: Marks) => void} draw
 * @property {(shown: any) => Content} [gauge] A figure to stand beside the clock.
 * @property {(shown: any) => string} [handling] How to play this kind of game.
 * @property {HTMLElement} [tool] A control to stand beside undo and redo.
 */

/** @typedef {{ played?: string, advised?: string | null, outcome?: any }} Marks
 * Moves to point out, as records write them, and the game after the one that was played. */

/**
 * @typedef {object} Listed What `app/puzzles.py` tells of a puzzle.
 * @property {string} name
 * @property {string} title
 * @property {string[]} pages
 * @property {Record<string, OptionField[]>} forms
 * @property {{ label: Sentence, options: Query }[]} presets
 * @property {boolean} drawn
 */

/**
 * @typedef {object} Drawing What `NAME/puzzle.js` exports as `drawing`.
 * @property {string} summary The rules in a sentence or two.
 * @property {[name: string, options: Query][]} [relatives] Games with names of their own, for the first page.
 * @property {[question: string, position: Query][]} [rescues] The first page's ways into an analysis.
 * @property {string[]} [listFilters] The options that keep only some words of a list.
 * @property {boolean} [hasReplays] Whether a game can be downloaded for other programs.
 * @property {string} handling How to play by mouse, touch and keyboard, unless the table has its own way.
 * @property {() => HTMLElement} emblem
 * @property {(play?: (move: string) => unknown) => Table} table With no `play`, it is only for looking at.
 * @property {(shown: any) => string} report What a screen reader says after a move.
 * @property {(move: string, shown: any) => string} nameMove `shown` is any position of that game.
 * @property {(shown: any, options?: Query) => Query} position The address of this position's analysis, in a
 *   game with these options.
 * @property {(query: Query, opening: any) => any} [sketch] A `shown` to draw while Python starts: what the
 *   address plainly says, or else an empty board like the `opening` of a game.
 * @property {Query} example A position to analyse when none is given.
 * @property {[name: string, position: Query][]} lessons
 */

/** @typedef {Listed & Drawing} Puzzle */

/** @type {Puzzle[]} */
export const PUZZLES = await Promise.all(
  host.puzzles.map(async (/** @type {Listed} */ listed) => {
    const { drawing } = await (listed.drawn ? import(`./${listed.name}/puzzle.js`) : import("./plain.js"));
    return { ...listed, ...drawing };
  }),
);

/** @param {string} name Of a puzzle that is known to be listed. */
export function puzzleNamed(name) {
  return /** @type {Puzzle} */ (PUZZLES.find((puzzle) => puzzle.name === name));
}
