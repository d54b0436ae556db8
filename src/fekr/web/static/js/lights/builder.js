// The tools that build a graph: Add (which also moves), Link and Remove.

import { button } from "../kit/controls.js";
import { fill, h, set, svg } from "../kit/dom.js";
import { cellOf } from "../kit/grid.js";
import { keyOf } from "../kit/keys.js";
import { msg } from "../kit/language.js";
import { ARROWS, distance } from "../kit/places.js";
import { plain } from "../kit/prose.js";
import { announce } from "../kit/remarks.js";
import { listen } from "../kit/visit.js";
import { added, graphOf, moved, positionOf, toggled, without, written } from "./graph.js";
import { labelOf, withMargin } from "./position.js";
import { STEP, withRoom } from "./room.js";

/** @import { Mark } from "../kit/grid.js" */
/** @import { Point } from "../kit/places.js" */
/** @import { Analysis } from "../pages/analysis.js" */
/** @import { Board } from "./board.js" */
/** @import { Graph } from "./graph.js" */
/** @import { Layout, Position } from "./position.js" */
/** @import { Tool } from "./tools.js" */

/** In cells. A finger that strays less than this has only tapped. */
const LEAST_DRAG = 0.3;

export class Builder {
  element = h(
    "div",
    { class: "row" },
    button(msg("Add a lamp"), () => this.#add(), { icon: "plus", repeats: true }),
    button(msg("More room"), () => this.#widen(), { repeats: true }),
  );
  #analysis;
  #editor;
  /** The line that follows the pointer while a link is being drawn. */
  #thread = svg("svg", { class: "links thread", "aria-hidden": true });
  /** @type {number | undefined} The lamp at which a link begins. */
  #chosen;
  /** @type {{ lamp: number, start: Point, now?: Point } | undefined} */
  #drag;
  #beganOnLamp = false;

  /**
   * @param {Analysis<Position>} analysis
   * @param {Board} board
   * @param {{ tool: () => Tool, shown: () => Position, redraw: () => void }} editor
   */
  constructor(analysis, board, editor) {
    this.#analysis = analysis;
    this.#editor = editor;
    const { sheet } = board.grid;
    sheet.prepend(this.#thread);
    sheet.addEventListener("pointerdown", (event) => this.#grab(event));
    listen("pointermove", (event) => this.#pull(event));
    listen("pointerup", (event) => this.#drop(event));
    listen("pointercancel", () => this.#drag && this.#endGesture());
    sheet.addEventListener("click", (event) => this.#clickBetweenLamps(event));
    sheet.addEventListener("keydown", (event) => this.#hearKey(event), { capture: true });
  }

  get #layout() {
    return /** @type {Layout} */ (withRoom(this.#analysis.position).layout);
  }

  /** @param {number} lamp The first of two, or the second. */
  link(lamp) {
    const first = this.#chosen;
    this.#chosen = first ? undefined : lamp;
    if (first && first !== lamp) this.#toggle(first, lamp);
    if (!first) announce(this.prompt ?? "");
    this.#editor.redraw();
  }

  /** @param {number} lamp */
  remove(lamp) {
    const name = this.#nameOf(lamp);
    if (this.#layout.cells.length === 1) this.#analysis.said.tell([plain(msg("The last lamp must stay."))]);
    else
      this.#change(
        (graph) => without(graph, name),
        () => msg("Lamp {lamp} is removed.", { lamp: name }),
      );
  }

  /** Forgets a link or a move that was begun. */
  forget() {
    this.#chosen = this.#drag = undefined;
    fill(this.#thread);
  }

  #endGesture() {
    this.forget();
    this.#editor.redraw();
  }

  /** What to do next, while a link is half made. */
  get prompt() {
    return this.#chosen
      ? msg("Now choose a lamp to link to {lamp}.", { lamp: labelOf(this.#analysis.position, this.#chosen) })
      : null;
  }

  /** @returns {[number, Mark][]} */
  get marks() {
    return this.#chosen ? [[this.#chosen, { kind: "chosen", name: msg("chosen") }]] : [];
  }

  /**
   * In its room, and with a lamp that is being moved under the pointer.
   * @param {Position} position
   * @returns {Position}
   */
  staged(position) {
    const { lamp, now } = this.#drag ?? {};
    if (!lamp || !now || this.#editor.tool() !== "add") return withRoom(position);
    const { cells, ...layout } = this.#layout;
    const carried = { ...cells[lamp - 1], x: now[0], y: now[1] };
    return { ...position, layout: { ...layout, cells: cells.with(lamp - 1, carried) } };
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const lamp = cellOf(event.target)?.[1];
    const drags = ["add", "link"].includes(this.#editor.tool()) && event.isPrimary && event.button === 0;
    this.#beganOnLamp = Boolean(lamp);
    this.#drag = lamp && drags ? { lamp, start: this.#pointOf(event) } : undefined;
  }

  /** @param {PointerEvent} event */
  #pull(event) {
    const drag = this.#drag;
    if (!drag || !event.buttons) return;
    const point = this.#pointOf(event);
    if (!drag.now && distance(drag.start, point) < LEAST_DRAG) return;
    drag.now = point;
    if (this.#editor.tool() === "add") return this.#editor.redraw();
    const { cells, width, height } = this.#layout;
    const { x, y } = cells[drag.lamp - 1];
    fill(set(this.#thread, { viewBox: `0 0 ${width} ${height}` }), svg("path", { d: `M${x},${y}L${point}` }));
  }

  /** @param {PointerEvent} event */
  #drop(event) {
    const { lamp, now } = this.#drag ?? {};
    if (!lamp || !now) return void (this.#drag = undefined);
    if (this.#editor.tool() === "add") return this.#move(lamp, now).then(() => this.#endGesture());
    const end = cellOf(document.elementFromPoint(event.clientX, event.clientY))?.[1];
    if (end && end !== lamp) this.#toggle(lamp, end);
    this.#endGesture();
  }

  /** @param {MouseEvent} event */
  #clickBetweenLamps(event) {
    if (this.#beganOnLamp || cellOf(event.target)) return;
    const link = /** @type {Element} */ (event.target).closest("[data-link]")?.getAttribute("data-link");
    const [tool, [one, other]] = [this.#editor.tool(), link?.split(",").map(Number) ?? []];
    if (tool === "add") this.#add(this.#pointOf(event));
    else if (tool === "remove" && link) this.#toggle(one, other);
    else if (this.#chosen) this.#endGesture();
  }

  /** @param {KeyboardEvent} event */
  #hearKey(event) {
    const [key, lamp] = [keyOf(event), cellOf(event.target)?.[1]];
    if (key === "escape") this.#endGesture();
    if (!lamp || this.#editor.tool() !== "add" || !event.shiftKey || !ARROWS[key]) return;
    event.preventDefault();
    const [{ x, y }, [right, down]] = [this.#layout.cells[lamp - 1], ARROWS[key]];
    this.#move(lamp, [x + STEP * right, y + STEP * down]);
  }

  /** @param {Point} [point] */
  #add(point) {
    const told = (/** @type {Graph} */ { lamps }) =>
      msg("Lamp {lamp} is added.", { lamp: lamps[lamps.length - 1].name });
    this.#change((graph) => added(graph, point), told);
  }

  /**
   * @param {number} lamp
   * @param {Point} point
   */
  #move(lamp, point) {
    const name = this.#nameOf(lamp);
    return this.#change((graph) => moved(graph, name, point));
  }

  /** @param {number[]} lamps */
  #toggle(...lamps) {
    const [one, other] = lamps.map((lamp) => this.#nameOf(lamp));
    const told = (/** @type {Graph} */ { links }) =>
      links.some((ends) => ends.includes(one) && ends.includes(other))
        ? msg("{one} and {other} are linked.", { one, other })
        : msg("{one} and {other} are no longer linked.", { one, other });
    this.#change((graph) => toggled(graph, [one, other]), told);
  }

  #widen() {
    this.#analysis.position = { ...this.#analysis.position, layout: withMargin(this.#layout, 1, 1) };
    this.#editor.redraw();
  }

  /**
   * @param {(graph: Graph) => Graph} change
   * @param {(changed: Graph) => string} [told] To a screen reader.
   */
  #change(change, told) {
    const rebuilt = async () => {
      const old = this.#editor.shown();
      const graph = change(graphOf(old));
      const empty = await this.#analysis.ask("read", { graph: written(graph), states: old.states });
      if (told) announce(told(graph));
      return positionOf(graph, empty, old);
    };
    return this.#analysis.editBy(rebuilt).catch(this.#analysis.said.complain);
  }

  /** @param {number} lamp */
  #nameOf(lamp) {
    return /** @type {string[]} */ (this.#analysis.position.names)[lamp - 1];
  }

  /**
   * The nearest point of the room at which a whole lamp would show.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const [box, { width, height }] = [this.#thread.getBoundingClientRect(), this.#layout];
    const within = (/** @type {number} */ share, /** @type {number} */ length) =>
      Math.min(Math.max(share * length, 0.5), length - 0.5);
    return [within((clientX - box.x) / box.width, width), within((clientY - box.y) / box.height, height)];
  }
}
