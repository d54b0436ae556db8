// The browser's copy of the site's files. A file's address changes whenever its contents do.

/**
 * Fails where the browser keeps no such copies: without HTTPS, or with storage refused.
 * @param {string} root Sites under one host name each have their own.
 */
export async function cacheFor(root) {
  return caches.open(`fekr ${root}`);
}
