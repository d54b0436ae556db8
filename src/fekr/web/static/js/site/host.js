// Takes the place of `kit/host.js`. With no server to write the page, it chooses the language and theme.

/** @import { Pack } from "./downloads.js" */

/** The build fills this in from `core/language.py`. */
const DIRECTIONS = /** @type {Record<string, string>} */ (
  JSON.parse(String(document.body.dataset.directions))
);

/** The bundle is at `static/EDITION/js/`. */
export const ROOT = new URL("../../../", import.meta.url).pathname;

/** Each page is a folder. Some hosts add a missing slash by a redirect that drops the query. */
export const PAGE_ENDING = "/";

const asked = [
  new URLSearchParams(location.search).get("lang"),
  preference("language"),
  ...navigator.languages,
];
export const language =
  asked
    .map((tag) => tag?.toLowerCase().split("-")[0] ?? "")
    .find((code) => Object.hasOwn(DIRECTIONS, code)) ?? "en";

const root = document.documentElement;
[root.lang, root.dir, root.dataset.theme] = [language, DIRECTIONS[language], preference("theme") ?? "system"];

// If the styles or the data did not load, the script ends here, and the HTML's own "Try again" stays on show.
if (!getComputedStyle(root).getPropertyValue("--page") || getComputedStyle(document.body).display !== "flex")
  throw new Error("A style sheet did not load.");
const edition = await (await fetch(import.meta.resolve(`../${language}.json`))).json();

export const { catalogue, puzzles } = edition;

/** @type {Pack[]} */
export const packs = edition.packs;

/**
 * As `remember` in `shell.js` left it.
 * @param {string} name
 */
function preference(name) {
  return document.cookie.match(`(?:^|; )fekr-${name}=(\\w+)`)?.[1];
}
