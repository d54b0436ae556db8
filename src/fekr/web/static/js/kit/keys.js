// Keys, whatever the keyboard's layout.

import { plainDigits } from "./language.js";
import { listen } from "./visit.js";

/**
 * The key in lower case. On a Persian or Arabic layout, the Latin letter that shares its place.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const key = plainDigits(event.key).toLowerCase();
  return key > "\x7f" && event.code.startsWith("Key") ? event.code.slice("Key".length).toLowerCase() : key;
}

/**
 * Hears keys that no field and no board has used. `handle` says whether it took the key.
 * @param {(key: string, event: KeyboardEvent) => boolean} handle
 */
export function onKey(handle) {
  listen("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const modifier = event.ctrlKey || event.metaKey ? "ctrl+" : "";
    if (handle(modifier + keyOf(event), event)) event.preventDefault();
  });
}

/** @param {Event} event */
export function isTyping(event) {
  return event.target instanceof Element && event.target.matches("input, textarea, select");
}
