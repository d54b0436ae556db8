// Decodes `app/frames.py`: a reviewed game after each move. Most frames of a long one hold only what changed.

/** @typedef {[key: string, value?: any] | [key: string, start: number, end: number, items: any[]]} Change */
/** @typedef {Record<string, any> | Change[]} Frame */

/**
 * @param {Frame[]} frames The first is whole.
 * @param {number} moves
 * @returns {any} The game after that many moves.
 */
export function shownAfter(frames, moves) {
  const whole = frames.findLastIndex((frame, index) => index <= moves && !Array.isArray(frame));
  /** @type {Record<string, any>} */
  const shown = { ...frames[whole] };
  for (const change of /** @type {Change[]} */ (frames.slice(whole + 1, moves + 1).flat())) {
    const [key, value] = change;
    shown[key] = change.length === 4 ? shown[key].toSpliced(value, change[2] - value, ...change[3]) : value;
  }
  return shown;
}
