// The form that makes a printable worksheet, beside the sheet that it made.

import { freshSeed, readQuery, writeQuery } from "../kit/address.js";
import { askLatest, encoded } from "../kit/api.js";
import { button, card, enable, filePicker } from "../kit/controls.js";
import { desk } from "../kit/desk.js";
import { download, fill, h, set } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { field, Form, optionField } from "../kit/forms.js";
import { msg } from "../kit/language.js";
import { memory } from "../kit/memory.js";
import { plain } from "../kit/prose.js";
import { announce, remarks } from "../kit/remarks.js";
import { onLeaving } from "../kit/visit.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Puzzle } from "../puzzles.js" */

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export async function show(main, puzzle) {
  const said = remarks();
  const ask = askLatest();
  const own = ownPuzzles(puzzle, () => settings.submit());
  const asked = readQuery();
  const names = ["own", ...puzzle.forms.worksheet.map(({ name }) => name)];
  const withNoField = Object.fromEntries(Object.entries(asked).filter(([name]) => !names.includes(name)));
  const preview = h("div", { class: "preview" });
  const printout = h("div", { class: "printout" });
  let html = "";

  const print = button(msg("Print"), () => window.print(), { kind: "primary" });
  const save = button(msg("Download"), () => download(`${puzzle.name}-worksheet.html`, "text/html", html));
  const others = button(msg("New puzzles"), () => {
    settings.element.seed.value = "";
    settings.submit();
  });

  /** Nothing can be printed or saved that the form no longer asks for. */
  const setReady = (/** @type {boolean} */ isReady) => {
    for (const control of [print, save]) enable(control, isReady);
    set(preview, { "aria-busy": !isReady });
  };

  /** @param {Query} given */
  async function make(given) {
    setReady(false);
    said.tell([]);
    const options = { ...withNoField, ...given, seed: given.seed ?? freshSeed() };
    const file = await own.content();
    const sheet = await ask("worksheet", { ...options, file, puzzle: puzzle.name });
    writeQuery({ ...options, own: file === undefined ? undefined : "1" });
    html = sheet.html;
    // The server's security policy forbids inline styles, in `srcdoc` too, so it gives the sheet a URL.
    const source = sheet.address ? { src: sheet.address } : { srcdoc: html, sandbox: "allow-same-origin" };
    const frame = h("iframe", { ...source, title: msg("Worksheet") });
    await new Promise((loaded) => fill(preview, set(frame, { onload: loaded })));
    if (frame.contentDocument) printInPlaceOfThePage(frame.contentDocument, printout);
    others.hidden = file !== undefined;
    setReady(true);
    said.tell(sheet.notices);
    announce(msg("The worksheet is ready."));
    return options;
  }

  const fields = [...puzzle.forms.worksheet.map(optionField), own.element];
  const settings = new Form(fields, make, { action: msg("Make the worksheet"), live: true });
  const note = h("p", { class: "small" }, msg("The same seed gives the same sheet."));
  main.append(
    desk(
      [h("div", { class: "row" }, print, save, others), preview],
      [said.element, card(msg("Worksheet"), settings.element, note)],
    ),
  );
  main.after(printout);
  settings.show(asked);
  await settings.submit();
}

/**
 * Ctrl+P prints the page and not its frame. So the page holds a copy of the sheet, and prints only that.
 * @param {Document} sheet
 * @param {HTMLElement} printout
 */
function printInPlaceOfThePage(sheet, printout) {
  const rules = [...sheet.styleSheets[0].cssRules].filter((rule) => !rule.cssText.startsWith("@font-face"));
  const style = new CSSStyleSheet({ media: "print" });
  style.replaceSync(`${rules.map((rule) => rule.cssText).join("")} body > :not(.printout) { display: none }`);
  const own = [...document.styleSheets].filter(({ href }) => !href?.endsWith("tokens.css"));
  const printWith = (/** @type {CSSStyleSheet[]} */ styles) => {
    document.adoptedStyleSheets = styles;
    for (const { media } of own) media.mediaText = styles.length ? "screen" : "";
  };
  printWith([style]);
  onLeaving(() => printWith([]));
  fill(printout, [...document.importNode(sheet.body, true).children]);
}

/**
 * A teacher's file. The tab keeps a copy, so that it outlasts a reload and a change of language.
 * @param {Puzzle} puzzle
 * @param {() => unknown} onRemoval
 */
function ownPuzzles(puzzle, onRemoval) {
  const kept = memory("sessionStorage", `${puzzle.name}-worksheet`);
  /** @type {{ name: string, content: string } | null} */
  let copy = readQuery().own ? kept.recall() : null;
  /** @type {File | undefined} */
  let file;

  const picker = filePicker((files) => ([file] = files));
  const chosen = h("div", { class: "row spread" });
  const keep = (/** @type {typeof copy} */ latest) => {
    kept.keep((copy = latest));
    fill(chosen, copy && [h("bdi", {}, copy.name), remove]);
  };
  const remove = button(
    msg("Remove the file"),
    () => {
      file = undefined;
      keep(null);
      onRemoval();
    },
    { kind: "chip" },
  );
  keep(copy);

  return {
    element: h("div", { class: "field wide" }, field(msg("Your own puzzles, from a file"), picker), chosen),

    /** Read afresh each time. Most browsers refuse a file that has changed since it was chosen. */
    async content() {
      try {
        if (file) keep({ name: file.name, content: await encoded(file) });
      } catch {
        throw new Refusal(
          "bad-request",
          plain(msg("The file has changed since you chose it. Choose it again.")),
        );
      }
      return copy?.content;
    },
  };
}
