// The banner above every page, for a stopped server or failed storage, and the place for progress bars.

import { h } from "./dom.js";

export const banner = h("div", { class: "banner", role: "alert", hidden: true });
export const working = h("div");
