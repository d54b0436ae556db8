// The dark boards from which the editor can start afresh, one of each shape.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { writtenRing } from "./graph.js";
import { USUAL_RING } from "./refitting.js";

/** @import { Query } from "../kit/address.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Tool } from "./tools.js" */

/** @type {[name: string, icon: IconName, options: Query, tool: Tool][]} */
const STARTS = [
  [msg("Squares"), "square", {}, "board"],
  [msg("Hexagons"), "hexagon", { rules: "hex" }, "board"],
  [msg("Ring"), "ring", { graph: writtenRing(USUAL_RING) }, "board"],
  [msg("Draw your own"), "graph", { graph: "A:" }, "add"],
];

/** @param {(options: Query, tool: Tool) => unknown} start */
export function startButtons(start) {
  return h(
    "div",
    { class: "starts", role: "group", "aria-label": msg("New board") },
    STARTS.map(([name, icon, options, tool]) =>
      button(name, () => start(options, tool), { kind: "chip", icon }),
    ),
  );
}
