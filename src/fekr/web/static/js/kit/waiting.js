// What the page shows while it waits: the progress of long work, or word that the server has stopped.

import { cancel, isReachable, progressOf } from "./backend.js";
import { button } from "./controls.js";
import { fill, h, set } from "./dom.js";
import { msg } from "./language.js";
import { banner, working } from "./panels.js";
import { phrase } from "./prose.js";

const MILLISECONDS_BETWEEN_REPORTS = 400;
const MILLISECONDS_BETWEEN_CALLS = 1000;

/**
 * Shows a task's progress and a cancel button, unless it is over at once. Returns what ends the watch.
 * @param {string} task
 */
export function watch(task) {
  const note = h("p", { role: "status" }, msg("Thinking…"));
  const bar = h("progress", { "aria-label": msg("Progress") });
  const stop = button(msg("Cancel"), () => cancel(task));
  const panel = h("div", { class: "working card stack" }, h("div", { class: "row spread" }, note, stop), bar);

  const timer = setInterval(async () => {
    if (!panel.isConnected) working.append(panel);
    const report = await progressOf(task);
    if (!report) return;
    const words = phrase(report.note);
    if (words.map((word) => word.textContent).join("") !== note.textContent) fill(note, words);
    set(bar, { max: report.total, value: report.total && report.done });
  }, MILLISECONDS_BETWEEN_REPORTS);

  return () => {
    clearInterval(timer);
    panel.remove();
  };
}

/** Says that the server has stopped, until it answers again. */
export async function serverIsBack() {
  const notice = msg("Fekr has stopped. Start it again and this page will carry on.");
  do {
    set(fill(banner, notice), { hidden: false });
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_CALLS));
  } while (!(await isReachable()));
  banner.hidden = true;
}
