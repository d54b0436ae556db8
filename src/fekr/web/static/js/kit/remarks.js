// What the page has to tell: refusals and notices for all to see, and results for a screen reader.

import { fill, h, reveal } from "./dom.js";
import { Refusal } from "./failures.js";
import { msg } from "./language.js";
import { plain, sentence } from "./prose.js";

/** @import { Sentence } from "./prose.js" */

export const announcer = h("div", { class: "unseen", role: "status" });

/** @param {string} text */
export function announce(text) {
  fill(announcer, h("p", {}, text));
}

const elsewhere = () =>
  msg(
    "A game opens only where it was played. To share one, use Copy link, or download it from the first page.",
  );

/** A place for whatever the latest request had to say besides its answer. It brings itself into view. */
export function remarks() {
  const element = h("div", { class: "stack", role: "alert" });
  const say = (/** @type {Sentence[]} */ all, /** @type {string} */ kind) => {
    fill(
      element,
      all.map((spans) => sentence(spans, kind)),
    );
    if (all.length) reveal(element);
  };
  return {
    element,

    /** @param {Sentence[]} notices */
    tell: (notices = []) => say(notices, "remark"),

    /** @param {unknown} error A failure of a request. Any other is a bug, and is thrown again. */
    complain(error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof Refusal)) throw error;
      const advice = error.kind === "unknown-game" ? [plain(elsewhere())] : [];
      // An illegal move is part of play, so it is not shown in red.
      say([error.spans, ...advice], error.kind === "illegal-move" ? "remark" : "remark bad");
    },
  };
}
