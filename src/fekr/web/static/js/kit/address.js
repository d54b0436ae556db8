// The page's address, `/PUZZLE/PAGE?options`, which holds all that is needed to open it again.

/** @typedef {Record<string, string | undefined>} Query */

/** @returns {Query} */
export function readQuery() {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** @param {Query} query */
export function writeQuery(query) {
  if (search(query) !== location.search) history.replaceState(null, "", location.pathname + search(query));
}

/**
 * @param {string} puzzle
 * @param {string} page
 * @param {Query} query
 */
export function address(puzzle, page, query = {}) {
  return `/${puzzle}/${page}${search(query)}`;
}

export function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/**
 * These signs may stand in a query as they are, which keeps a position readable.
 * @param {Query} query
 */
function search(query) {
  const given = /** @type {[string, string][]} */ (Object.entries(query).filter(([, value]) => value));
  const text = String(new URLSearchParams(given)).replace(/%2F|%2C|%3A|%3D/g, decodeURIComponent);
  return text && `?${text}`;
}
