// Steps through a game at the speed at which it was played.

import { button } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { onLeaving } from "../kit/visit.js";

/** @import { Stepper } from "../kit/stepper.js" */

export class Playback {
  element = h("span", { class: "parts" });
  /** True while playback moves the stepper, so that the page can tell that from the reader's own steps. */
  isStepping = false;
  #timer = 0;
  #stepper;
  #times;
  #finish;

  /**
   * @param {Stepper} stepper Step n shows the position in which move n was made.
   * @param {number[]} times The seconds at which each move was made.
   * @param {() => void} finish Shows the position after the last.
   */
  constructor(stepper, times, finish) {
    this.#stepper = stepper;
    this.#times = times;
    this.#finish = finish;
    onLeaving(() => this.stop());
    this.stop();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#offer(msg("Play it back"), "play", () => this.#start(1));
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#offer(msg("Play it back"), "play", () => this.#start(this.#stepper.step));
  }

  /** @param {number} step */
  #start(step) {
    this.#offer(msg("Pause"), "pause", () => this.#pause());
    const zero = performance.now() - 1000 * this.#times[Math.max(step - 2, 0)];
    // By the clock, so that slow drawing skips steps and does not slow the game down.
    const tick = () => {
      const seconds = (performance.now() - zero) / 1000;
      const next = this.#times.findIndex((time) => time > seconds);
      this.isStepping = true;
      this.#stepper.go(next < 0 ? this.#times.length : next + 1);
      this.isStepping = false;
      if (next >= 0) return void (this.#timer = setTimeout(tick, 1000 * (this.#times[next] - seconds)));
      this.stop();
      this.#finish();
    };
    tick();
  }

  /**
   * @param {string} label
   * @param {"play" | "pause"} icon
   * @param {() => void} action
   */
  #offer(label, icon, action) {
    if (this.#times.at(-1) !== this.#times[0])
      fill(this.element, button(label, action, { icon, bare: true, key: "playback" }));
  }
}
