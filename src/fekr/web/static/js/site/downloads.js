// Fetches Python and the engines. They then stay in memory, so an open page needs the network no more.

import { cacheFor } from "./cache.js";
import { ROOT } from "./host.js";

/** @typedef {{ path: string, bytes: number, integrity: string }} Pack A tar file, gzipped. */

const MILLISECONDS_OF_SILENCE = 30_000;

/**
 * @param {Pack[]} packs
 * @param {(done: number, total: number) => void} report Hears of bytes, if any come over the network.
 */
export function download(packs, report) {
  const total = packs.reduce((sum, pack) => sum + pack.bytes, 0);
  const arrived = packs.map(() => 0);
  return Promise.all(
    packs.map(async (pack, index) => {
      const url = ROOT + pack.path;
      const cache = await cacheFor(ROOT).catch(() => null);
      const kept = await cache
        ?.match(url)
        .then((response) => response?.blob())
        .catch(() => null);
      arrived[index] = kept?.size ?? 0;
      if (kept) return kept;

      const hear = (/** @type {number} */ bytes) => {
        arrived[index] = bytes;
        report(
          arrived.reduce((sum, each) => sum + each),
          total,
        );
      };
      // The second try goes past the browser's own cache, which may hold a bad copy.
      const blob = await fetchWhole(pack, "default", hear).catch(() => fetchWhole(pack, "reload", hear));
      await cache?.put(url, new Response(blob)).catch(() => null);
      return blob;
    }),
  );
}

/**
 * @param {Pack} pack
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} hear
 */
async function fetchWhole({ path, integrity }, cache, hear) {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(), MILLISECONDS_OF_SILENCE);
  let [timer, bytes] = [wait(), 0];
  const counter = new TransformStream({
    transform(chunk, onward) {
      clearTimeout(timer);
      timer = wait();
      hear((bytes += chunk.length));
      onward.enqueue(chunk);
    },
  });
  const response = await fetch(ROOT + path, { cache, signal: stall.signal });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  clearTimeout(timer);

  // Checked afterwards, since `fetch` shows no progress of a file that it is checking.
  const copy = URL.createObjectURL(blob);
  await fetch(copy, { integrity }).finally(() => URL.revokeObjectURL(copy));
  return blob;
}
