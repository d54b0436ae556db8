// What only the site has to say: how Python's start is going, and when games are not being saved.

import { button } from "../kit/controls.js";
import { fill, h, set } from "../kit/dom.js";
import { msg, numeral } from "../kit/language.js";
import { banner, working } from "../kit/panels.js";

export class StartPanel {
  #note = h("p", { role: "status" });
  #amount = h("span", { class: "small" });
  #bar = h("progress", { "aria-label": msg("Progress") });
  #element = h(
    "div",
    { class: "working card stack" },
    h("div", { class: "row spread" }, this.#note, this.#amount),
    this.#bar,
  );

  constructor() {
    this.starting();
    working.append(this.#element);
  }

  /**
   * @param {number} bytes
   * @param {number} all
   */
  downloading(bytes, all) {
    const [done, total] = [bytes, all].map((count) => numeral((count / 1e6).toFixed(1)));
    this.#say(msg("Downloading Fekr…"));
    fill(this.#amount, msg("{done} of {total} MB", { done, total }));
    set(this.#bar, { value: bytes, max: all });
  }

  starting() {
    this.#say(msg("Starting Fekr…"));
    fill(this.#amount);
    set(this.#bar, { value: null });
  }

  downloadFailed() {
    this.#fail(msg("The download did not finish. Check your connection, and try again."));
    addEventListener("online", () => location.reload());
  }

  startFailed() {
    this.#fail(
      msg("Fekr could not start in this browser. Close other tabs, or update the browser, and try again."),
    );
  }

  close() {
    this.#element.remove();
  }

  /** @param {string} text */
  #say(text) {
    if (this.#note.textContent !== text) fill(this.#note, text);
  }

  /**
   * A reload loses nothing yet, and also finds a version that was published meanwhile.
   * @param {string} cause
   */
  #fail(cause) {
    const again = button(msg("Try again"), () => location.reload(), { kind: "primary" });
    fill(this.#element, h("p", { class: "remark bad", role: "alert" }, cause), again);
  }
}

let hasAskedToPersist = false;

/** @param {unknown} failure Null once every game is stored. */
export function tellOfStorage(failure) {
  const isFull = failure instanceof DOMException && failure.name === "QuotaExceededError";
  const cause = isFull ? msg("The browser's storage is full.") : msg("The browser refuses to store games.");
  const advice = msg(
    "Play goes on, but it is not being saved. To keep your games, export them from the first page.",
  );
  const text = failure ? `${cause} ${advice}` : "";
  if (banner.textContent !== text) set(fill(banner, text), { hidden: !failure });

  // Or a browser that is short of space may clear the games unasked.
  if (!failure && !hasAskedToPersist) navigator.storage?.persist().catch(() => null);
  hasAskedToPersist ||= !failure;
}
