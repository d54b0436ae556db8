// A form's field for a word list: a bundled one, or the user's own, typed, pasted or from a file.

import { ask, encoded } from "./api.js";
import { button, fileButton } from "./controls.js";
import { download, fill, h, set } from "./dom.js";
import { msg } from "./language.js";
import { MAX_LIST_BYTES } from "./limits.js";
import { fitsAnAddress, isListName, keepList, listNamed, UNNAMED } from "./lists.js";
import { remarks } from "./remarks.js";

const CHARACTERS_PREVIEWED = 60;
/** A box of 200,000 lines would stall the page, so a longer list never gets into it. */
const MOST_CHARACTERS_EDITED = 50_000;

/** To its form it is one control. Its value is a bundled list's name, a short list, or a long one's name. */
export class WordsField extends HTMLElement {
  static formAssociated = true;

  #internals = this.attachInternals();
  #value = "";
  #bundled;
  #source;
  #text = h("textarea", { rows: 4, dir: "auto", spellcheck: "false", autocapitalize: "off" });
  #longList = h("div", { class: "stack small", hidden: true });
  #said = remarks();
  #own;

  /**
   * @param {string} name
   * @param {string} label
   * @param {[value: string, label: string][]} choices With none, it takes only the user's own.
   */
  constructor(name, label, choices) {
    super();
    this.#bundled = choices.map(([value]) => value);
    const sources = [...choices, [UNNAMED, msg("Own word list")]];
    this.#source = h(
      "select",
      {},
      sources.map(([value, text]) => h("option", { value }, text)),
    );
    const picker = fileButton(msg("Open a file of words"), (file) => this.#open(file), { icon: "upload" });
    const save = button(msg("Download the list"), () => this.#download(), {
      kind: "quiet chip",
      icon: "download",
    });
    const note = msg(
      "This list is too long for a link, so this browser keeps it. To share it, send the file too.",
    );
    fill(this.#longList, h("p", {}, note), h("div", { class: "row" }, save));
    this.#own = h(
      "div",
      { class: "stack" },
      h("label", { class: "field" }, h("span", {}, msg("Type or paste the words")), this.#text),
      this.#longList,
      h("div", { class: "row" }, picker),
      this.#said.element,
    );
    const source = h(
      "label",
      { class: "field", hidden: !choices.length },
      h("span", {}, label),
      this.#source,
    );
    fill(set(this, { name, class: "field wide", role: "group", "aria-label": label }), source, this.#own);
    this.#listen();
    this.value = "";
  }

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    const isOwn = !this.#bundled.includes(value);
    this.#source.value = isOwn ? UNNAMED : value;
    this.#own.hidden = !isOwn;
    // While a bundled list is chosen, the hidden box keeps its words, in case the user switches back.
    if (isOwn && value !== keepList(this.#text.value.trim()))
      this.#text.value = isListName(value) ? "" : value;
    this.#hold(value);
  }

  /**
   * Safari leaves the focus in the box when the form's button is clicked, and so reports no change.
   * @param {HTMLFormElement | null} form
   */
  formAssociatedCallback(form) {
    form?.addEventListener("submit", () => this.#takeTyping(), { capture: true });
  }

  #takeTyping() {
    const typed = keepList(this.#text.value.trim());
    if (!this.#own.hidden && typed && typed !== this.#value) this.#choose(typed);
  }

  #listen() {
    // The form hears only of the field as a whole, and not of its parts.
    for (const type of ["input", "change"])
      for (const part of [this.#source, this.#own])
        part.addEventListener(type, (event) => event.stopPropagation());
    this.#source.addEventListener("change", () => {
      this.#own.hidden = this.#source.value !== UNNAMED;
      if (this.#own.hidden) this.#choose(this.#source.value);
      else this.#takeTyping();
    });
    this.#text.addEventListener("input", () => {
      // Shown while typing. On `change`, the note would push a button from under the click that caused it.
      if (this.#text.value.trim()) this.#longList.hidden = fitsAnAddress(this.#text.value.trim());
      this.dispatchEvent(new Event("input", { bubbles: true }));
    });
    this.#text.addEventListener("change", () => this.#takeTyping());
    this.#text.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text").trim() ?? "";
      if (pasted.length <= MOST_CHARACTERS_EDITED) return;
      event.preventDefault();
      this.#choose(keepList(pasted));
    });
  }

  async #download() {
    download("words.txt", "text/plain", this.#text.value || ((await listNamed(this.#value)) ?? ""));
  }

  /** @param {Blob} file Python decodes it, as the commands would. */
  async #open(file) {
    const decoded = await encoded(file, MAX_LIST_BYTES)
      .then((content) => ask("decode", { file: content }))
      .catch(this.#said.complain);
    if (decoded) this.#choose(keepList(decoded.text.trim()));
  }

  /** @param {string} value */
  #choose(value) {
    this.value = value;
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** @param {string} value */
  async #hold(value) {
    this.#internals.setFormValue((this.#value = value));
    this.#said.tell([]);
    set(this, { "data-filled": Boolean(value) });
    const text = isListName(value) && (await listNamed(value));
    if (value !== this.#value) return;
    if (text && text.length <= MOST_CHARACTERS_EDITED) this.#text.value ||= text;
    this.#text.placeholder = text ? `${text.slice(0, CHARACTERS_PREVIEWED).replace(/\s+/g, " ")}…` : "";
    this.#longList.hidden = !text;
  }
}

customElements.define("words-field", WordsField);
