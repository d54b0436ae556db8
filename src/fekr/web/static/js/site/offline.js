// Keeps the site for use with no network, and says on the first page whether that has worked.

import { button, card } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { msg } from "../kit/language.js";
import { ROOT } from "./host.js";

const standing = h("div", { class: "stack", role: "status" });

export function aboutTheSite() {
  const limits = msg(
    "Your games are kept in this browser, and nothing is sent anywhere. Whole strategies, long runs of Minesweeper and the longest searches need the installed version.",
  );
  const licences = h("a", { href: import.meta.resolve("../licences.txt"), class: "small" }, msg("Licences"));
  return h(
    "div",
    { class: "shelf" },
    card(msg("Fekr in this browser"), standing, h("p", { class: "small" }, limits), licences),
  );
}

export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(`${ROOT}service-worker.js`, { updateViaCache: "none" });
    if (!registration.active) {
      fill(standing);
      await activationOf(registration.installing ?? registration.waiting);
    }
    fill(standing, h("p", {}, msg("Fekr now works with no network. You can add it to your home screen.")));

    // The service worker tells its edition when asked, and unasked when it takes over from an older one.
    serviceWorker.onmessage = ({ data: edition }) => import.meta.url.includes(edition) || offerUpdate();
    registration.active?.postMessage("edition");
    // An app on a home screen may stay open for weeks.
    document.onvisibilitychange = () => registration.update().catch(() => null);
  } catch {
    fill(standing, h("p", {}, msg("This browser will not keep Fekr, so it needs the network each time.")));
  }
}

/** @param {ServiceWorker | null} installing */
function activationOf(installing) {
  return new Promise((resolve, reject) =>
    installing?.addEventListener("statechange", () => {
      if (installing.state === "activated") resolve(null);
      if (installing.state === "redundant") reject();
    }),
  );
}

function offerUpdate() {
  const load = button(msg("Open the new version"), () => location.reload());
  fill(standing, h("div", { class: "row" }, h("p", {}, msg("A new version of Fekr is ready.")), load));
}
