// Takes the place of `kit/backend.js`, with the same exports. Here Python runs in the page's own workers.

import { language } from "../kit/language.js";
import { download } from "./downloads.js";
import { packs } from "./host.js";
import { Pool } from "./pool.js";
import { Shelf } from "./shelf.js";
import { StartPanel, tellOfStorage } from "./status.js";
import { Task } from "./task.js";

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
  const task = new Task({ route, fields, language }, shelf);
  tasks.set(name, task);
  const over = new AbortController();
  const withdrawn = new Promise((_, reject) => {
    const withdraw = () => {
      task.cancel();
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
