// Builds elements. Text always goes in as text: nothing in the app parses HTML.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

/**
 * An element. A function among the attributes listens for its event: `{ onclick: save }`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  return fill(set(document.createElement(tag), attributes), ...content);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function svg(tag, attributes = {}, ...content) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...content);
}

/**
 * Replaces what an element holds. If that removes the focus, it goes to the part with the same `data-key`.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Content[]} content
 */
export function fill(parent, ...content) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const parts = content.flat(2).filter((part) => part !== false && part != null);
  parent.replaceChildren(...parts.map((part) => (part instanceof Node ? part : String(part))));
  if (key) /** @type {HTMLElement | null} */ (parent.querySelector(`[data-key="${key}"]`))?.focus();
  return parent;
}

/**
 * Sets attributes, as `h` does. Null, undefined or false removes one.
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isState = name.startsWith("aria-"); // These spell out "true" and "false".
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value == null || (value === false && !isState)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !isState ? "" : String(value));
  }
  return element;
}

/**
 * Scrolls the nearest `.scroller` to a part. Unlike `scrollIntoView`, it moves no other ancestor.
 * Of a part that is too large, the start is shown.
 * @param {Element | null | undefined} part
 */
export function reveal(part) {
  const frame = part?.parentElement?.closest(".scroller");
  if (!part || !frame) return;
  const [inner, outer] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
  // The margin shows a cell's neighbours, and keeps it clear of the labels.
  const margin = parseFloat(getComputedStyle(part).scrollMarginTop) || 0;
  const way = (/** @type {number} */ before, /** @type {number} */ after) =>
    Math.min(before - margin, Math.max(after + margin, 0));
  frame.scrollBy(
    way(inner.left - outer.left, inner.right - outer.right),
    way(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only once the user agrees.
}
