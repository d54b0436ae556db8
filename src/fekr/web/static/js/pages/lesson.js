// A worked example for any position, a step at a time.

import { address, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { button, card, headline, linkButton, table } from "../kit/controls.js";
import { desk, linkCopier } from "../kit/desk.js";
import { classes, download, fill, h, reveal, set } from "../kit/dom.js";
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
 *   | { kind: "figures", figures: Figure[] }} Block
 */

/** @typedef {{ svg: string, text: string[], caption: Sentence }} Figure */
/** @typedef {{ title: Sentence, blocks: Block[], board: Figure | null }} Step */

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

  const { steps, title: subject } = lesson;
  const stepper = new Stepper(showStep);
  const article = h("article", { class: "card stack lesson" });
  const beside = h("div", {
    class: "beside scroller",
    role: "group",
    "aria-label": msg("Board"),
    tabindex: 0,
  });

  /** @param {number} number */
  function showStep(number) {
    const { title, blocks, board } = steps[number - 1];
    writeQuery({ ...position, step: number > 1 ? String(number) : undefined });
    set(fill(beside, board && figure(board)), { hidden: !board });
    fill(
      article,
      h("p", { class: "small" }, phrase(subject)),
      headline(h("span", {}, phrase(title))),
      blocks.map((block) => drawn(block, plainText(title))),
    );
    reveal(article);
    announce(plainText(title));
  }

  const list = stepper.list(steps.map((step) => h("span", {}, phrase(step.title))));
  const contents = h("div", { class: "contents" }, list);
  const save = button(
    msg("Download as Markdown"),
    () => download(`${puzzle.name}-lesson.md`, "text/markdown", lesson.markdown),
    { kind: "quiet" },
  );
  const links = h("div", { class: "row" }, save, linkCopier());
  main.append(desk([stepper.element, contents, beside], [article, others, links], "reading"));
  stepper.go(Math.trunc(Number(asked)) || 1);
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
      const formulas = h("div", { class: "formulas", dir: "ltr" }, lines);
      const widths = block.lines.map(({ label, text }) => label.length + text.length);
      formulas.style.setProperty("--characters", String(Math.max(...widths)));
      return formulas;
    }
    case "figures":
      return h("div", { class: "figures" }, block.figures.map(figure));
  }
}

/** @param {Figure} drawing */
function figure({ svg, text, caption }) {
  // As an image, a drawing can run no script, whatever it holds.
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: text.join(" / ") });
  image.addEventListener("load", () => {
    image.style.setProperty("--natural", `${image.naturalWidth}px`);
    image.style.setProperty("--shape", String(image.naturalWidth / image.naturalHeight));
  });
  return h("figure", {}, image, caption.length > 0 && h("figcaption", { class: "small" }, phrase(caption)));
}
