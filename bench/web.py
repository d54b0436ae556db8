"""How soon a move shows in the browser app: from the click to the first frame drawn after the change."""

from collections.abc import Iterator
from statistics import median, quantiles

from bench.browsers import ASK, chromium, fekr_served
from bench.harness import Options, Row, benchmark

_MOVES = 60

# Plays by the app's own hints, so that the moves are those of a real game.
_TIME_MOVES = """async (count) => {
  ASK
  const times = [];
  let move = "open 8 15";
  while (times.length < count) {
    const [action, ...place] = move.split(" ");
    const cell = document.querySelector(`[data-cell="${place}"]`);
    const watched = { attributeFilter: ["class"] };
    const changed = new Promise((done) => new MutationObserver(done).observe(cell, watched));
    const began = performance.now();
    const button = action === "flag" ? 2 : 0;
    cell.dispatchEvent(new PointerEvent("pointerdown", { button, pointerType: "mouse", bubbles: true }));
    if (action === "open") cell.click();
    await changed;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push((performance.now() - began) / 1000);
    const game = new URL(location).searchParams.get("game");
    ({ move } = await ask("hint", { game, version: times.length }));
  }
  return times;
}""".replace("ASK", ASK)

# Pure Python, which holds the GIL: the worst neighbour that a move can have.
_KEEP_BUSY = """async () => {
  ASK
  const busy = () => ask("worksheet", { puzzle: "mastermind", count: 200, seed: 1 }).finally(busy);
  busy();
}""".replace("ASK", ASK)


@benchmark()
def moves(options: Options) -> Iterator[Row]:
    with chromium() as browser, fekr_served() as url:
        yield _row("A move on an expert field, in Chromium", browser, url)
        other_tab = browser.new_page()
        other_tab.goto(url)
        other_tab.evaluate(_KEEP_BUSY)
        yield _row("The same, during a search in another tab", browser, url)


def _row(work: str, browser, url: str) -> Row:
    page = browser.new_page()
    page.goto(f"{url}mines/play?preset=expert&no-guess=1&seed=1")
    page.wait_for_selector(".cell")
    times = page.evaluate(_TIME_MOVES, _MOVES)
    page.close()
    slow = quantiles(times, n=20)[-1] * 1000
    return Row(work, median(times), note=f"median of {_MOVES}, saving included; 95% within {slow:.0f} ms")
