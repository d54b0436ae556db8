// The app as a static site.

import { start } from "../router.js";
import { started } from "./backend.js";
import { aboutTheSite, keepOffline } from "./offline.js";
import { sketch } from "./sketch.js";

export { ask } from "../kit/api.js"; // For the tests and benchmarks.

// These are relative, and the page's address is about to change.
for (const link of document.querySelectorAll("link:not([rel=stylesheet], [rel=preload])")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

let hasStarted = false;
started.then(() => {
  hasStarted = true;
  keepOffline(); // Only now, or it would download Python a second time.
});

start((main, { puzzle, page }, drawn) => {
  if (!puzzle) {
    main.append(aboutTheSite());
    if (hasStarted) keepOffline(); // The browser's data may have been cleared since.
  } else if (!hasStarted && !main.querySelector(".desk")) {
    const picture = main.appendChild(sketch(puzzle, page));
    drawn.finally(() => picture.remove());
  }
});
