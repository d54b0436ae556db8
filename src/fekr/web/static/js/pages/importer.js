// Takes a position's text into an analysis: from a form, or from a paste or a drop anywhere on the page.

import { encoded } from "../kit/api.js";
import { filePicker, fold } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { field, Form, optionField } from "../kit/forms.js";
import { msg } from "../kit/language.js";
import { remarks } from "../kit/remarks.js";
import { hearPastes } from "../pictures/intake.js";
import { isPicture } from "../pictures/picture.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Sentence } from "../kit/prose.js" */
/** @import { Puzzle } from "../puzzles.js" */
/** @import { Analysis } from "./analysis.js" */

/**
 * @template Position
 * @param {Puzzle} puzzle
 * @param {Analysis<Position>} analysis
 * @param {object} own
 * @param {string} own.formats What may be pasted.
 * @param {string} own.example
 * @param {(position: Position) => Query} own.kept The settings to keep, unless the text has its own.
 * @param {(file: Blob) => Promise<void>} [own.openPicture]
 */
export function importer(puzzle, analysis, { formats, example, kept, openPicture }) {
  const assumed = remarks();
  const text = h("textarea", { rows: 4, dir: "ltr", spellcheck: "false", placeholder: example });
  const picker = filePicker(([chosen]) => take(chosen));
  /** @type {string | undefined} The last one, encoded, to be read again if other symbols are named. */
  let file;

  /** @param {Query} symbols */
  async function load(symbols) {
    const content =
      text.value || file === undefined ? await encoded(new Blob([text.value || text.placeholder])) : file;
    /** @type {Sentence[]} */
    let notices = [];
    try {
      await analysis.editBy(async (position) => {
        const loaded = await analysis.ask("load", { ...kept(position), ...symbols, file: content });
        notices = loaded.notices;
        analysis.form.dropTyping();
        return { ...loaded, origin: "" };
      });
      card.open ||= notices.length > 0;
      assumed.tell(notices);
    } catch (error) {
      complain(error);
    }
  }

  /** @param {unknown} error */
  function complain(error) {
    card.open = true;
    assumed.complain(error);
  }

  const fields = [
    field(formats, text, "wide"),
    h("div", { class: "field wide" }, assumed.element),
    field(msg("Or a file"), picker, "wide"),
    h("div", { class: "field wide" }, puzzle.forms.paste?.map(optionField)),
  ];
  const form = new Form(fields, load, { action: msg("Load") });
  const tip = h("p", { class: "small" }, msg("You can also paste, or drop a file, anywhere on this page."));
  const card = fold(msg("Paste or open a position"), { class: "card" }, form.element, tip);

  /** @param {Blob | string} content */
  async function take(content) {
    if (openPicture && (await isPicture(content))) return openPicture(/** @type {Blob} */ (content));
    try {
      [text.value, file] = typeof content === "string" ? [content, undefined] : ["", await encoded(content)];
    } catch (error) {
      return complain(error);
    }
    await form.submit();
  }

  analysis.onEdit = () => assumed.tell([]);
  text.addEventListener("input", analysis.onEdit);
  hearPastes(take);
  return card;
}
