// Serves one whole edition of the site from the browser's cache.
//
// A new edition takes over as soon as all of its files are here. That changes nothing for an open page,
// which holds all that it needs in memory, so the new edition begins at the next load.

import { pageAt } from "../kit/paths.js";
import { cacheFor } from "./cache.js";

/**
 * The build writes this at the top of the file. `shell` is every page's HTML, with `{root}` to fill in.
 * @type {{ name: string, integrities: Record<string, string>, pages: string[], shell: string }}
 */
const EDITION = /** @type {any} */ (self).EDITION;

const worker = /** @type {any} */ (self);
const ROOT = new URL(".", location.href).pathname;
const FILES = new Map(Object.entries(EDITION.integrities).map(([path, hash]) => [ROOT + path, hash]));

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());

worker.onmessage = (/** @type {any} */ event) => event.source.postMessage(EDITION.name);

worker.onfetch = (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  if (event.request.mode === "navigate" && EDITION.pages.some((page) => page === pageAt(url, ROOT))) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(EDITION.shell.replaceAll("{root}", ROOT), { headers }));
    event.waitUntil(dropOtherEditions());
  } else if (url.origin === location.origin && url.pathname.startsWith(`${ROOT}static/`)) {
    const kept = cacheFor(ROOT).then((cache) => cache.match(url.pathname));
    event.respondWith(kept.catch(() => null).then((response) => response ?? fetch(event.request)));
  }
};

async function install() {
  const cache = await cacheFor(ROOT);
  await Promise.all(
    [...FILES].map(async ([path, integrity]) => {
      if (await cache.match(path)) return;
      await cache.add(new Request(path, { integrity, cache: "no-cache" }));
    }),
  );
  await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(EDITION.name);
}

/** Not at the takeover, when a page of the old edition may be half loaded. */
async function dropOtherEditions() {
  const cache = await cacheFor(ROOT);
  const stale = (await cache.keys()).filter(({ url }) => !FILES.has(new URL(url).pathname));
  const isUpdating = worker.registration.installing || worker.registration.waiting;
  if (!isUpdating) await Promise.all(stale.map((request) => cache.delete(request)));
}
