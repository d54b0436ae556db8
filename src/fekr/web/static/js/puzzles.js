// The one list of puzzles, and what each provides so that playing, reviewing and teaching are written once.

import { lights } from "./lights/puzzle.js";
import { mastermind } from "./mastermind/puzzle.js";
import { mines } from "./mines/puzzle.js";

/** @import { Query } from "./kit/address.js" */
/** @import { Content } from "./kit/dom.js" */

/**
 * @typedef {object} Table A game's board, drawn from what `Puzzle.show` gives in Python.
 * @property {HTMLElement} element
 * @property {(shown: any, marks?: Marks) => void} draw
 * @property {(shown: any) => Content} [gauge] A figure to stand beside the clock.
 * @property {HTMLElement} [tool] A control to stand beside undo and redo.
 */

/** @typedef {{ played?: string, advised?: string | null, outcome?: any }} Marks
 * Moves to point out, as records write them, and the game after the one that was played. */

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} title
 * @property {string} summary The rules in a sentence or two.
 * @property {string} handling How to play by mouse, touch and keyboard.
 * @property {() => HTMLElement} emblem
 * @property {[name: string, options: Query][]} presets
 * @property {() => HTMLElement[]} gameFields
 * @property {() => HTMLElement[]} worksheetFields
 * @property {(play?: (move: string) => unknown) => Table} table With no `play`, it is only for looking at.
 * @property {(shown: any) => string} report What a screen reader says after a move.
 * @property {(move: string) => string} nameMove
 * @property {(shown: any) => Query} position The address of this position's analysis.
 * @property {Query} example A position to analyse when none is given.
 * @property {[name: string, position: Query][]} lessons
 */

/** @type {Puzzle[]} */
export const PUZZLES = [lights, mastermind, mines];
