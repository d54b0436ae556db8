// The limits that a page applies before it sends anything. A test keeps them equal to Python's.

export const MAX_FILE_BYTES = 2 ** 20;
export const MAX_LIST_BYTES = 16 * 2 ** 20;
export const MAX_IMPORT_BYTES = 128 * 2 ** 20;
export const MAX_PIXELS = 50_000_000;
