// Sentences from the engines. Pointing at one lights up the cells or clues that it speaks of.

import { classes, h, reveal, set } from "./dom.js";
import { textOf } from "./language.js";

/** @typedef {[row: number, column: number]} Cell Counted from 1, as in all of Fekr's JSON. */
/** @typedef {{ cells: Cell[], clues: number[] }} Subject */
/** @typedef {Subject & { text: string, literal: boolean, spelled?: boolean }} Span */
/** @typedef {Span[]} Sentence */

/** @param {Sentence} spans */
export function sentence(spans, kind = "") {
  const parts = phrase(spans);
  const paragraph = h("p", { class: classes(kind, spans.some(hasSubject) && "pointing") || null }, parts);
  if (!spans.some(hasSubject)) return paragraph;

  const point = (/** @type {Event} */ event) => {
    const span = spans[parts.indexOf(/** @type {HTMLElement} */ (event.target))];
    spotlight(span && hasSubject(span) ? [span] : spans);
  };
  const leave = () => spotlight([]);
  return set(paragraph, {
    tabindex: 0,
    onpointerover: point,
    onfocus: point,
    onpointerleave: leave,
    onblur: leave,
  });
}

/** @param {Sentence[]} all */
export function sentences(all) {
  return all.map((spans) => sentence(spans));
}

/** @param {Sentence} spans */
export function phrase(spans) {
  return spans.map((span) => h("span", span.literal ? { class: "literal", dir: "ltr" } : {}, textOf(span)));
}

/**
 * One of the page's own sentences, in the form of Python's.
 * @param {string} text
 * @returns {Sentence}
 */
export function plain(text) {
  return [{ text, cells: [], clues: [], literal: false }];
}

/** @param {Sentence[]} all */
export function plainText(...all) {
  return all.map((spans) => spans.map((span) => span.text).join("")).join(" ");
}

/**
 * Gives a class to the subjects' cells and clues, and takes it from all others.
 * @param {Subject[]} subjects
 * @param {"spotlit" | "named"} name
 */
export function spotlight(subjects, name = "spotlit") {
  const cells = new Set(subjects.flatMap((subject) => subject.cells.map(String)));
  const clues = new Set(subjects.flatMap((subject) => subject.clues.map(String)));
  const parts = document.querySelectorAll(cells.size || clues.size ? "[data-cell], [data-clue]" : `.${name}`);
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (parts)) {
    part.classList.toggle(name, cells.has(part.dataset.cell ?? "") || clues.has(part.dataset.clue ?? ""));
  }
  reveal(document.querySelector(`.${name}`));
}

/** @param {Span} span */
function hasSubject(span) {
  return span.cells.length > 0 || span.clues.length > 0;
}
