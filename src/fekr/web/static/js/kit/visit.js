// The lifetime of the page on show. Moving to another does not reload the document, so a page must end its
// own listeners, timers and requests.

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
 * As `onLeaving`, and also when the tab is hidden, since a hidden tab may be closed with no further event.
 * @param {() => unknown} keep
 */
export function keepBeforeLeaving(keep) {
  onLeaving(keep);
  addEventListener("pagehide", keep, { signal: leaving() });
  listen("visibilitychange", keep);
}
