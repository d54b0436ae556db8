// Where the app lives, and what every page needs before it can be drawn. The static site has its own version.

export const ROOT = "/";

/** What follows `PUZZLE/PAGE` in an address. */
export const PAGE_ENDING = "";

export const language = document.documentElement.lang;

/** The translations, and the list of puzzles. */
export const [catalogue, puzzles] = await Promise.all(
  ["messages", "puzzles"].map(async (name) => (await fetch(`/api/${name}?lang=${language}`)).json()),
);
