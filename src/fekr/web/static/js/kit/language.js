// Translation, from the same gettext catalogues as the rest of Fekr. Templates must be plain string literals.

import * as host from "./host.js";

export const language = host.language;

/**
 * @type {{ messages: Record<string, string[]>, forms: number[] }
 *   & Record<"languages" | "numerals", Record<string, string>>}
 */
const catalogue = host.catalogue;

export const languages = catalogue.languages;

/** @typedef {Record<string, string | number>} Values */

/**
 * @param {string} template
 * @param {Values} values
 */
export function msg(template, values = {}) {
  return filled(catalogue.messages[template]?.[0] ?? template, values);
}

/**
 * A message whose form depends on `count`, which the templates name as `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} values
 */
export function plural(one, many, count, values = {}) {
  // The catalogue lists the forms for counts below 200. Beyond that, only the last two digits matter.
  const form = catalogue.forms[count < 200 ? count : 100 + (count % 100)];
  return filled(catalogue.messages[one]?.[form] ?? (count === 1 ? one : many), { count, ...values });
}

/** Each letter that runs right to left. */
export const RIGHT_TO_LEFT =
  /(?=\p{Letter})[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/gu;

/**
 * A code's symbols may be Persian or Arabic letters, which would join up and run the other way from its pegs.
 * So each gets a zero-width non-joiner and a left-to-right mark.
 * @param {string} code
 */
export function spelledOut(code) {
  return code.replace(RIGHT_TO_LEFT, "$&\u200c\u200e");
}

/**
 * Keeps a size or a code running left to right, where Persian and Arabic would turn 2×3 into 3×2.
 * @param {string} text
 */
export function leftToRight(text) {
  return document.dir === "rtl" || text.match(RIGHT_TO_LEFT) ? `\u2066${text}\u2069` : text;
}

/**
 * Keeps a user's name for something from reordering the numbers around it, if it runs right to left.
 * @param {string} name
 */
export function isolated(name) {
  return name.match(RIGHT_TO_LEFT) ? `\u2068${name}\u2069` : name;
}

/** @param {import("./prose.js").Span} span */
export function textOf({ text, spelled }) {
  return spelled ? spelledOut(text) : text;
}

/**
 * A short sentence from Python as plain text, for a label.
 * @param {import("./prose.js").Sentence} spans
 */
export function inline(spans) {
  return spans.map((span) => (span.literal ? leftToRight(textOf(span)) : span.text)).join("");
}

/**
 * A number as the language writes it in prose.
 * @param {number | string} number
 */
export function numeral(number) {
  return Array.from(String(number), (sign) => catalogue.numerals[sign] ?? sign).join("");
}

/**
 * Persian and Arabic keyboards type digits of their own.
 * @param {string} text
 */
export function plainDigits(text) {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.floor(seconds);
  return numeral(`${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`);
}

/**
 * @param {string} template
 * @param {Values} values
 */
function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? numeral(values[name]) : values[name],
  );
}
