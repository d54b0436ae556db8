// Some rules settle others, so a change to one field of a form clears those that no longer hold.

/** @type {Record<string, (value: string, form: HTMLFormElement) => string[]>} */
const OUTDATED = {
  symbols: (symbols, form) =>
    symbols && form.colors.value !== String([...symbols].length) ? ["colors"] : [],
  words: (words) => ["pegs", "colors", "symbols", ...(words ? [] : ["guesses"])],
  replies: (replies) => (replies === "by-peg" ? [] : ["hard"]),
};

document.addEventListener(
  "change",
  ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    const form = target instanceof Element && target.closest("form");
    if (!form || !Object.hasOwn(OUTDATED, name)) return;
    for (const field of OUTDATED[name](value, form).map((outdated) => form[outdated]))
      if (field) Object.assign(field, field.type === "checkbox" ? { checked: false } : { value: "" });
  },
  { capture: true }, // Before the form itself hears of it.
);
