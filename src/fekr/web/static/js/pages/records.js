// Saved games as files of records, which the command reads and writes too.

import { ask, encoded } from "../kit/api.js";
import { button, card } from "../kit/controls.js";
import { download, h, set } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { msg } from "../kit/language.js";
import { plain } from "../kit/prose.js";
import { remarks } from "../kit/remarks.js";

const MAX_IMPORT_BYTES = 128 * 2 ** 20; // As in `app/limits.py`.

/**
 * @param {{ id: string, puzzle: string }} game
 * @param {ReturnType<typeof remarks>} said
 */
export function recordButton(game, said) {
  const save = () => exportAs(`fekr-${game.puzzle}-${game.id}.txt`, { game: game.id }, said);
  return button(msg("Download this game"), save, { kind: "quiet chip", icon: "download", bare: true });
}

/**
 * The card that exports every game, and imports a file.
 * @param {() => Promise<unknown>} redraw Shows the saved games as they are now.
 */
export function recordsCard(redraw) {
  const said = remarks();
  const picker = h("input", { type: "file", hidden: true, onchange: importChosen });
  const exportAll = button(msg("Export all"), () => exportAs("fekr-games.txt", {}, said), {
    icon: "download",
  });

  /** @param {unknown} error Every game is checked before any is saved. */
  function complain(error) {
    if (error instanceof Refusal && error.kind === "bad-request")
      error.spans.push(...plain(" "), ...plain(msg("Nothing was imported.")));
    said.complain(error);
  }

  async function importChosen() {
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = ""; // Or choosing the same file again would be no change.
    said.tell([]);
    await ask("import", { file: await encoded(file, MAX_IMPORT_BYTES) })
      .finally(redraw) // Even a stopped import may have saved some games.
      .then(({ notices, report }) => said.tell([report, ...notices]), complain);
    element.scrollIntoView({ block: "nearest" }); // Longer lists have pushed the report down.
  }

  const element = card(
    msg("Export and import"),
    h("p", { class: "muted" }, msg("Keep a copy of your games, or move them to another device.")),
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
