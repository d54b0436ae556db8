// Builds elements. Text always goes in as text: nothing in the app parses HTML.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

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
 * Scrolls a part's own frame to it. `scrollIntoView` would also take a phone's screen away from the board.
 * @param {Element | null | undefined} part
 */
export function reveal(part) {
  const frame = part?.closest(".scroller");
  if (!part || !frame) return;
  const [inner, outer] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
  const [left, top] = [inner.left - outer.left, inner.top - outer.top];
  if (left < 0 || inner.right > outer.right) frame.scrollLeft += left - (outer.width - inner.width) / 2;
  if (top < 0 || inner.bottom > outer.bottom) frame.scrollTop += top - (outer.height - inner.height) / 2;
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
