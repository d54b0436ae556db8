// A worked example for any position, a step at a time.

import { address, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { button, card, linkButton, table } from "../kit/controls.js";
import { linkCopier } from "../kit/desk.js";
import { classes, fill, h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { phrase, plainText } from "../kit/prose.js";
import { announce, remarks } from "../kit/remarks.js";
import { Stepper } from "../kit/stepper.js";

/** @import { Sentence } from "../kit/prose.js" */
/** @import { Puzzle } from "../puzzles.js" */

/**
 * @typedef {{ kind: "sentence" | "omission", spans: Sentence }
 *   | { kind: "formulas", lines: { label: string, text: string, changed: boolean }[] }
 *   | { kind: "table", headings: Sentence[], rows: Sentence[][] }
 *   | { kind: "figures", figures: { svg: string, text: string[], caption: Sentence }[] }} Block
 */

/** @typedef {{ title: Sentence, blocks: Block[] }} Step */

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 */
export async function show(main, puzzle) {
  const said = remarks();
  const { step: asked, ...given } = readQuery();
  const position = Object.keys(given).length ? given : puzzle.lessons[0][1];
  const examples = puzzle.lessons.map(([name, query]) =>
    linkButton(name, address(puzzle.name, "lesson", query), "chip"),
  );
  const own = linkButton(msg("Set up your own position"), address(puzzle.name, "analyse", position), "chip");
  const others = card(msg("Other lessons"), h("div", { class: "row" }, examples, own));

  /** @type {{ title: Sentence, steps: Step[], markdown: string } | void} */
  const lesson = await ask("lesson", { ...position, puzzle: puzzle.name }).catch(said.complain);
  if (!lesson) return main.append(h("div", { class: "stack" }, said.element, others));

  const { steps } = lesson;
  const stepper = new Stepper(showStep);
  const article = h("article", { class: "card lesson" });

  /** @param {number} number */
  function showStep(number) {
    const { title, blocks } = steps[number - 1];
    writeQuery({ ...position, step: number > 1 ? String(number) : undefined });
    fill(
      article,
      reminder(steps.slice(0, number)),
      h("h2", { class: "headline" }, h("span", {}, phrase(title))),
      blocks.map((block) => drawn(block, plainText(title))),
    );
    announce(plainText(title));
  }

  const list = stepper.list(steps.map((step) => h("span", {}, phrase(step.title))));
  const contents = h("section", { class: "card stack contents" }, h("h2", {}, phrase(lesson.title)), list);
  const download = button(
    msg("Download as Markdown"),
    () => save(lesson.markdown, `${puzzle.name}-lesson.md`),
    { kind: "quiet" },
  );
  const side = h(
    "div",
    { class: "side stack" },
    contents,
    others,
    h("div", { class: "row" }, download, linkCopier()),
  );
  main.append(h("div", { class: "desk" }, h("div", { class: "stack" }, stepper.element, article), side));
  stepper.go(Math.trunc(Number(asked)) || 1);
}

/**
 * A step with no drawing of its own keeps the latest one in sight, since it speaks of that drawing's cells.
 * @param {Step[]} soFar
 */
function reminder(soFar) {
  const drawings = soFar.map(({ blocks }) =>
    blocks.flatMap((block) => (block.kind === "figures" ? block.figures : [])),
  );
  const [latest] = drawings.findLast((some) => some.length === 1) ?? drawings[0];
  return latest && !drawings.at(-1)?.length && h("div", { class: "figures reminder" }, figure(latest));
}

/**
 * @param {Block} block
 * @param {string} label
 */
function drawn(block, label) {
  switch (block.kind) {
    case "sentence":
    case "omission":
      return h("p", { class: classes(block.kind === "omission" && "remark") }, phrase(block.spans));
    case "table":
      return table(
        label,
        block.headings.map(phrase),
        block.rows.map((row) => row.map(phrase)),
      );
    case "formulas": {
      const lines = block.lines.map(({ label, text, changed }) => [
        h("span", { class: "muted" }, label),
        h(changed ? "mark" : "span", {}, text),
      ]);
      return h(
        "div",
        { class: "formulas scroller", dir: "ltr", role: "group", "aria-label": label, tabindex: 0 },
        lines,
      );
    }
    case "figures":
      return h("div", { class: "figures" }, block.figures.map(figure));
  }
}

/** @param {{ svg: string, text: string[], caption: Sentence }} drawing */
function figure({ svg, text, caption }) {
  // As an image, a drawing can run no script, whatever it holds.
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: text.join(" / ") });
  return h("figure", {}, image, caption.length > 0 && h("figcaption", { class: "small" }, phrase(caption)));
}

/**
 * @param {string} text
 * @param {string} name
 */
function save(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/markdown" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
