// Where a guess, a reply, or both are put together, by clicking or by typing.

import { button, enable } from "../kit/controls.js";
import { fill, h, range, set } from "../kit/dom.js";
import { isTyping, onKey } from "../kit/keys.js";
import { msg } from "../kit/language.js";
import { announce } from "../kit/remarks.js";
import { ABSENT, ELSEWHERE, IN_PLACE, MARK_NAMES, withMark } from "./clues.js";
import { keyboard, shortList } from "./keyboard.js";
import { direction, legend } from "./letters.js";
import { keys, namePlace, place } from "./pegs.js";
import { counter, palette } from "./tray.js";

/** @import { Clue, Reply, Rules } from "./clues.js" */
/** @import { Key } from "./tray.js" */

/** People type these between the parts of a clue. Space must not press the button. */
const SEPARATORS = [" ", "=", ",", "،"];

/** @type {Record<string, string>} B is for black, as many write grey. */
const MARK_KEYS = { g: IN_PLACE, y: ELSEWHERE, ".": ABSENT, "-": ABSENT, x: ABSENT, b: ABSENT };

export class Composer {
  /** @type {Rules} */
  #rules = { pegs: 0, colors: 0, repeats: true, symbols: "" };
  #asks = { guess: false, reply: false };
  /** @type {string[]} */
  #pegs = [];
  /** @type {Reply} Empty until a count is chosen, so that a stray Enter gives no reply of 0,0. */
  #reply = {};
  /**
   * What the next key fills, in the order of a written clue. With four pegs, 0 to 3 are the guess. Then 4 is
   * the blacks and 5 the whites, or else 4 to 7 are the marks.
   */
  #cursor = 0;
  #typedInARow = 0;
  #onChange;
  #submit;
  #picker = h("div", { class: "parts" });
  #ending = h("div", { class: "parts" });

