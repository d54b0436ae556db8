// The page's side of a game: it sends one action at a time, in the order that the player made them.

import { freshSeed, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { Refusal } from "../kit/backend.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Sentence } from "../kit/prose.js" */

/**
 * @typedef {object} GameState
 * @property {string} id
 * @property {string} puzzle
 * @property {number} version
 * @property {"playing" | "won" | "lost"} status
 * @property {number} move_count
 * @property {boolean} can_redo
 * @property {boolean} assisted
 * @property {number} seconds
 * @property {any} shown
 * @property {Sentence[]} instructions
 * @property {Query} options The rules, as a new game's address gives them.
 * @property {Sentence[]} notices
 */

/** Until the first move nothing is saved, and the address deals the puzzle again. After it, it names the game. */
export class Game {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {GameState} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {string} puzzle */
  static async open(puzzle) {
    const query = readQuery();
    if (!query.game && !query.seed) writeQuery({ ...query, seed: freshSeed() });
    return new Game(await fetchGame(puzzle));
  }

  /** The address of this puzzle before its first move, for as long as the tab remembers it. */
  get freshAddress() {
    return this.state.version ? sessionStorage.getItem(this.state.id) : location.href;
  }

  /**
   * @param {"move" | "undo" | "redo" | "restart"} action
   * @param {string} [move]
   */
  act(action, move) {
    const turn = this.#queue.then(async () => {
      const answer = await this.#ask("act", { action, move });
      if (!this.state.version) sessionStorage.setItem(answer.id, location.href);
      this.state = { ...this.state, ...answer };
      if (this.state.version) writeQuery({ game: this.state.id });
    });
    this.#queue = turn.catch(() => null);
    return turn;
  }

  /** @param {AbortSignal} signal */
  async hint(signal) {
    await this.#queue;
    const hint = await this.#ask("hint", {}, signal);
    this.state.assisted = true;
    return hint;
  }

  /**
   * @param {string} route
   * @param {object} fields
   * @param {AbortSignal} [signal]
   */
  async #ask(route, fields, signal) {
    const send = () => ask(route, { ...fields, game: this.state.id, version: this.state.version }, signal);
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const wasNeverSaved = error.kind === "unknown-game" && !this.state.version; // And the server has restarted.
      if (error.kind === "moved-on") writeQuery({ game: this.state.id });
      if (error.kind === "moved-on" || wasNeverSaved) this.state = await fetchGame(this.state.puzzle);
      if (wasNeverSaved) return await send();
      throw error;
    }
  }
}

/**
 * @param {string} puzzle
 * @returns {Promise<GameState>}
 */
function fetchGame(puzzle) {
  const { game, ...options } = readQuery();
  return game ? ask("resume", { game }) : ask("deal", { ...options, puzzle });
}
