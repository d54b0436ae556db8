// Buttons, file pickers, cards and tables.

import { classes, h, set } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Content } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} ButtonLook
 * @property {string} [kind] "primary", "quiet" or "chip"
 * @property {IconName} [icon]
 * @property {boolean} [bare] The label is only spoken, and shown as a tooltip.
 * @property {boolean} [repeats] Quick clicks all count. Otherwise a double click is one click.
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
  // `detail` counts quick clicks at one spot, so a double click cannot hit a button that just appeared.
  element.addEventListener("click", ({ detail }) => {
    if (element.ariaDisabled !== "true" && (detail < 2 || look.repeats)) action();
  });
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
 * @param {(files: File[]) => unknown} take Gets one file or more.
 * @param {Attributes} [attributes]
 */
export function filePicker(take, attributes) {
  const picker = h("input", { type: "file", ...attributes });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // Or choosing the same file again would be no change.
    if (files.length) take(files);
  });
  return picker;
}

/**
 * @param {string} label
 * @param {(file: Blob) => unknown} take
 * @param {ButtonLook} look
 * @param {string} [accept]
 */
export function fileButton(label, take, look, accept) {
  const picker = filePicker(([file]) => take(file), { accept, hidden: true });
  const open = button(label, () => picker.click(), look);
  return h("span", { class: "parts" }, open, picker);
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
      button(name, () => press(value), { kind: "chip", key: `choice-${value}`, repeats: true }),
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
 * @param {Content} text
 * @param {"good" | "bad"} [tone] Gives it a colour, and a tick or a cross.
 */
export function headline(text, tone) {
  const sign = tone && icon(tone === "good" ? "check" : "cross");
  return h("h2", { class: classes("headline", tone) }, sign, text);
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
