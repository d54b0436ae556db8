// A user's picture, decoded by the browser. Python is sent its bare pixels, and so needs no decoder.

import { encoded } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { msg, numeral } from "../kit/language.js";
import { MAX_PIXELS } from "../kit/limits.js";
import { plain } from "../kit/prose.js";
import { duringVisit } from "../kit/visit.js";

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

const MOST_PIXELS_SENT = 4.2e6;
const CROP_PIXELS = 1600;

/**
 * How each kind of file starts, and whether it is all there. Some browsers show what there is of a cut one.
 * @type {{ start: RegExp, isWhole: (bytes: string) => boolean }[]}
 */
const KINDS = [
  { start: /^\x89PNG/, isWhole: (bytes) => bytes.includes("IEND") },
  { start: /^\xff\xd8\xff/, isWhole: (bytes) => bytes.includes("\xff\xd9", bytes.indexOf("\xff\xda")) },
  { start: /^GIF8[79]a/, isWhole: (bytes) => bytes.slice(-1024).includes("\0;") },
  { start: /^RIFF[^]{4}WEBP/, isWhole: (bytes) => bytes.length >= numberAt(bytes, 4) },
  { start: /^BM[^]{4}\0{4}/, isWhole: (bytes) => bytes.length >= numberAt(bytes, 2) },
];

/**
 * A file that cannot be read is none, and is refused by whatever reads it next.
 * @param {Blob | string} content
 * @returns {Promise<boolean>}
 */
export async function isPicture(content) {
  if (typeof content === "string") return false;
  return content.type.startsWith("image/") || Boolean(await kindOf(content).catch(() => null));
}

export class Picture {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @param {Blob} file */
  static async open(file) {
    const image = await duringVisit(loaded(file));
    const pixels = image.naturalWidth * image.naturalHeight; // A browser decodes it only when it is drawn.
    if (pixels > MAX_PIXELS) {
      const limit = numeral(MAX_PIXELS.toLocaleString("en"));
      throw new Refusal("past-limit", plain(msg("This picture has more than {limit} pixels.", { limit })));
    }
    const kind = await kindOf(file);
    const bitmap = await duringVisit(createImageBitmap(image).catch(() => null));
    if (!bitmap || (kind && !kind.isWhole(await bytesAsText(file)))) throw damaged();
    const scale = Math.min(Math.sqrt(MOST_PIXELS_SENT / pixels), 1);
    const canvas = painted(bitmap.width * scale, bitmap.height * scale, (pen, width, height) =>
      pen.drawImage(bitmap, 0, 0, width, height),
    );
    bitmap.close();
    return new Picture(canvas);
  }

  /** @param {{ width: number, height: number, pixels: string }} sent With red, green and blue in Base64. */
  static of({ width, height, pixels }) {
    const [bytes, image] = [atob(pixels), new ImageData(width, height)];
    for (let at = 0; at < image.data.length; at++)
      image.data[at] = at % 4 === 3 ? 255 : bytes.charCodeAt(at - (at >> 2));
    return new Picture(painted(width, height, (pen) => pen.putImageData(image, 0, 0)));
  }

  /** As a PPM file in Base64. Byte `at` of RGBA pixels is byte `at - (at >> 2)` of RGB ones. */
  encoded() {
    const { width, height } = this.canvas;
    const { data } = penOf(this.canvas).getImageData(0, 0, width, height);
    const bytes = new Uint8Array(3 * width * height);
    for (let at = 0; at < data.length; at++) if (at % 4 < 3) bytes[at - (at >> 2)] = data[at];
    return encoded(new Blob([`P6 ${width} ${height} 255\n`, bytes]), Infinity);
  }

  /** @param {Box} box */
  crop([left, top, right, bottom]) {
    const scale = Math.min(CROP_PIXELS / Math.max(right - left, bottom - top), 4);
    return painted((right - left) * scale, (bottom - top) * scale, (pen) => {
      pen.scale(scale, scale);
      pen.drawImage(this.canvas, -left, -top);
    });
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function loaded(file) {
  const src = URL.createObjectURL(file);
  return new Promise((resolve, reject) =>
    h("img", { onload: ({ target }) => resolve(target), onerror: () => reject(damaged()), src }),
  ).finally(() => URL.revokeObjectURL(src));
}

/** @param {Blob} file */
async function kindOf(file) {
  const head = await bytesAsText(file.slice(0, 16));
  return KINDS.find(({ start }) => start.test(head));
}

/** @param {Blob} file */
async function bytesAsText(file) {
  return atob(await encoded(file, Infinity));
}

/**
 * @param {string} bytes
 * @param {number} place Of a 32-bit little-endian number.
 */
function numberAt(bytes, place) {
  return [3, 2, 1, 0].reduce((number, offset) => 256 * number + bytes.charCodeAt(place + offset), 0);
}

function damaged() {
  const cause = msg("This picture is cut short, damaged, or of an unusual kind. Save it as PNG or JPEG.");
  return new Refusal("bad-request", plain(cause));
}

/**
 * A new canvas. It starts white, which shows through a picture's clear parts.
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D, width: number, height: number) => void} paint
 */
function painted(width, height, paint) {
  const canvas = h("canvas", { width: Math.max(width | 0, 1), height: Math.max(height | 0, 1) });
  const pen = Object.assign(penOf(canvas), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  paint(pen, canvas.width, canvas.height);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}
