// The life of the page on show. Moving to another loads nothing, so whatever a page starts must end with it.

const NEVER = new Promise(() => {});

let visit = new AbortController();

/** Aborted when the page that is now on show is left. */
export function leaving() {
  return visit.signal;
}

/**
 * Work that a page awaits. If that page is left, it never settles, so that no more of the page's code runs.
 * @template Value
 * @param {Promise<Value>} work
 */
export function duringVisit(work) {
  const { signal } = visit;
  return work.finally(() => signal.aborted && NEVER);
}

export function endVisit() {
  visit.abort();
  visit = new AbortController();
}

/**
 * Listens to the whole document, for as long as this page is on show.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {(event: DocumentEventMap[Type]) => unknown} hear
 */
export function listen(type, hear) {
  document.addEventListener(type, hear, { signal: leaving() });
}

/** @param {() => unknown} tidy */
export function onLeaving(tidy) {
  leaving().addEventListener("abort", tidy);
}

/**
 * Also when the tab is hidden, after which it may be closed with no further word.
 * @param {() => unknown} keep
 */
export function keepBeforeLeaving(keep) {
  onLeaving(keep);
  addEventListener("pagehide", keep, { signal: leaving() });
  listen("visibilitychange", keep);
}
