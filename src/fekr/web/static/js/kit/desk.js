// The layout of every puzzle's page. It fills the window: the stage holds the board and never scrolls away,
// and the side, next to it or under it, scrolls by itself to whatever has just been said.

import { here } from "./address.js";
import { button } from "./controls.js";
import { classes, fill, h } from "./dom.js";
import { msg } from "./language.js";
import { namesAList } from "./lists.js";
import { announce } from "./remarks.js";

/** @import { Content } from "./dom.js" */

/**
 * @param {Content} stage
 * @param {Content} side
 * @param {"reading"} [kind] For a page whose side is the larger part.
 */
export function desk(stage, side, kind) {
  return h(
    "div",
    { class: classes("desk", kind) },
    h("div", { class: "stage stack" }, stage),
    h("div", { class: "side stack scroller" }, side),
  );
}

/** @param {() => string} address */
export function linkCopier(address = here) {
  const copier = button(msg("Copy link"), copy, { kind: "quiet", icon: "link" });
  const label = /** @type {HTMLElement} */ (copier.lastElementChild);
  async function copy() {
    const link = new URL(address(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      return prompt(msg("Copy link"), link); // The browser may keep its clipboard to itself.
    }
    const lacksList = [...new URL(link).searchParams].some(namesAList);
    const done = lacksList ? msg("Copied. Send your word list with it") : msg("Copied");
    announce(done);
    fill(label, done);
    setTimeout(() => fill(label, msg("Copy link")), lacksList ? 5000 : 1500);
  }
  return copier;
}
