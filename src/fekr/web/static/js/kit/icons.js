// Line icons, each one path on a square of 24.

import { classes, svg } from "./dom.js";

const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5m5 5H9.5a5.5 5.5 0 0 0 0 11H13",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  first: "M6 5v14m12-1-7-6 7-6",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 18l7-6-7-6",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14m8-14v14",
  hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  flag: "M6 21V4l13 5-13 5",
  mine: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10m0-4v18m-9-9h18M6 6l12 12m0-12L6 18",
  check: "m4 13 5 5L20 7",
  cross: "m6 6 12 12m0-12L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15 9h.5",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  square: "M4 4h16v16H4zm8 0v16M4 12h16",
  hexagon: "m12 2.5 8.5 4.75v9.5L12 21.5l-8.5-4.75v-9.5z",
  ring: "M12 4a8 8 0 1 0 .01 0M12 2.5a1.5 1.5 0 1 0 .01 0M5 14.5a1.5 1.5 0 1 0 .01 0M19 14.5a1.5 1.5 0 1 0 .01 0",
  graph: "M6 3a3 3 0 1 0 .01 0M19 7a3 3 0 1 0 .01 0M9 16a3 3 0 1 0 .01 0M9 7l7 2M6.5 9l2 7",
  erase: "M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6",
};

const FOLLOWING_THE_TEXT = ["undo", "redo", "first", "previous", "next", "last"];

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const kind = classes("icon", FOLLOWING_THE_TEXT.includes(name) && "directed");
  return svg(
    "svg",
    { class: kind, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
