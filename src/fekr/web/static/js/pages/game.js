// The page's side of a game: it sends one action at a time, in the order that the player made them.

import { freshSeed, here, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { Refusal } from "../kit/failures.js";
import { Queue } from "../kit/queue.js";
import { keepBeforeLeaving } from "../kit/visit.js";
import { bookmarks, keepBookmark } from "./bookmarks.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Bookmark } from "./bookmarks.js" */
/** @import { Sentence } from "../kit/prose.js" */

/**
 * @typedef {object} GameState
 * @property {string} id
 * @property {string} puzzle
 * @property {number} version
 * @property {"playing" | "won" | "lost"} status
 * @property {number} move_count
 * @property {boolean} begun Whether there has been a move or any help.
 * @property {Sentence | null} not_saved
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} assisted
 * @property {number} seconds
 * @property {any} shown
 * @property {Sentence} variant_name
 * @property {Sentence[]} instructions
 * @property {Query} options The rules, as a new game's address gives them.
 * @property {Sentence[]} notices
 */

/** Before the first move or hint nothing is saved, and the address holds a seed. After it, the game's ID. */
export class Game {
  #queue = new Queue();
  /** When the clock would have read zero, by `Date.now`. */
  #clockZero;

  /**
   * @param {GameState} state
   * @param {string} [deal] The address that deals this puzzle again, if it is known.
   */
  constructor(state, deal) {
    this.state = state;
    this.deal = deal;
    this.#clockZero = Date.now() - 1000 * state.seconds;
    this.#take(state);
    keepBeforeLeaving(() => this.#bookmark());
  }

  /**
   * The game that the address names or deals. With neither, the one that this browser played last.
   * @param {string} puzzle
   */
  static async open(puzzle) {
    const own = bookmarks().filter((bookmark) => bookmark.puzzle === puzzle);
    const isReturn = !location.search && own.length > 0;
    if (isReturn) writeQuery(own[0].onward);
    const query = readQuery();
    if (!query.game && !query.seed) writeQuery({ ...query, seed: freshSeed() });
    const known = own.find(({ id, deal, begun }) =>
      query.game ? id === query.game : !begun && deal === here(),
    );
    try {
      return new Game(await fetchGame(puzzle, known), query.game ? known?.deal : here());
    } catch (error) {
      if (!isReturn || !(error instanceof Refusal)) throw error;
      writeQuery({ seed: freshSeed() }); // That game has been deleted since.
      return new Game(await fetchGame(puzzle), here());
    }
  }

  get seconds() {
    return this.state.status === "playing" ? (Date.now() - this.#clockZero) / 1000 : this.state.seconds;
  }

  get #milliseconds() {
    return Math.max(Math.round(1000 * this.seconds), 0);
  }

  /**
   * @param {"move" | "undo" | "redo" | "restart"} action
   * @param {string} [move]
   */
  act(action, move) {
    return this.#queue.run(async () => this.#take(await this.#ask("act", { action, move })));
  }

  /** @param {AbortSignal} signal */
  async hint(signal) {
    await this.#queue.end;
    const hint = await this.#ask("hint", {}, signal);
    this.#take(hint.game);
    return hint;
  }

  /** @param {GameState} news */
  #take(news) {
    const isClockBehind = this.state.status !== "playing" || news.seconds > this.seconds;
    if (isClockBehind) this.#clockZero = Date.now() - 1000 * news.seconds;
    this.state = { ...this.state, ...news };
    if (this.state.begun) writeQuery({ game: this.state.id });
    this.#bookmark();
  }

  #bookmark() {
    const { id, puzzle, begun, status, options } = this.state;
    const onward = status === "playing" ? readQuery() : options;
    keepBookmark({ id, puzzle, begun, onward, deal: this.deal, milliseconds: this.#milliseconds });
  }

  /**
   * @param {string} route
   * @param {object} fields
   * @param {AbortSignal} [signal]
   */
  async #ask(route, fields, signal) {
    const send = () => {
      const { id, version } = this.state;
      return ask(route, { ...fields, game: id, version, milliseconds: this.#milliseconds }, signal);
    };
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const wasNeverSaved = error.kind === "unknown-game" && !this.state.begun; // And Python has restarted.
      if (error.kind === "moved-on") writeQuery({ game: this.state.id });
      if (error.kind === "moved-on" || wasNeverSaved) this.#take(await fetchGame(this.state.puzzle));
      if (wasNeverSaved) return await send();
      throw error;
    }
  }
}

/**
 * @param {string} puzzle
 * @param {Bookmark} [known] Of the game at this address. If it is not begun, Python may have forgotten it.
 * @returns {Promise<GameState>}
 */
function fetchGame(puzzle, known) {
  const { game, ...options } = readQuery();
  const milliseconds = known?.milliseconds;
  const deal = () => ask("deal", { ...options, puzzle, milliseconds });
  if (game) return ask("resume", { game, milliseconds });
  return known ? ask("resume", { game: known.id, milliseconds }).catch(deal) : deal();
}
