// The layout that most pages share: the board in the centre, and its reasons beside it.

import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { msg } from "./language.js";
import { announce } from "./remarks.js";

/** @import { Content } from "./dom.js" */

/**
 * @param {Content} stage
 * @param {Content} side
 */
export function desk(stage, side) {
  return h(
    "div",
    { class: "desk" },
    h("div", { class: "stage stack" }, stage),
    h("div", { class: "side stack" }, side),
  );
}

/** @param {() => string} address */
export function linkCopier(address = () => location.href) {
  const copier = button(msg("Copy link"), copy, { kind: "quiet", icon: "link" });
  const label = /** @type {HTMLElement} */ (copier.lastElementChild);
  async function copy() {
    const link = new URL(address(), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      return prompt(msg("Copy link"), link); // The browser may keep its clipboard to itself.
    }
    announce(msg("Copied"));
    fill(label, msg("Copied"));
    setTimeout(() => fill(label, msg("Copy link")), 1500);
  }
  return copier;
}
