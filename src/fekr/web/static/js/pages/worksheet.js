// The form that makes a printable worksheet, beside the sheet that it made.

import { freshSeed, readQuery, writeQuery } from "../kit/address.js";
import { askLatest, encoded } from "../kit/api.js";
import { button, card, field, fillForm, form, optionField } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { announce, remarks } from "../kit/remarks.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Puzzle } from "../puzzles.js" */

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export async function show(main, puzzle) {
  const said = remarks();
  const ask = askLatest();
  const preview = h("div", { class: "stack preview" });
  const own = h("input", { type: "file" });
  const fields = [
    ...puzzle.forms.worksheet.map(optionField),
    field(msg("Your own puzzles, from a file"), own, "wide"),
  ];

  /** @param {Query} given */
  async function make(given) {
    const options = { ...given, seed: given.seed ?? freshSeed() };
    const file = own.files?.[0] && (await encoded(own.files[0]));
    const sheet = await ask("worksheet", { ...options, file, puzzle: puzzle.name }).catch(said.complain);
    if (!sheet) return;
    writeQuery(options);
    said.tell(sheet.notices);
    const frame = h("iframe", { src: sheet.address, title: msg("Worksheet") });
    const print = button(msg("Print"), () => frame.contentWindow?.print(), { kind: "primary" });
    const download = h(
      "a",
      { class: "button", href: sheet.address, download: `${puzzle.name}-worksheet.html` },
      msg("Download"),
    );
    fill(preview, h("div", { class: "row" }, print, download), frame);
    announce(msg("The worksheet is ready."));
  }

  const settings = fillForm(form(fields, make, msg("Make the worksheet")), readQuery());
  const note = h(
    "p",
    { class: "small" },
    msg("Leave the seed empty for new puzzles. The same seed gives the same sheet."),
  );
  main.append(
    h(
      "div",
      { class: "desk form-first" },
      h("div", { class: "side stack" }, card(msg("Worksheet"), settings, note), said.element),
      preview,
    ),
  );
  await make(readQuery());
}
