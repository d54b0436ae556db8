// Word lists that are too long for an address. The browser keeps each under a name made from its text, such
// as `@3k9x0c1m7qz4`. The pages pass that name around, and Python only ever sees the text.

import { puzzles } from "./host.js";

/** @import { Query } from "./address.js" */
/** @import { OptionField } from "./forms.js" */

/** In place of a name, this stands for a list that the user has yet to give. */
export const UNNAMED = "@";

const LONGEST_IN_AN_ADDRESS = 2000;
const MOST_KEPT = 20;

/** @type {Map<string, OptionField>} The options that take a list. */
const FIELDS = new Map(
  puzzles
    .flatMap((/** @type {any} */ { forms }) => Object.values(forms).flat())
    .filter((/** @type {OptionField} */ field) => field.kind === "words")
    .map((/** @type {OptionField} */ field) => [field.name, field]),
);

/** @type {Map<string, Promise<string | undefined>>} By name. So this tab works even if storing fails. */
const texts = new Map();

/** @param {string} text */
export function fitsAnAddress(text) {
  return String(new URLSearchParams({ text })).length <= LONGEST_IN_AN_ADDRESS;
}

/**
 * A short list as it is, and a long one's name.
 * @param {string} text
 */
export function keepList(text) {
  if (fitsAnAddress(text)) return text;
  const name = UNNAMED + fingerprint(text);
  texts.set(
    name,
    store(name, text).then(() => text),
  );
  return name;
}

/** @param {string} value */
export function isListName(value) {
  return /^@\w*$/.test(value);
}

/** @param {string} name */
export async function listNamed(name) {
  const text = await (texts.get(name) ?? inStorage((lists) => lists.get(name)).then((list) => list?.text));
  if (text) texts.set(name, Promise.resolve(text));
  return /** @type {string | undefined} */ (text);
}

/** @param {[field: string, value: unknown]} option */
export function namesAList([field, value]) {
  return FIELDS.has(field) && isListName(String(value));
}

/**
 * The first option whose list this browser does not hold.
 * @param {Query} query
 */
export async function lackingList(query) {
  for (const [field, name] of Object.entries(query).filter(namesAList))
    if (!(await listNamed(String(name)))) return FIELDS.get(field);
}

/** @param {object} fields Of a request. */
export async function withListsWritten(fields) {
  const named = Object.entries(fields).filter(namesAList);
  const written = named.map(async ([field, name]) => [field, (await listNamed(name)) ?? name]);
  return { ...fields, ...Object.fromEntries(await Promise.all(written)) };
}

/** @param {Record<string, string>} options From Python. */
export function withListsNamed(options) {
  const lists = Object.entries(options).filter(([field]) => FIELDS.has(field));
  return { ...options, ...Object.fromEntries(lists.map(([field, text]) => [field, keepList(text)])) };
}

/**
 * Two polynomial hashes. `crypto.subtle` is asynchronous, which a form's value cannot be, and needs HTTPS.
 * @param {string} text
 */
function fingerprint(text) {
  const hashes = [1_000_003, 2_000_029].map((base) => {
    let hash = 1;
    for (let at = 0; at < text.length; at++) hash = (hash * base + text.charCodeAt(at)) % (2 ** 31 - 1);
    return hash.toString(36).padStart(6, "0");
  });
  return hashes.join("");
}

/**
 * The lists that were used longest ago make room. A saved game holds its own words, and loses nothing.
 * @param {string} name
 * @param {string} text
 */
function store(name, text) {
  return inStorage((lists) => {
    lists.put({ name, text, used: Date.now() });
    const names = lists.index("used").getAllKeys();
    names.onsuccess = () => names.result.slice(0, -MOST_KEPT).forEach((old) => lists.delete(old));
    return names;
  });
}

/**
 * @param {(lists: IDBObjectStore) => IDBRequest} work One transaction.
 * @returns {Promise<any>} The request's result, or nothing where the browser refuses.
 */
function inStorage(work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("fekr-lists", 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("lists", { keyPath: "name" }).createIndex("used", "used");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("lists", "readwrite");
      const request = work(transaction.objectStore("lists"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close(); // Once the transaction is over.
    };
  }).catch(() => undefined);
}
