// Takes the place of `kit/backend.js`, with the same exports. Here Python runs in the page's own workers.

import { Refusal } from "../kit/failures.js";
import { language, msg } from "../kit/language.js";
import { plain } from "../kit/prose.js";
import { download } from "./downloads.js";
import { packs } from "./host.js";
import { Pool } from "./pool.js";
import { Shelf } from "./shelf.js";
import { StartPanel, tellOfStorage } from "./status.js";

/** @import { Progress } from "../kit/backend.js" */
/** @import { Python } from "./python.js" */

/** A search that is cancelled and has not stopped by then loses its worker. */
const MILLISECONDS_TO_STOP = 5000;

/** @type {Map<string, Task>} */
const tasks = new Map();
const shelf = new Shelf(tellOfStorage);

/** @type {Promise<Pool>} If Python cannot start, the page says why, and this never settles. */
export const started = new Promise((resolve) => start().then((pool) => pool && resolve(pool)));

async function start() {
  const panel = new StartPanel();
  const files = await download(packs, (done, total) => panel.downloading(done, total)).catch(console.warn);
  if (!files) return panel.downloadFailed();
  panel.starting();
  const pool = new Pool(files[0], files.slice(1));
  try {
    await pool.lend(async () => {});
  } catch {
    return panel.startFailed();
  }
  panel.close();
  return pool;
}

/** @type {typeof import("../kit/backend.js").call} */
export async function call(route, fields, name, signal) {
  const pool = await started;
  signal?.throwIfAborted();
  const task = new Task({ route, fields, language });
  tasks.set(name, task);
  const over = new AbortController();
  const withdrawn = new Promise((_, reject) => {
    const withdraw = () => {
      task.withdraw();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", withdraw, { signal: over.signal });
  });
  try {
    return await Promise.race([pool.lend((python) => task.run(python)), withdrawn]);
  } finally {
    over.abort();
    tasks.delete(name);
  }
}

/** @type {typeof import("../kit/backend.js").progressOf} */
export async function progressOf(name) {
  return tasks.get(name)?.progress ?? null;
}

/** @type {typeof import("../kit/backend.js").cancel} */
export function cancel(name) {
  tasks.get(name)?.cancel();
}

export async function isReachable() {
  return true;
}

class Task {
  /** @type {Progress | null} */
  progress = null;
  #request;
  #ticket = URL.createObjectURL(new Blob(["valid"]));
  #isWithdrawn = false;
  /** @type {Python | undefined} */
  #python;

  /** @param {object} request */
  constructor(request) {
    this.#request = request;
  }

  /**
   * What the request changes is stored before its answer is given. If another tab got there first, it runs again.
   * @param {Python} python
   */
  async run(python) {
    this.#python = python;
    try {
      while (!this.#isWithdrawn) {
        const games = await shelf.games();
        const { answer, refusal, changes } = await python.ask(
          this.#request,
          games,
          this.#ticket,
          (progress) => (this.progress = progress),
        );
        if (!(await shelf.change(changes, games))) continue;
        if (refusal) throw new Refusal(refusal.kind, refusal.spans);
        return answer;
      }
    } finally {
      this.#python = undefined;
      URL.revokeObjectURL(this.#ticket);
    }
  }

  cancel() {
    URL.revokeObjectURL(this.#ticket);
    const stopped = new Refusal("out-of-budget", plain(msg("Stopped before there was an answer.")));
    setTimeout(() => this.#python?.kill(stopped), MILLISECONDS_TO_STOP);
  }

  withdraw() {
    this.#isWithdrawn = true;
    this.cancel();
  }
}
