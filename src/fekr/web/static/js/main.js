// Reads the address, and draws the page that it names inside the shell.

import { readQuery, writeQuery } from "./kit/address.js";
import { linkButton } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { language, msg } from "./kit/language.js";
import { PUZZLES } from "./puzzles.js";
import { drawShell, remember } from "./shell.js";

const [name, page] = location.pathname.split("/").slice(1);
const puzzle = PUZZLES.find((known) => known.name === name);

// A language in the address is the reader's choice from now on, and no part of what they may share.
const { lang, ...query } = readQuery();
if (lang) {
  remember("language", language);
  writeQuery(query);
}

const main = drawShell(puzzle, page);
if (document.documentElement.dataset.status !== "200") {
  const heading = h("h1", {}, msg("There is nothing at this address."));
  main.replaceChildren(
    h("div", { class: "welcome stack" }, heading, linkButton(msg("Go to the first page"), "/")),
  );
} else {
  const module = !puzzle
    ? "./pages/home.js"
    : page === "analyse"
      ? `./${name}/analyse.js`
      : `./pages/${page}.js`;
  await (await import(module)).show(main, puzzle);
}
