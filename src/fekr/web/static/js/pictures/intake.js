// The ways by which a picture, or a text, comes into a page.

import { address, go } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { fileButton } from "../kit/controls.js";
import { isTyping } from "../kit/keys.js";
import { msg } from "../kit/language.js";
import { listen } from "../kit/visit.js";

/** @import { ButtonLook } from "../kit/controls.js" */
/** @import { Picture } from "./picture.js" */

/** @typedef {{ picture: Picture, loaded?: any }} Arrival With Python's reading, if it found a board. */

/** @type {Arrival | undefined} */
let waiting;

/**
 * Hears a paste or a drop anywhere on the page, unless it is text for a field.
 * @param {(content: Blob | string) => unknown} take
 */
export function hearPastes(take) {
  const receive = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    if (!data || (isTyping(event) && !data.files.length)) return;
    event.preventDefault();
    const content = data.files[0] ?? data.getData("text");
    if (content) take(content);
  };
  listen("paste", (event) => receive(event, event.clipboardData));
  listen("drop", (event) => receive(event, event.dataTransfer));
  listen("dragover", (event) => event.preventDefault());
}

/**
 * On a phone it opens the photos.
 * @param {(file: Blob) => unknown} take
 * @param {ButtonLook} look
 */
export function pictureButton(take, look) {
  return fileButton(msg("Open a screenshot"), take, { icon: "picture", ...look }, "image/*");
}

/**
 * Moves to a puzzle's analysis, which takes the picture.
 * @param {string} puzzle
 * @param {Arrival} arrival
 */
export function handOver(puzzle, arrival) {
  waiting = arrival;
  go(address(puzzle, "analyse"));
}

/**
 * @param {Picture} picture
 * @returns {Promise<[puzzle: string, arrival: Arrival]>}
 */
export async function recognise(picture) {
  const { puzzle, ...loaded } = await ask("recognise", { file: await picture.encoded() });
  return [puzzle, { picture, loaded }];
}

/** Takes what `handOver` left, once. */
export function handedOver() {
  const arrival = waiting;
  waiting = undefined;
  return arrival;
}
