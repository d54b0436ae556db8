// The app under `fekr serve`.

import { start } from "./router.js";

export { ask } from "./kit/api.js"; // For the tests and benchmarks.

start();
