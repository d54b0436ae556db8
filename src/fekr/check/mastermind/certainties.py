"""Checks the facts that an analysis calls certain: that each follows from its clues, and none is missing."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import TooHardError
from fekr.check.fields import get, get_count, get_list, malformed
from fekr.check.mastermind.clues import MAX_SCORES, Clues
from fekr.check.mastermind.codes import MAX_CODES, Game
from fekr.check.report import Key, Report, keys
from fekr.core.messages import msg, quoted
from fekr.core.values import Json


def check_certainties(answer: Json, clues: Clues, report: Report) -> None:
    if "certain" not in answer:
        return
    facts = get_list(answer, "certain", dict)
    if len(facts) > clues.game.pegs + clues.game.colors:
        raise malformed("certain")
    if len(facts) * clues.game.count + len(_colors(clues)) * clues.remaining > MAX_SCORES:
        raise TooHardError
    stated = set(map(_said, facts))
    report.confirm(answer, "certain", len(stated) == len(facts))
    if facts:
        shown = (clues.exclude(get_list(fact, "clues", int), ~_holds(fact, clues.game)) for fact in facts)
        claim = msg("Each certain fact follows from the clues that it names, with none to spare.")
        report.judge(claim, all(shown), of=[key for fact in facts for key in _keys_of(fact)])
    if clues.remaining:
        unsaid = (fact for fact in _shared(clues) if _said(fact) not in stated)
        missing = next((fact for fact in unsaid if not _holds(fact, clues.game).all()), None)
        why_not = msg("One about {color} is missing.", color=quoted(missing["color"])) if missing else None
        if clues.game.words:
            claim = msg("No certain fact about a place, or a letter that was tried, is left out.")
        else:
            claim = msg("No certain fact is left out.")
        report.judge(claim, not missing, why_not)


def _shared(clues: Clues) -> Iterator[Json]:
    """What the codes left have in common: colours in place, and counts that say more than those places do."""
    game, secrets = clues.game, clues.secrets
    placed = {peg: game.symbols[row[0]] for peg, row in enumerate(secrets, start=1) if (row == row[0]).all()}
    yield from ({"color": color, "kind": "at", "peg": peg} for peg, color in placed.items())
    for color in _colors(clues) if clues.remaining > 1 else ():
        counts = np.equal(secrets, game.color_of[color]).sum(axis=0, dtype=np.int8)
        least = int(counts.min())
        if least == counts.max() and (game.repeats or not least):
            yield {"color": color, "kind": "exactly", "count": least}
        elif least > list(placed.values()).count(color):
            yield {"color": color, "kind": "at_least", "count": least}


def _colors(clues: Clues) -> list[str]:
    """Those that are counted. In a word game, they are the letters that were tried."""
    tried = {color for guess, _ in clues.clues for color in guess}
    return sorted(tried if clues.game.words else clues.game.symbols)


def _said(fact: Json) -> tuple[str, ...]:
    return tuple(str(fact.get(key)) for key in ("color", "kind", "peg", "count"))


def _keys_of(fact: Json) -> list[Key]:
    return keys(fact, "color", "kind", "clues", "peg" if fact.get("kind") == "at" else "count")


def _holds(fact: Json, game: Game) -> NDArray[np.bool_]:
    color, kind = get(fact, "color", str), get(fact, "kind", str)
    if color not in game.color_of:
        raise malformed("color")
    matches = np.equal(game.codes, game.color_of[color])
    if kind == "at" and 1 <= get(fact, "peg", int) <= game.pegs:
        return np.asarray(matches[fact["peg"] - 1])
    if kind not in ("exactly", "at_least"):
        raise malformed("certain")
    compare = np.equal if kind == "exactly" else np.greater_equal
    return np.asarray(compare(matches.sum(axis=0, dtype=np.int32), get_count(fact, "count", MAX_CODES)))
