// Fields, and forms that Python validates as a whole. A refused form keeps what was typed in it.

import { classes, h } from "./dom.js";
import { msg, plainDigits } from "./language.js";
import { remarks } from "./remarks.js";
import { leaving, onLeaving } from "./visit.js";
import { WordsField } from "./words-field.js";

/** @import { Content } from "./dom.js" */
/** @import { Query } from "./address.js" */

/** @type {Set<Promise<unknown>>} The submissions that are waiting for an answer, in any form. */
const underWay = new Set();

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [kind]
 */
export function field(label, control, kind) {
  return h("label", { class: classes("field", kind) }, h("span", {}, label), control);
}

/**
 * @typedef {object} OptionField An option, as `app/puzzles.py` describes it.
 * @property {string} name
 * @property {string} label
 * @property {"switch" | "choice" | "words" | "number" | "text" | "prose"} kind
 * @property {string} [example]
 * @property {[value: string, label: string][]} [choices]
 */

/** @param {OptionField} option */
export function optionField({ name, label, kind, example, choices = [] }) {
  if (kind === "switch")
    return h("label", { class: "switch" }, h("input", { type: "checkbox", name, value: "1" }), label);
  if (kind === "prose") return field(label, h("input", { name, dir: "auto" }), "wide");
  if (kind === "words") return new WordsField(name, label, choices);
  if (kind === "choice") {
    const options = choices.map(([value, text]) => h("option", { value }, text));
    return field(label, h("select", { name }, options), "wide");
  }
  // A number is typed into a text field, since a number field refuses Persian and Arabic digits.
  const typing = {
    dir: "ltr",
    autocomplete: "off",
    spellcheck: "false",
    inputmode: kind === "number" && "numeric",
  };
  return field(label, h("input", { name, placeholder: example || null, ...typing }));
}

export class Form {
  said = remarks();
  isRefused = false;
  /** @type {Set<string>} The fields that hold typing which has not been accepted yet. */
  #typedIn = new Set();
  #submit;

  /**
   * @param {Content} fields
   * @param {(values: Query) => Promise<Query | void>} submit Throws a `Refusal`, or may give values to show.
   * @param {{ action?: string, live?: boolean }} [how] The label of a button; whether every change submits.
   */
  constructor(fields, submit, { action, live = !action } = {}) {
    this.#submit = submit;
    onLeaving(() => underWay.clear());
    this.element = h(
      "form",
      { class: classes("stack", live && "live") },
      h("div", { class: "fields" }, fields),
      this.said.element,
      action && h("button", { class: "button primary" }, action),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (action) this.submit();
    });
    // Chromium also reports a change when a page is left with typing in a field.
    this.element.addEventListener("change", () => live && this.submit(), { signal: leaving() });
    this.element.addEventListener("input", ({ target }) => {
      this.#typedIn.add(/** @type {HTMLInputElement} */ (target).name);
      this.said.tell([]);
    });
  }

  /** @returns {Query} The fields that are not empty. */
  get values() {
    const filled = [...new FormData(this.element)].filter(([, value]) => typeof value === "string" && value);
    return /** @type {Query} */ (Object.fromEntries(filled));
  }

  async submit() {
    const outcome = this.#send(this.values);
    underWay.add(outcome);
    await outcome.finally(() => underWay.delete(outcome));
  }

  /**
   * Sets the fields, but never over typing.
   * @param {Query} values
   */
  show(values) {
    for (const control of /** @type {Iterable<HTMLInputElement>} */ (this.element.elements)) {
      const { name } = control;
      if (!name || this.#typedIn.has(name)) continue;
      if (control.type === "checkbox") control.checked = isYes(values[name]);
      else if (values[name] !== undefined) put(control, values[name]);
    }
  }

  /** Lets the next `show` set every field. */
  dropTyping() {
    this.#accept(this.values);
  }

  /** @param {Query} values */
  async #send(values) {
    try {
      const shown = await this.#submit(values);
      this.#accept(values);
      if (shown) this.show(shown);
    } catch (error) {
      this.isRefused = true;
      this.said.complain(error);
    }
  }

  /** @param {Query} values */
  #accept(values) {
    const now = this.values;
    for (const name of this.#typedIn) if (now[name] === values[name]) this.#typedIn.delete(name);
    this.isRefused = false;
    this.said.tell([]);
  }
}

/**
 * An address may ask for what a list does not offer, such as a table of rules. No value means the first.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string} value
 */
function put(control, value) {
  if (control instanceof HTMLSelectElement) {
    value ||= control.options[0].value;
    if (![...control.options].some((option) => option.value === value))
      control.append(h("option", { value }, msg("Custom")));
  }
  control.value = value;
}

/** @param {string} [text] */
function isYes(text = "") {
  return /^(1|yes|true|on)$/i.test(plainDigits(text).trim());
}

// A click straight after typing, on "Copy link" or any other, waits until what was typed has taken effect.
document.addEventListener(
  "click",
  async (event) => {
    const control = event.target instanceof Element && event.target.closest(".desk :is(a, .button)");
    if (!(control instanceof HTMLElement) || control.closest("form")) return;
    // Safari leaves the focus in a field when a button is clicked, and so reports no change.
    const typedIn = document.activeElement;
    if (typedIn instanceof HTMLElement && typedIn.matches("form.live :is(input, textarea)")) typedIn.blur();
    if (!underWay.size) return;
    event.preventDefault();
    event.stopPropagation();
    await Promise.allSettled(underWay);
    setTimeout(() => control.click());
  },
  { capture: true },
);
