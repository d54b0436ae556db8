// Lets a call that nobody is waiting for give way to all the others.

const MILLISECONDS_OF_QUIET = 250;

let awaited = 0;
let lull = new AbortController();

/**
 * @template Value
 * @param {() => Promise<Value>} work Someone is waiting for it.
 */
export function urgently(work) {
  lull.abort();
  lull = new AbortController();
  awaited++;
  return work().finally(() => awaited--);
}

/**
 * Starts once nothing urgent has been asked for a moment. Urgent work withdraws it, and it starts again later.
 * @template Value
 * @param {(signal: AbortSignal) => Promise<Value>} work
 * @param {AbortSignal} signal
 */
export async function whenIdle(work, signal) {
  while (true) {
    const interrupted = lull.signal;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_OF_QUIET));
    signal.throwIfAborted();
    if (awaited || interrupted.aborted) continue;
    try {
      return await work(AbortSignal.any([signal, interrupted]));
    } catch (error) {
      if (!interrupted.aborted) throw error;
    }
  }
}
