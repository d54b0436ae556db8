// The page's address, `/PUZZLE/PAGE?options`, which holds all that is needed to open it again.

import { PAGE_ENDING, ROOT } from "./host.js";
import { endVisit } from "./visit.js";

/** @typedef {Record<string, string | undefined>} Query */

// Safari fails a page that changes its address 100 times in 30 seconds. After a burst, it is once a second.
const [CHANGES_AT_ONCE, MILLISECONDS_COUNTED, MILLISECONDS_APART] = [60, 30_000, 1000];

/** The address as the page has last set it. `showAddress` copies it to the address bar. */
let [path, wanted] = [location.pathname, location.search];
/** @type {number[]} When the address bar was recently changed. */
let changed = [];
let timer = 0;
let openPage = () => {};

/** @returns {Query} */
export function readQuery() {
  return Object.fromEntries(new URLSearchParams(wanted));
}

/** @param {Query} query */
export function writeQuery(query) {
  wanted = search(query);
  changed = changed.filter((time) => time > performance.now() - MILLISECONDS_COUNTED);
  if (changed.length < CHANGES_AT_ONCE) showAddress();
  else timer ||= setTimeout(showAddress, MILLISECONDS_APART);
}

/** @param {string} canonical This page's path, which a file host may have spelled with `.html` or a slash. */
export function writePath(canonical) {
  path = canonical;
  showAddress();
}

/** The address bar may lag a moment behind this. */
export function here() {
  return path + wanted;
}

/**
 * @param {string} puzzle
 * @param {string} page
 * @param {Query} query
 */
export function address(puzzle, page, query = {}) {
  return `${ROOT}${puzzle}/${page}${PAGE_ENDING}${search(query)}`;
}

/**
 * Moves to another of the app's pages.
 * @param {string} href
 * @param {{ replace?: boolean }} [how] Whether it takes this page's place in the history.
 */
export function go(href, { replace = false } = {}) {
  showAddress();
  changed.push(performance.now());
  if (replace || new URL(href, location.href).href === location.href) history.replaceState(null, "", href);
  else history.pushState(null, "", href);
  arrive();
}

/** @param {() => void} open Is called after each move, Back and Forward included. */
export function onMove(open) {
  openPage = open;
  addEventListener("popstate", arrive);
}

export function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function arrive() {
  endVisit(); // First, since the page being left reads its own address, for its bookmark.
  [path, wanted] = [location.pathname, location.search];
  openPage();
}

function showAddress() {
  clearTimeout(timer);
  timer = 0;
  if (here() === location.pathname + location.search) return;
  changed.push(performance.now());
  history.replaceState(null, "", here());
}

/**
 * `/ , : = @ ( )` are legal in a query, and are left unescaped to keep a position readable.
 * @param {Query} query
 */
function search(query) {
  const given = /** @type {[string, string][]} */ (Object.entries(query).filter(([, value]) => value));
  const text = String(new URLSearchParams(given)).replace(/%2F|%2C|%3A|%3D|%40|%28|%29/g, decodeURIComponent);
  return text && `?${text}`;
}
