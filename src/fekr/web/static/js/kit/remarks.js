// What the page has to tell: refusals and notices for all to see, and results for a screen reader.

import { Refusal } from "./backend.js";
import { fill, h } from "./dom.js";
import { sentence } from "./prose.js";

/** @import { Sentence } from "./prose.js" */

export const announcer = h("div", { class: "unseen", role: "status" });

/** @param {string} text */
export function announce(text) {
  fill(announcer, h("p", {}, text));
}

/** A place for whatever the latest request had to say besides its answer. */
export function remarks() {
  const element = h("div", { class: "stack", role: "alert" });
  return {
    element,

    /** @param {Sentence[]} notices */
    tell(notices = []) {
      fill(
        element,
        notices.map((notice) => sentence(notice, "remark")),
      );
    },

    /** @param {unknown} error A failure of a request. Any other is a bug, and is thrown on. */
    complain(error) {
      const isReplaced = error instanceof DOMException && error.name === "AbortError";
      // An illegal move is part of play, and is told calmly.
      if (error instanceof Refusal)
        fill(element, sentence(error.spans, error.kind === "illegal-move" ? "remark" : "remark bad"));
      else if (!isReplaced) throw error;
    },
  };
}
