// A picture of a page's board, to look at until Python has started and the page itself can be drawn.

import { readQuery } from "../kit/address.js";
import { card } from "../kit/controls.js";
import { desk } from "../kit/desk.js";
import { h, set } from "../kit/dom.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Puzzle } from "../puzzles.js" */

/** @typedef {{ options: Query, shown: object }} Opening How a preset's game begins, from the build. */

/**
 * @param {Puzzle & { openings?: Opening[] }} puzzle
 * @param {string} page
 */
export function sketch(puzzle, page) {
  const given = readQuery();
  const sample = { analyse: puzzle.example, lesson: puzzle.lessons[0]?.[1] }[page];
  const query = Object.keys(given).length ? given : (sample ?? given);
  const opening = puzzle.openings?.findLast(({ options }) =>
    Object.entries(options).every(([name, value]) => query[name] === value),
  );
  const table = puzzle.table();
  table.draw(puzzle.sketch?.(query, opening?.shown) ?? opening?.shown);
  // The real page's cells are found by this attribute, and both are there for a moment.
  for (const cell of table.element.querySelectorAll("[data-cell]")) cell.removeAttribute("data-cell");
  const picture = desk(table.element, card(puzzle.title, h("p", {}, puzzle.summary)));
  picture.classList.add("sketch");
  return set(picture, { inert: true, "aria-hidden": true });
}
