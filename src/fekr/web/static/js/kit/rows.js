// Rows for the board that the static site shows while Python starts. Only plain addresses are read.

const MOST_CELLS = 2500;

/**
 * @param {string | undefined} text Rows joined by slashes.
 * @param {RegExp} row What each must look like.
 */
export function plainRows(text, row) {
  if (!text || text.length > MOST_CELLS) return null;
  const rows = text.split("/");
  return rows.every((each) => row.test(each) && each.length === rows[0].length) ? rows : null;
}

/**
 * @param {string | undefined} size
 * @param {string} symbol
 */
export function filledRows(size, symbol) {
  const [rows, columns] =
    /^[1-9]\d*x[1-9]\d*$/
      .exec(size ?? "")?.[0]
      .split("x")
      .map(Number) ?? [];
  return rows * columns <= MOST_CELLS ? Array(rows).fill(symbol.repeat(columns)) : null;
}
