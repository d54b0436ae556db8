// The first page's way in for a screenshot, which finds its own puzzle, and for a game to review.

import { button, fileButton } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { msg } from "../kit/language.js";
import { plain } from "../kit/prose.js";
import { remarks } from "../kit/remarks.js";
import { reviewFile } from "../pages/records.js";
import { puzzleNamed } from "../puzzles.js";
import { handedOver, handOver, hearPastes, pictureButton, recognise } from "./intake.js";
import { isPicture, Picture } from "./picture.js";

/** @import { Sentence } from "../kit/prose.js" */

const PICTURED = ["mines", "lights"];

/** @param {() => unknown} redraw Shows the saved games as they are now. */
export function frontDoor(redraw) {
  const said = remarks();
  const byHand = h("div", { class: "row" });

  /** @param {Blob | string} content */
  async function take(content) {
    said.tell([]);
    fill(byHand);
    if (typeof content === "string")
      return said.tell([plain(msg("This is not a picture. To paste text, open a puzzle's Analyse page."))]);
    if (!(await isPicture(content))) return reviewFile(content).then(tellOfGames, said.complain);
    await Picture.open(content).then(analyse).catch(said.complain);
    if (said.element.hasChildNodes()) byHand.scrollIntoView({ block: "nearest" });
  }

  /** @param {Sentence[]} report */
  function tellOfGames(report) {
    said.tell(report);
    if (report.length) redraw();
  }

  /** @param {Picture} picture */
  async function analyse(picture) {
    try {
      handOver(...(await recognise(picture)));
    } catch (error) {
      const offer = (/** @type {string} */ name) =>
        button(msg("Place a grid for {puzzle}", { puzzle: puzzleNamed(name).title }), () =>
          handOver(name, { picture }),
        );
      if (error instanceof Refusal && error.kind === "no-board") fill(byHand, PICTURED.map(offer));
      throw error;
    }
  }

  handedOver(); // One that no page took must not turn up later.
  hearPastes(take);
  const tip = msg("Stuck in Minesweeper or Lights Out? Paste or drop a screenshot here.");
  const replay = fileButton(msg("Review a replay"), take, { icon: "upload" });
  const invitation = [
    h("div", { class: "row" }, pictureButton(take, {}), replay),
    h("p", { class: "small" }, tip),
  ];
  return h("div", { class: "stack front-door" }, invitation, said.element, byHand);
}
