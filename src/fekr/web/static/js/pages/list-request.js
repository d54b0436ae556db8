// Stands in for a page whose address needs a word list that this browser does not hold, until it is given.

import { go, here, readQuery, writeQuery } from "../kit/address.js";
import { ask } from "../kit/api.js";
import { card } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { Refusal } from "../kit/failures.js";
import { Form, optionField } from "../kit/forms.js";
import { msg } from "../kit/language.js";
import { UNNAMED } from "../kit/lists.js";
import { plain } from "../kit/prose.js";

/** @import { Query } from "../kit/address.js" */
/** @import { OptionField } from "../kit/forms.js" */
/** @import { Puzzle } from "../puzzles.js" */

/**
 * @param {HTMLElement} main
 * @param {Puzzle} puzzle
 * @param {OptionField} option
 */
export function askForList(main, puzzle, option) {
  const why =
    readQuery()[option.name] === UNNAMED
      ? msg("Give all the words that the secret may be, with spaces or new lines between them.")
      : msg("This link needs a word list that was too long to go in it. Ask its sender for the file.");
  const remedies = puzzle.forms.analyse.filter(({ name }) => puzzle.listFilters?.includes(name));
  const filters = h("div", { hidden: true }, remedies.map(optionField));
  const proceed = async (/** @type {Query} */ given) => {
    if (!given[option.name]) throw new Refusal("bad-request", plain(msg("There are no words yet.")));
    const query = { ...readQuery(), ...given };
    // A refusal must come while the words are still here to be corrected.
    await ask(`${puzzle.name}/read`, query).catch((error) => {
      filters.hidden = false;
      throw error;
    });
    writeQuery(query);
    go(here(), { replace: true });
  };
  const form = new Form([optionField({ ...option, choices: [] }), filters], proceed, {
    action: msg("Go on"),
  });
  main.append(h("div", { class: "list-request" }, card(option.label, h("p", {}, why), form.element)));
}
