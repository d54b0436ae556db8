// Which page a link names.

/**
 * `PUZZLE/PAGE`, without the `/`, `.html` or `/index.html` that a file host may add.
 * It is empty for the first page, and null outside the app.
 * @param {{ origin: string, pathname: string }} link
 * @param {string} root
 */
export function pageAt({ origin, pathname }, root) {
  if (origin !== location.origin || !pathname.startsWith(root)) return null;
  return pathname.slice(root.length).replace(/\/?(index)?(\.html)?$/, "");
}
