// Merlin's rules fit one size only, so choosing them in any form fills that in. Other rules put the old size
// back, unless the focus has moved since, so that arrowing past Merlin in the list loses nothing.

let sizeBeforeMerlin = "";

document.addEventListener(
  "change",
  ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target.name !== "rules" || !target.form) return;
    const { size } = target.form;
    if (target.value === "merlin") [sizeBeforeMerlin, size.value] = [size.value, "3x3"];
    else if (sizeBeforeMerlin && target.value !== "custom")
      [sizeBeforeMerlin, size.value] = ["", sizeBeforeMerlin];
  },
  { capture: true }, // Before the form itself hears of it.
);
document.addEventListener("focusout", () => (sizeBeforeMerlin = ""));
