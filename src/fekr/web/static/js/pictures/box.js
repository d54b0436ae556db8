// The whole picture, with a box to drag over its grid.

import { fill, h } from "../kit/dom.js";
import { field, Form } from "../kit/forms.js";
import { keyOf } from "../kit/keys.js";
import { msg, plainDigits } from "../kit/language.js";
import { ARROWS } from "../kit/places.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Box, Picture } from "./picture.js" */

const SMALLEST_BOX = 8;

export class BoxEditor {
  #photo = h("div", { class: "photo" });
  #outline = h("div", { class: "outline" });
  #size = h("input", { name: "size", dir: "ltr", autocomplete: "off", placeholder: "9x9" });
  /** @type {[picture?: Picture, grid?: object]} */
  #shown = [];
  #room = [1, 1];
  /** @type {Box} */
  #box = [0, 0, 1, 1];
  /** @type {number[] | undefined} A cell's height and width, which dragging keeps. */
  #cell;
  element = h("div", { class: "easel", dir: "ltr" }, this.#photo);

  /** @param {(picture: Picture, placing: Query) => Promise<void>} read */
  constructor(read) {
    const submit = (/** @type {Query} */ { size }) =>
      read(/** @type {Picture} */ (this.#shown[0]), { size, box: this.#box.map(Math.round).join() });
    const size = field(msg("Rows x columns"), this.#size, "wide");
    this.form = new Form(size, submit, { action: msg("Read this box") });
    this.#size.addEventListener("input", () => this.#resize());

    const corners = [
      { name: msg("Top left corner"), edges: [0, 1] },
      { name: msg("Top right corner"), edges: [2, 1] },
      { name: msg("Bottom right corner"), edges: [2, 3] },
      { name: msg("Bottom left corner"), edges: [0, 3] },
    ];
    this.#hearDrags(this.#outline, [0, 1, 2, 3]);
    for (const { name, edges } of corners)
      this.#hearDrags(this.#outline.appendChild(h("button", { type: "button", "aria-label": name })), edges);
  }

  /**
   * @param {Picture} picture
   * @param {{ box: Box, size: number[], sure: boolean }} [grid] Where it was read.
   */
  show(picture, grid) {
    if (picture === this.#shown[0] && grid === this.#shown[1]) return; // A box that is being dragged stays.
    this.#shown = [picture, grid];
    const { canvas } = picture;
    const [width, height] = (this.#room = [canvas.width, canvas.height]);
    this.#box = grid ? [...grid.box] : [width * 0.15, height * 0.15, width * 0.85, height * 0.85];
    this.#size.value = grid?.sure ? grid.size.join("x") : ""; // A doubtful size must not pass for the user's.
    this.element.style.setProperty("--shape", String(width / height));
    fill(this.#photo, canvas, this.#outline);
    this.#resize();
    this.#move([0, 1, 2, 3], [0, 0], this.#box);
  }

  /**
   * @param {HTMLElement} handle
   * @param {number[]} edges Those of the box that it moves.
   */
  #hearDrags(handle, edges) {
    handle.addEventListener("pointerdown", (start) => {
      if (start.target !== handle) return;
      const [from, scale] = [this.#box, this.#room[0] / this.#photo.clientWidth];
      handle.setPointerCapture(start.pointerId);
      handle.onpointermove = ({ x, y }) =>
        this.#move(edges, [(x - start.x) * scale, (y - start.y) * scale], from);
      handle.onpointerup = handle.onpointercancel = () => (handle.onpointermove = null);
    });
    handle.addEventListener("keydown", (event) => {
      const nudge = ARROWS[keyOf(event)];
      if (!nudge || event.target !== handle) return;
      event.preventDefault();
      this.#move(
        edges,
        nudge.map((way) => way * (event.shiftKey ? 20 : 2)),
        this.#box,
      );
    });
  }

  /**
   * @param {number[]} edges
   * @param {number[]} way Across and down.
   * @param {Box} from
   */
  #move(edges, way, from) {
    const box = from.map((edge, index) =>
      edges.includes(index) ? Math.min(Math.max(edge + way[index % 2], 0), this.#room[index % 2]) : edge,
    );
    if (Math.min(box[2] - box[0], box[3] - box[1]) >= SMALLEST_BOX) this.#box = /** @type {Box} */ (box);
    const counts = this.#cell?.map((side, axis) => Math.max(Math.round(this.#sides[axis] / side), 1));
    if (counts) this.#size.value = counts.join("x");
    this.#draw();
  }

  #resize() {
    this.#cell = this.#counts?.map((count, axis) => this.#sides[axis] / count);
    this.#draw();
  }

  get #sides() {
    return [this.#box[3] - this.#box[1], this.#box[2] - this.#box[0]];
  }

  /** Only to draw by. Python reads the size. */
  get #counts() {
    return /^([1-9]\d?)\D+([1-9]\d?)$/.exec(plainDigits(this.#size.value).trim())?.slice(1).map(Number);
  }

  #draw() {
    const [left, top, right, bottom] = this.#box.map((edge, index) => (100 * edge) / this.#room[index % 2]);
    const [rows, columns] = this.#counts ?? [1, 1];
    this.#outline.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
    this.#outline.style.backgroundSize = `${100 / columns}% ${100 / rows}%`;
  }
}
