// What surrounds every page: the puzzles, the language, the theme, and the puzzle's own pages.

import { address, here } from "./kit/address.js";
import { button } from "./kit/controls.js";
import { fill, h } from "./kit/dom.js";
import { ROOT } from "./kit/host.js";
import { icon } from "./kit/icons.js";
import { language, languages, msg } from "./kit/language.js";
import { banner, working } from "./kit/panels.js";
import { announcer } from "./kit/remarks.js";
import { PUZZLES } from "./puzzles.js";

/** @import { Puzzle } from "./puzzles.js" */

const A_YEAR = 365 * 24 * 60 * 60;

/** @type {Record<string, string>} */
const PAGE_NAMES = {
  play: msg("Play"),
  analyse: msg("Analyse"),
  lesson: msg("Lesson"),
  worksheet: msg("Worksheet"),
  train: msg("Train"),
  review: msg("Review"),
};

// These outlast the pages: a screen reader hears a live region only if it was there before it changed.
const footer = h("footer", {}, working, announcer);
const logo = h("img", { src: import.meta.resolve("../icon.svg"), alt: "", width: 22, height: 22 });

/**
 * @param {Puzzle | undefined} puzzle
 * @param {string} [page]
 * @returns {HTMLElement} Where the page goes.
 */
export function drawShell(puzzle, page = "") {
  const main = h("main", { id: "main", tabindex: -1 }, puzzle && h("h1", { class: "unseen" }, puzzle.title));
  const skip = h("a", { class: "skip", href: "#main" }, msg("Skip to the content"));
  skip.addEventListener("click", (event) => {
    event.preventDefault(); // A step in the history would draw the page afresh.
    main.focus();
  });
  document.title = [puzzle && PAGE_NAMES[page], puzzle?.title, msg("Fekr")].filter(Boolean).join(" · ");
  if (!footer.isConnected) fill(document.body, banner, footer);
  while (banner.nextElementSibling !== footer) banner.nextElementSibling?.remove();
  banner.after(skip, masthead(puzzle, page), main);
  return main;
}

/**
 * A cookie, so that the server can send the next page already in this language or theme.
 * @param {"language" | "theme"} preference
 * @param {string} value
 */
export function remember(preference, value) {
  document.cookie = `fekr-${preference}=${value}; path=${ROOT}; max-age=${A_YEAR}; samesite=lax`;
}

/**
 * @param {Puzzle | undefined} current
 * @param {string} page
 */
function masthead(current, page) {
  const links = PUZZLES.map((puzzle) =>
    h("a", { href: address(puzzle.name, "play"), "aria-current": puzzle === current || null }, puzzle.title),
  );
  const theme = button(msg("Switch between light and dark"), switchTheme, {
    kind: "quiet",
    icon: "theme",
    bare: true,
  });
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand", href: ROOT }, logo, h("span", {}, msg("Fekr"))),
    h("nav", { class: "tabs puzzles", "aria-label": msg("Puzzles") }, links),
    current && pageTabs(current, page),
    h("div", { class: "settings row" }, languagePicker(), theme),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {string} current
 */
function pageTabs(puzzle, current) {
  const link = (/** @type {string} */ page) => {
    const href = page === "review" ? location.href : address(puzzle.name, page);
    return h("a", { href, "aria-current": page === current ? "page" : null }, PAGE_NAMES[page]);
  };
  const pages = puzzle.pages.filter((page) => page !== "review" || page === current);
  return h("nav", { class: "tabs pages", "aria-label": puzzle.title }, pages.map(link));
}

function languagePicker() {
  const options = Object.entries(languages).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  const picker = h("select", { "aria-label": msg("Language") }, options);
  picker.addEventListener("change", () => {
    // By way of the address, which works where cookies are refused too.
    const link = new URL(here(), location.href);
    link.searchParams.set("lang", picker.value);
    location.replace(link);
  });
  return h("div", { class: "language" }, icon("globe"), picker);
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const isDark =
    root.theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : root.theme === "dark";
  root.theme = isDark ? "light" : "dark";
  remember("theme", root.theme);
}
