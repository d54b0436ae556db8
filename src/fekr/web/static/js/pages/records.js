// Saved games as files, which the command reads and writes too: records, and other programs' replays.

import { address, go } from "../kit/address.js";
import { ask, encoded } from "../kit/api.js";
import { button, card, filePicker } from "../kit/controls.js";
import { download, h, set } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { msg } from "../kit/language.js";
import { MAX_IMPORT_BYTES } from "../kit/limits.js";
import { plain } from "../kit/prose.js";
import { remarks } from "../kit/remarks.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Sentence } from "../kit/prose.js" */

/**
 * @param {{ id: string, puzzle: string }} game
 * @param {ReturnType<typeof remarks>} said
 */
export function recordButton(game, said) {
  const save = () => exportAs(`fekr-${game.puzzle}-${game.id}.txt`, { game: game.id }, said);
  return button(msg("Download this game"), save, { kind: "quiet chip", icon: "download", bare: true });
}

/**
 * @param {string} game
 * @param {ReturnType<typeof remarks>} said
 */
export function replayButton(game, said) {
  const save = (/** @type {{ file: string }} */ { file }) => {
    const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
    download(`fekr-${game}.evf`, "application/octet-stream", bytes);
  };
  const fetchReplay = () => ask("export", { game, evf: "1" }).then(save, said.complain);
  return button(msg("Download as a replay"), fetchReplay, { kind: "quiet", icon: "download" });
}

/** @type {Sentence[]} */
let untold = [];

/** The notices from importing the game that `reviewFile` has just opened. They are given once. */
export function takeNotices() {
  return untold.splice(0);
}

/**
 * Imports a file. If it holds one game, the page moves on to its review.
 * @param {Blob} file
 * @param {Query} [rules] For a list of clues.
 * @returns {Promise<Sentence[]>} What to tell, if the page stays.
 */
export async function reviewFile(file, rules) {
  const { added, updated, skipped, puzzle, report, notices } = await imported([file], rules);
  const [game, ...others] = [...added, ...updated, ...skipped];
  if (others.length) return [report, ...notices];
  untold = notices;
  go(address(puzzle, "review", { game }));
  return [];
}

/**
 * @param {File[] | Blob[]} files
 * @param {Query} [rules]
 */
async function imported(files, rules) {
  const contents = await Promise.all(files.map((file) => encoded(file, MAX_IMPORT_BYTES)));
  const names = files.map((file) => (file instanceof File ? file.name.replaceAll("\n", " ") : ""));
  return ask("import", { ...rules, file: contents.join("\n"), names: names.join("\n") });
}

/**
 * The card that exports every game, and imports a file.
 * @param {() => Promise<unknown>} redraw Shows the saved games as they are now.
 */
export function recordsCard(redraw) {
  const said = remarks();
  const picker = filePicker(importChosen, { multiple: true, hidden: true });
  const exportAll = button(msg("Export all"), () => exportAs("fekr-games.txt", {}, said), {
    icon: "download",
  });

  /** @param {unknown} error Every game is checked before any is saved. */
  function complain(error) {
    if (error instanceof Refusal && error.kind === "bad-request")
      error.spans.push(...plain(" "), ...plain(msg("Nothing was imported.")));
    said.complain(error);
  }

  /** @param {File[]} files */
  async function importChosen(files) {
    said.tell([]);
    await imported(files).then(({ notices, report }) => said.tell([report, ...notices]), complain);
    await redraw(); // Even a stopped import may have saved some games.
    element.scrollIntoView({ block: "nearest" }); // Longer lists have pushed the report down.
  }

  const element = card(
    msg("Export and import"),
    h("p", { class: "muted" }, msg("Keep a copy of your games, or move them to another device.")),
    h("p", { class: "muted" }, msg("Import also takes Minesweeper replays: AVF, RMV, EVF and RAWVF.")),
    h(
      "div",
      { class: "row" },
      exportAll,
      button(msg("Import a file"), () => picker.click(), { icon: "upload" }),
      picker,
    ),
    said.element,
  );
  /** @param {boolean} hasGames */
  const offerExport = (hasGames) => void set(exportAll, { hidden: !hasGames });
  offerExport(false);
  return { element, offerExport };
}

/**
 * @param {string} name
 * @param {{ game?: string }} fields
 * @param {ReturnType<typeof remarks>} said
 */
async function exportAs(name, fields, said) {
  await ask("export", fields).then(({ text, notices }) => {
    if (text) download(name, "text/plain", text);
    said.tell(notices);
  }, said.complain);
  if (said.element.hasChildNodes()) said.element.scrollIntoView({ block: "nearest" });
}