  sockets = h("span", { class: "code", dir: "ltr" });
  keys = h("span");
  tray = h("div", { class: "stack tray" }, this.#picker, this.#ending);

  /**
   * @param {(clue: Clue) => unknown} submit
   * @param {(guess: string | null) => void} [onChange] Hears of the guess, or of null while it lacks a peg.
   */
  constructor(submit, onChange) {
    this.#onChange = onChange;
    const send = async () => {
      enable(this.#submit, false);
      await submit({ guess: this.#pegs.join(""), ...this.#wholeReply });
      this.#draw();
    };
    this.#submit = button("", send, { kind: "primary" });
    onKey((key, event) => this.tray.checkVisibility() && this.#hear(key, event));
    this.#picker.addEventListener("keydown", (event) => {
      if (!isTyping(event) || event.isComposing) return; // `onKey` hears all keys but those typed in a field.
      if (event.key === "Enter") this.#submit.click();
      if (event.key === "Backspace") this.#erase();
    });
    // A mouse click moves the focus to the button, ready for Enter. A key's click (`detail` 0) does not.
    for (const part of [this.sockets, this.tray])
      part.addEventListener("click", (event) => event.detail > 0 && !isTyping(event) && this.focus());
  }

  /**
   * @param {Rules & { history: Clue[] }} rules With the clues so far.
   * @param {{ guess: boolean, reply: boolean }} asks
   * @param {string} action The label of the button that ends it.
   * @param {Partial<Clue>} given
   */
  reset(rules, asks, action, { guess = "", ...reply }) {
    [this.#rules, this.#asks, this.#reply] = [rules, asks, reply];
    if (reply.marks?.length !== rules.pegs) delete reply.marks; // A draft outlasts a change of the rules.
    this.#pegs = range(rules.pegs).map((peg) => [...guess][peg]?.trim() ?? "");
    this.#cursor = [...this.#pegs, ""].indexOf("");
    fill(this.#submit, action);
    set(this.sockets, { dir: direction(rules) });
    fill(this.#picker, asks.guess && this.#pickers(rules.history));
    this.#draw();
  }

  /** What has been put together so far. A space is an empty peg. */
  get draft() {
    return { guess: this.#pegs.map((symbol) => symbol || " ").join(""), ...this.#reply };
  }

  get #asksMarks() {
    return this.#asks.reply && this.#rules.replies === "by-peg";
  }

  /** @returns {Reply} What has not been given counts as nothing: no key peg, or an absent letter. */
  get #wholeReply() {
    const { black = 0, white = 0, marks = ABSENT.repeat(this.#rules.pegs) } = this.#reply;
    return { pegs: { black, white }, black: { black }, "by-peg": { marks } }[this.#rules.replies ?? "pegs"];
  }

  focus() {
    this.#submit.focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  #hear(key, event) {
    if (key.startsWith("ctrl+")) return false;
    const { pegs } = this.#rules;
    const symbol = this.#symbolOf(key, event);
    const isSeparator = SEPARATORS.includes(key) && event.target === this.#submit;
    if (key === "enter" && event.target instanceof Element && !event.target.closest("a, button, summary")) {
      this.#submit.click();
    } else if (key === "backspace") this.#erase();
    else if (symbol && this.#cursor < pegs) this.#place(symbol);
    else if (this.#asksMarks && Object.hasOwn(MARK_KEYS, key)) this.#typeMark(MARK_KEYS[key]);
    else if (this.#asks.reply && !this.#asksMarks && /^\d$/.test(key))
      this.#count(this.#cursor === pegs || this.#rules.replies === "black" ? "black" : "white", Number(key));
    else if (!isSeparator) return false;
    // After a run of symbols, a separator ends the guess, even one that is too short.
    else if (this.#asks.reply && this.#typedInARow > 1) this.#cursor = Math.max(this.#cursor, pegs);
    this.#typedInARow = symbol ? this.#typedInARow + 1 : 0;
    this.focus();
    return true;
  }

  /**
   * A wrong symbol takes its peg too, and is refused with the clue. Passing over it would shift the rest.
   * @param {string} key
   * @param {KeyboardEvent} event
   */
  #symbolOf(key, { key: typed }) {
    const meant = [typed, key].flatMap((each) => [each, each.toLowerCase(), each.toUpperCase()]);
    const known = meant.find((each) => [...this.#rules.symbols].includes(each));
    const wrong = this.#rules.word_count ? typed.toLowerCase() : key;
    return known ?? (/^[\p{Letter}\d]$/u.test(wrong) && wrong);
  }

  /** @param {string} word In a game, it is played at once. */
  #pick(word) {
    [this.#pegs, this.#reply, this.#cursor] = [[...word], {}, this.#rules.pegs];
    this.#draw();
    if (!this.#asks.reply) this.#submit.click();
  }

  /** @param {string} symbol */
  #place(symbol) {
    if (this.#cursor >= this.#rules.pegs) return;
    this.#pegs[this.#cursor] = symbol;
    this.#cursor = [...this.#pegs, ""].indexOf("");
    announce(this.#pegs.join(" "));
    this.#draw();
  }

  /** Takes back what was typed of the reply, and then the pegs, unless the cursor is on a clicked peg. */
  #erase() {
    const { black, white } = this.#reply;
    if (this.#asksMarks && this.#cursor > this.#rules.pegs) {
      this.#mark(--this.#cursor - this.#rules.pegs, ABSENT);
    } else if (this.#cursor >= this.#rules.pegs && (white ?? black) !== undefined) {
      const keepsBlack = white !== undefined && black !== undefined;
      this.#reply = keepsBlack ? { black } : {};
      this.#cursor = this.#rules.pegs + Number(keepsBlack);
    } else if (this.#asks.guess) {
      const last = this.#pegs[this.#cursor] ? this.#cursor : this.#pegs.findLastIndex(Boolean);
      this.#cursor = Math.max(last, 0);
      this.#pegs[this.#cursor] = "";
      if (this.#asksMarks) this.#mark(this.#cursor, ABSENT);
    }
    this.#draw();
  }

  /** @param {string} mark */
  #typeMark(mark) {
    const peg = this.#cursor - this.#rules.pegs;
    if (peg < 0 || peg >= this.#rules.pegs) return;
    this.#mark(peg, mark);
    this.#cursor++;
    announce(MARK_NAMES[mark]);
    this.#draw();
  }

  /**
   * @param {number} peg
   * @param {string} [mark] By default, the next in turn.
   */
  #mark(peg, mark) {
    this.#reply = { marks: withMark(this.#wholeReply.marks ?? "", peg, mark) };
  }

  /**
   * @param {Key} key
   * @param {number} count
   */
  #count(key, count) {
    this.#reply[key] = count;
    if (this.#cursor >= this.#rules.pegs || !this.#pegs.includes(""))
      this.#cursor = this.#rules.pegs + Number(key === "black");
    this.#draw();
  }

  #draw() {
    const isComplete = !this.#pegs.includes("");
    const lacksReply =
      this.#asks.reply && !this.#asksMarks && (this.#reply.black ?? this.#reply.white) === undefined;
    fill(
      this.sockets,
      this.#pegs.map((symbol, peg) => this.#socket(symbol, peg)),
    );
    fill(this.keys, keys(this.#rules, this.#asks.reply && !lacksReply ? this.#wholeReply : undefined));
    const erase = button(msg("Erase"), () => this.#erase(), {
      icon: "erase",
      bare: true,
      key: "erase",
      repeats: true,
    });
    // The last row is built anew, so the focus must be noted before the button leaves the old one.
    const hadFocus = document.activeElement === this.#submit;
    fill(
      this.#ending,
      this.#asks.reply && this.#replyControls(),
      h("div", { class: "row" }, erase, enable(this.#submit, isComplete && !lacksReply)),
    );
    if (hadFocus) this.focus();
    this.#onChange?.(isComplete ? this.#pegs.join("") : null);
  }

  /**
   * @param {string} symbol
   * @param {number} peg
   */
  #socket(symbol, peg) {
    const mark = this.#asksMarks && symbol ? this.#wholeReply.marks?.[peg] : undefined;
    const onclick = () => {
      if (mark) this.#mark(peg);
      else this.#cursor = peg;
      this.#draw();
    };
    const socket = place(this.#rules, symbol, mark, {
      "aria-label": namePlace(this.#rules, peg, symbol, mark),
      "data-key": `peg-${peg}`,
      disabled: !this.#asks.guess && !mark,
      onclick,
    });
    socket.classList.toggle("cursor", peg === this.#cursor);
    return socket;
  }

  /** @param {Clue[]} history */
  #pickers(history) {
    const rules = this.#rules;
    if (!rules.word_count) return palette(rules, (symbol) => this.#place(symbol));
    const isShort = Boolean(rules.short_list?.length);
    return [
      isShort && shortList(rules, history, (word) => this.#pick(word)),
      (!isShort || rules.replies === "by-peg") && keyboard(rules, history, (letter) => this.#place(letter)),
    ];
  }

  #replyControls() {
    if (this.#asksMarks)
      return h("p", { class: "row small marking" }, msg("Tap a tile to mark it:"), legend());
    const counterOf = (/** @type {Key} */ key, /** @type {string} */ label) =>
      counter(key, label, this.#rules.pegs, this.#reply[key], (count) => this.#count(key, count));
    if (this.#rules.replies === "black") return counterOf("black", msg("In place"));
    return [counterOf("black", msg("Black pegs")), counterOf("white", msg("White pegs"))];
  }
}
