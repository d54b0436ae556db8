// One Python, which answers one request at a time. It is bundled with Pyodide's loader.

import { parseTar } from "nanotar";
import { loadPyodide } from "pyodide";

/** Pyodide's own files. All others go in `site-packages`. */
const RUNTIME = "pyodide/";

onmessage = async ({ data: packs }) => {
  const host = await start(packs).catch(fail);
  onmessage = ({ data: { request, tickets } }) => {
    let checks = 0;
    const checkIn = (/** @type {string} */ progress) => {
      if (progress !== "null") postMessage({ progress });
      return isValid(tickets[checks++ % tickets.length]);
    };
    postMessage({ reply: host.reply(request, checkIn) });
  };
  postMessage({ reply: "null" });
};

/** @param {Blob[]} packs */
async function start(packs) {
  const files = new Map((await Promise.all(packs.map(unpack))).flat());
  const own = (/** @type {string} */ name) => /** @type {BufferSource} */ (files.get(RUNTIME + name));
  const script = new Blob([own("pyodide.asm.mjs")], { type: "text/javascript" });

  // The loader fetches its files by name. They are here already, and this worker fetches nothing else.
  globalThis.fetch = async (url) => new Response(own(String(url).split("/").at(-1) ?? ""));
  // The loader would only log a failure to compile, and then wait for ever.
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports).catch(fail);

  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await import(URL.createObjectURL(script))).default,
    async fsInit(disk, { sitePackages }) {
      for (const [name, bytes] of files) {
        if (name.startsWith(RUNTIME)) continue;
        const path = `${sitePackages}/${name}`;
        disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        disk.writeFile(path, bytes.slice(), { canOwn: true });
      }
    },
  });
  files.clear();
  return pyodide.pyimport("fekr.site.host").Host();
}

/**
 * @param {Blob} pack
 * @returns {Promise<[name: string, bytes: Uint8Array][]>}
 */
async function unpack(pack) {
  const tar = await new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return parseTar(tar).map(({ name, data }) => [name, data ?? new Uint8Array()]);
}

/**
 * A busy worker gets no messages, and shared memory needs headers that a file host does not send.
 * But it can read a blob URL with a synchronous request, and the page can revoke that URL.
 * @param {string} ticket
 */
function isValid(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/**
 * The page hears of it as the worker's `error` event.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function fail(error) {
  reportError(error);
  return new Promise(() => {});
}
