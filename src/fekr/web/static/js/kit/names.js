// Names that no other tab will pick.

/** `crypto.randomUUID` is missing from a page that is served without HTTPS, as in a classroom. */
export function uniqueName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
