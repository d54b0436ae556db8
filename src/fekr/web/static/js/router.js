// Draws the page that the address names, and follows the app's own links without reloading.

import { address, go, onMove, readQuery, writePath, writeQuery } from "./kit/address.js";
import { isReachable } from "./kit/backend.js";
import { linkButton } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { ROOT } from "./kit/host.js";
import { language, msg } from "./kit/language.js";
import { lackingList } from "./kit/lists.js";
import { pageAt } from "./kit/paths.js";
import { announce } from "./kit/remarks.js";
import { leaving } from "./kit/visit.js";
import { serverIsBack } from "./kit/waiting.js";
import { askForList } from "./pages/list-request.js";
import { PUZZLES } from "./puzzles.js";
import { drawShell, remember } from "./shell.js";

/** @import { Puzzle } from "./puzzles.js" */

/** @typedef {{ puzzle?: Puzzle, page: string }} Place */
/** @typedef {(main: HTMLElement, place: Place, drawn: Promise<unknown>) => void} Addition */

/** @param {Addition} [add] The static site's. It is called once a page has drawn what it can without Python. */
export function start(add) {
  // A language in the address is remembered, and then removed, so that a shared link does not impose it.
  const { lang, ...query } = readQuery();
  if (lang) {
    remember("language", language);
    writeQuery(query);
  }
  document.addEventListener("click", followLink);
  onMove(() => {
    open(add).focus();
    announce(document.title);
  });
  open(add);
}

/** @param {Addition} [add] */
function open(add) {
  const place = placeAt(location);
  if (place) writePath(place.puzzle ? address(place.puzzle.name, place.page) : ROOT);
  const main = drawShell(place?.puzzle, place?.page);
  if (place) draw(main, place, add);
  else main.append(nothingHere());
  return main;
}

/**
 * @param {HTMLElement} main
 * @param {Place} place
 * @param {Addition} [add]
 */
async function draw(main, place, add) {
  const { puzzle, page } = place;
  const visit = leaving();
  const module = page === "analyse" ? import(`./${puzzle?.name}/analyse.js`) : import(`./pages/${page}.js`);
  const loaded = await module.catch(async (error) => {
    if (await isReachable()) throw error;
    await serverIsBack();
    location.reload(); // A browser remembers that an import has failed.
  });
  const lacking = await lackingList(readQuery());
  if (!loaded || visit.aborted) return;
  if (puzzle && lacking) return askForList(main, puzzle, lacking);
  const drawn = loaded.show(main, puzzle);
  add?.(main, place, drawn);
}

/**
 * @param {{ origin: string, pathname: string }} link
 * @returns {Place | undefined}
 */
function placeAt(link) {
  const path = pageAt(link, ROOT);
  if (path === "") return { page: "home" };
  const places = PUZZLES.flatMap((puzzle) => puzzle.pages.map((page) => ({ puzzle, page })));
  return places.find(({ puzzle, page }) => path === `${puzzle.name}/${page}`);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const isForElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || isForElsewhere || !placeAt(link)) return;
  event.preventDefault();
  if (event.detail < 2) go(link.href); // The second click of two may land on the next page.
}

function nothingHere() {
  const heading = h("h1", {}, msg("There is nothing at this address."));
  return h("div", { class: "welcome stack" }, heading, linkButton(msg("Go to the first page"), ROOT));
}
