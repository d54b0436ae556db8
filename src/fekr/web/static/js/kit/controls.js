// Buttons, fields and cards.

import { classes, h, set } from "./dom.js";
import { icon } from "./icons.js";
import { plainDigits } from "./language.js";

/** @import { Attributes, Content } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Query } from "./address.js" */

/**
 * @typedef {object} ButtonLook
 * @property {string} [kind] "primary", "quiet" or "chip"
 * @property {IconName} [icon]
 * @property {boolean} [bare] The label is only spoken, and shown as a tooltip.
 * @property {string} [key] Keeps the focus when the button is drawn again.
 */

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {ButtonLook} look
 */
export function button(label, action, look = {}) {
  const element = h(
    "button",
    {
      type: "button",
      class: classes("button", look.kind),
      "data-key": look.key,
      "aria-label": look.bare ? label : null,
      title: look.bare && label,
    },
    look.icon && icon(look.icon),
    !look.bare && h("span", {}, label),
  );
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return element;
}

/**
 * Unlike `disabled`, this lets a button keep the focus when it runs out of things to do.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  return set(control, { "aria-disabled": !enabled });
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [kind]
 */
export function linkButton(label, href, kind) {
  return h("a", { class: classes("button", kind), href }, label);
}

/**
 * Buttons of which one is pressed.
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choice(label, choices, chosen, choose) {
  const buttons = choices.map(([value, name]) =>
    set(
      button(name, () => press(value), { kind: "chip", key: `choice-${value}` }),
      { "aria-pressed": value === chosen },
    ),
  );
  const press = (/** @type {Value} */ pressed) => {
    choices.forEach(([value], index) => set(buttons[index], { "aria-pressed": value === pressed }));
    choose(pressed);
  };
  return h("div", { class: "row choice", role: "group", "aria-label": label }, buttons);
}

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
 * @property {"switch" | "choice" | "number" | "text" | "prose"} kind
 * @property {string} [example]
 * @property {[value: string, label: string][]} [choices]
 */

/** @param {OptionField} option */
export function optionField({ name, label, kind, example, choices = [] }) {
  if (kind === "switch")
    return h("label", { class: "switch" }, h("input", { type: "checkbox", name, value: "1" }), label);
  if (kind === "prose") return field(label, h("input", { name, dir: "auto" }), "wide");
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

/**
 * @param {Content} fields
 * @param {(values: Query) => unknown} submit
 * @param {string} [action] The label of its button. Without one, every change submits the form.
 */
export function form(fields, submit, action) {
  const element = h(
    "form",
    { class: "stack" },
    h("div", { class: "fields" }, fields),
    action && h("button", { class: "button primary" }, action),
  );
  element.addEventListener("submit", (event) => event.preventDefault());
  element.addEventListener(action ? "submit" : "change", () => {
    const values = [...new FormData(element)].filter(([, value]) => typeof value === "string" && value);
    submit(/** @type {Query} */ (Object.fromEntries(values)));
  });
  return element;
}

/**
 * @param {HTMLFormElement} element
 * @param {Query} values
 */
export function fillForm(element, values) {
  for (const control of /** @type {Iterable<HTMLInputElement>} */ (element.elements)) {
    const value = values[control.name];
    if (control.type === "checkbox")
      control.checked = /^(1|yes|true|on)$/i.test(plainDigits(value ?? "").trim());
    else if (control.name && value !== undefined) control.value = value;
  }
  return element;
}

/**
 * @param {string} title
 * @param {Content[]} content
 */
export function card(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), ...content);
}

/**
 * Content that is folded away until it is wanted.
 * @param {string} title
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function fold(title, attributes, ...content) {
  return h("details", attributes, h("summary", {}, title), h("div", { class: "stack" }, ...content));
}

/**
 * @param {string} label
 * @param {Content[]} headings
 * @param {Content[][]} rows
 */
export function table(label, headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((entry) => h("td", {}, entry)),
    ),
  );
  return h(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
  );
}
