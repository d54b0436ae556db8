"""What the marks of one clue show, with no other clue and no list."""

from collections.abc import Iterator

from fekr.mastermind.facts import Claim, Fact, colors_found
from fekr.mastermind.replies import ABSENT, ELSEWHERE, IN_PLACE, Marks
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.rules import Clue


def shown_by(index: int, clue: Clue) -> list[Deduction]:
    """Greens, then yellows, then greys. A reply that only counts shows nothing so directly.

    Together they say all that the marks do, unless a grey copy comes before a yellow one, as it never can.

    Example: in 113=Y.., the yellow shows a 1 elsewhere, and the grey beside it that there is no second.
    >>> for step in shown_by(0, Clue((0, 0, 2), Marks("Y.."))):
    ...     print(step.why, [(color, claim.value, number) for color, claim, number in step.facts])
    yellow [(0, 'at_least', 1), (0, 'not_at', 0)]
    greys [(2, 'exactly', 0)]
    spare_copy [(0, 'exactly', 1), (0, 'not_at', 1)]
    """
    if not isinstance(clue.reply, Marks):
        return []
    return [Deduction(why, index, tuple(facts)) for why, facts in _facts(clue) if facts]


def _facts(clue: Clue) -> Iterator[tuple[Why, list[Fact]]]:
    places: dict[str, dict[int, list[int]]] = {IN_PLACE: {}, ELSEWHERE: {}, ABSENT: {}}
    for peg, (color, mark) in enumerate(zip(clue.guess, str(clue.reply), strict=True)):
        places[mark].setdefault(color, []).append(peg)
    found = colors_found([clue])

    def elsewhere(color: int, claim: Claim, mark: str) -> list[Fact]:
        wrong = (Fact(color, Claim.NOT_AT, peg) for peg in places[mark][color])
        return [Fact(color, claim, found[color]), *wrong]

    greens = sorted((peg, color) for color, pegs in places[IN_PLACE].items() for peg in pegs)
    yield Why.GREENS, [Fact(color, Claim.AT, peg) for peg, color in greens]
    for color in places[ELSEWHERE]:
        yield Why.COPIES if found[color] > 1 else Why.YELLOW, elsewhere(color, Claim.AT_LEAST, ELSEWHERE)
    yield Why.GREYS, [Fact(color, Claim.EXACTLY, 0) for color in places[ABSENT] if not found[color]]
    for color in filter(found.get, places[ABSENT]):
        yield Why.SPARE_COPY, elsewhere(color, Claim.EXACTLY, ABSENT)
