// The saved games, in IndexedDB. What the browser will not store stays in this tab, and is tried again.

import { openDB } from "idb";
import { Queue } from "../kit/queue.js";

/** @import { IDBPDatabase, IDBPObjectStore } from "idb" */

/**
 * @typedef {object} Entry A game or a drill. It also holds whatever `site/shelf.py` keeps of it.
 * @property {string} id
 * @property {string} stamp New at each save.
 * @property {string} [study]
 */

/** @typedef {Record<string, Entry | null>} Changes By ID. Null deletes a game. */
/** @typedef {IDBPObjectStore<unknown, ["games"], "games", "readonly" | "readwrite">} Table */

const [NAME, VERSION] = ["fekr", 1];

export class Shelf {
  /** @type {Map<string, Entry>} As last read or written. */
  #stored = new Map();
  /** @type {Map<string, Entry | null>} */
  #unstored = new Map();
  /** @type {IDBPDatabase | undefined} */
  #database;
  /** @type {Table["transaction"] | undefined} The latest. */
  #transaction;
  #queue = new Queue();
  #tell;

  /** @param {(failure: unknown) => void} tell Hears how each try at storing went: null, or the error. */
  constructor(tell) {
    this.#tell = tell;
    addEventListener("beforeunload", (event) => this.#unstored.size && event.preventDefault());
    addEventListener("pagehide", () => this.#abortTransaction());
  }

  get games() {
    const all = [...new Map([...this.#stored, ...this.#unstored])];
    return new Map(/** @type {[string, Entry][]} */ (all.filter(([, entry]) => entry)));
  }

  /** Catches up with other tabs. */
  async refresh() {
    await this.#queue.run(() => this.#open("readonly")).catch(this.#tell);
  }

  /**
   * All of them or none.
   * @param {Changes} changes
   * @param {Map<string, Entry>} basis The games as they were when the changes were worked out.
   * @returns {Promise<boolean>} False if one of those games has been saved by someone else since.
   */
  async change(changes, basis) {
    const ids = Object.keys(changes);
    if (!ids.length) return true;
    return this.#queue.run(async () => {
      const opening = this.#open("readwrite");
      await opening.catch(() => null);
      const latest = this.games;
      // A game that was deleted meanwhile is saved again after a move, but not merely to store its review.
      const contested = ids.filter((id) => latest.has(id) || changes[id]?.study);
      if (contested.some((id) => latest.get(id)?.stamp !== basis.get(id)?.stamp)) return false;
      for (const id of ids) this.#unstored.set(id, changes[id]);
      try {
        await this.#write(await opening, ids);
        // Earlier failures get their own transaction, so that an import that does not fit blocks no move.
        if (this.#unstored.size) await this.#write(await this.#open("readwrite"));
        this.#tell(null);
      } catch (failure) {
        this.#tell(failure);
      }
      return true;
    });
  }

  /**
   * Begins a transaction, and catches up with the storage in it.
   * It tries twice, since Safari drops idle connections, and a page that comes back has lost its transaction.
   * @param {"readonly" | "readwrite"} mode
   */
  #open(mode) {
    return this.#begin(mode).catch(() => this.#begin(mode));
  }

  /**
   * @param {"readonly" | "readwrite"} mode
   * @returns {Promise<Table>}
   */
  async #begin(mode) {
    try {
      this.#database ??= await openDB(NAME, VERSION, {
        // The stamp is part of the key, so that the keys alone tell which games have changed.
        upgrade: (database) => void database.createObjectStore("games", { keyPath: ["id", "stamp"] }),
        blocking: () => this.#close(), // A newer version of Fekr wants it.
        terminated: () => this.#close(),
      });
      const { store, done } = this.#database.transaction("games", mode);
      this.#transaction = store.transaction;
      done.catch(() => null);
      await this.#read(store);
      return store;
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  /**
   * Safari freezes a page that is left, and its unfinished transaction would block every other page's.
   * No move that has been shown is lost by this, since a move shows only once its transaction is over.
   */
  #abortTransaction() {
    try {
      this.#transaction?.abort();
    } catch {} // It is over, or is being committed.
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @param {Table} table */
  async #read(table) {
    const keys = /** @type {[id: string, stamp: string][]} */ (await table.getAllKeys());
    const entries = await Promise.all(
      keys.map(([id, stamp]) => {
        if (this.#stored.get(id)?.stamp === stamp) return this.#stored.get(id);
        this.#unstored.delete(id); // Another tab has stored a newer copy, which wins.
        return table.get([id, stamp]);
      }),
    );
    this.#stored = new Map(entries.map((entry) => [entry.id, entry]));
  }

  /** @param {Table} table */
  async #write(table, ids = [...this.#unstored.keys()]) {
    const changes = ids.map((id) => ({ id, entry: this.#unstored.get(id) }));
    const writes = changes.flatMap(({ id, entry }) => {
      const old = this.#stored.get(id);
      // The new copy comes first, so that no failure can leave the game with none.
      return [entry && table.put?.(entry), old && table.delete?.([id, old.stamp])];
    });
    // No `commit()`: after it, Firefox would keep a deletion even though the new copy had failed.
    await Promise.all([...writes, table.transaction.done]);
    for (const { id, entry } of changes) {
      if (entry) this.#stored.set(id, entry);
      else this.#stored.delete(id);
      this.#unstored.delete(id);
    }
  }
}
