// The places, above and below every page, that tell of Fekr itself.

import { h } from "./dom.js";

export const banner = h("div", { class: "banner", role: "alert", hidden: true });
export const working = h("div");
