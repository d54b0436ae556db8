"""What a check established, claim by claim, and which keys of the answer that leaves unverified.

A claim names the keys that it settles. Whatever no claim settled is listed, so a key that a checker forgets,
or has never heard of, cannot pass for verified.

>>> answer, report = {"sum": 5, "steps": [{"add": 2, "why": "?"}], "best": True}, Report()
>>> report.confirm(answer, "sum", 2 + 3 == 5)
>>> report.settle(keys(answer, "steps") + keys(answer["steps"][0], "add"))
>>> report.list_the_rest(answer)
>>> print(*report.unchecked)
These keys are not verified: 'best' and 'steps[].why'.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from fekr.check.effort import TooHardError, why_unfinished
from fekr.core.errors import OutOfBudgetError
from fekr.core.language import speaking
from fekr.core.messages import Message, first_few, mark, msg, paragraph, quoted
from fekr.core.shown import Shown
from fekr.core.values import Json, Quantity, decimal, readable

UNVERIFIED_KEYS = mark("These keys are not verified: {keys}.")
MAX_NAMED_KEYS = 100

Key: TypeAlias = tuple[int, str]
"""The identity of an object in the answer, and one of its keys."""


def keys(parent: Json, *names: str) -> list[Key]:
    """An object that lies under one of these keys has keys of its own, which must be settled too."""
    return [(id(parent), name) for name in names]


def is_right(key: str) -> Message:
    """The claim of a key that has no sentence of its own."""
    return msg("The answer's {key} is right.", key=f'"{key}"')


def counted(found: int | Quantity) -> Message:
    """The evidence against a wrong count."""
    return msg("The check counts {found}.", found=found)


def miscounted(claimed: str, found: int) -> Message | None:
    """For a count that is written as text, since it may be huge."""
    return None if claimed == decimal(found) else counted(readable(found))


@dataclass
class Report(Shown):
    verified: list[Message] = field(default_factory=list)
    refuted: list[Message] = field(default_factory=list)
    unchecked: list[Message] = field(default_factory=list)
    settled: set[Key] = field(default_factory=set, repr=False, compare=False)

    def __repr__(self) -> str:
        counts = map(len, (self.verified, self.refuted, self.unchecked))
        return "<Report: {} verified, {} refuted, {} unchecked>".format(*counts)

    @property
    def verdict(self) -> Message:
        if self.refuted:
            return msg("Verdict: refuted.")
        if not self.verified:
            return msg("Verdict: not confirmed. No claim could be checked.")
        if self.unchecked:
            return msg("Verdict: partly confirmed. No claim is refuted, but some were not checked.")
        return msg("Verdict: confirmed.")

    def judge(
        self, claim: Message, holds: bool | None, why_not: Message | None = None, *, of: Iterable[Key] = ()
    ) -> None:
        """File a claim. `holds` is None if it cannot be checked; `why_not` explains a False or a None.

        A claim that is not verified is quoted, so that its line cannot be read as a statement of fact.
        """
        evidence = [why_not] if why_not else []
        if holds:
            self.verified.append(claim)
        elif holds is None:
            self.unchecked.append(paragraph([msg("Unconfirmed claim: “{claim}”", claim=claim), *evidence]))
        else:
            self.refuted.append(paragraph([msg("False claim: “{claim}”", claim=claim), *evidence]))
        if holds is not None:
            self.settle(of)

    def search(self, claim: Message, refute: Callable[[], Message | None], *, of: Iterable[Key] = ()) -> bool:
        """File a claim that may be too hard to check, and say whether it was verified.

        `refute` says what it found against the claim, if anything.
        """
        return self._attempt(claim, lambda: ((fault := refute()) is None, fault), of)

    def test(self, claim: Message, holds: Callable[[], bool], *, of: Iterable[Key] = ()) -> bool:
        """As `search`, where there is no evidence to give."""
        return self._attempt(claim, lambda: (holds(), None), of)

    def _attempt(
        self, claim: Message, decide: Callable[[], tuple[bool, Message | None]], of: Iterable[Key]
    ) -> bool:
        try:
            holds, why_not = decide()
        except (TooHardError, OutOfBudgetError) as error:
            self.judge(claim, None, why_unfinished(error))
            return False
        self.judge(claim, holds, why_not, of=of)
        return holds

    def judge_unproven(self, claim: Message, is_possible: bool, rests_on: Message) -> None:
        """File a claim that a check can refute, but not verify."""
        self.judge(claim, None if is_possible else False, rests_on if is_possible else None)

    def confirm(self, parent: Json, key: str, holds: bool) -> None:
        """Judge a key that is worth a line only if it is wrong. One that is absent claims nothing."""
        if key in parent and not holds:
            self.refuted.append(msg("The answer's {key} is wrong.", key=f'"{key}"'))
        self.settle(keys(parent, key))

    def settle(self, of: Iterable[Key]) -> None:
        """For keys that need no verdict: they ask the question, or only hold other keys."""
        self.settled.update(of)

    def include(self, part: "Report", placed: Callable[[Message], Message]) -> None:
        """File the claims about one part. `placed` adds to a claim which part that is."""
        self.verified += map(placed, part.verified)
        self.refuted += map(placed, part.refuted)
        self.unchecked += map(placed, part.unchecked)

    def list_the_rest(self, answer: Json) -> None:
        names: dict[str, None] = {}
        for path in self._unsettled(answer):
            names[quoted(path, longest=200)] = None
            if len(names) > MAX_NAMED_KEYS:
                break
        if names:
            shown = first_few(list(names), MAX_NAMED_KEYS)
            self.unchecked.append(Message(UNVERIFIED_KEYS, {"keys": shown}))
        self.settled.clear()  # Identities mean nothing once the answer is gone.

    def _unsettled(self, answer: Json) -> Iterator[str]:
        """Outermost first. The items of a list share a path, so that a long answer gets a short line."""
        waiting: deque[tuple[str, Any]] = deque([("", answer)])
        seen = set()  # An answer given as a Python object may hold itself.
        while waiting:
            path, value = waiting.popleft()
            if isinstance(value, list):
                waiting += [(f"{path}[]", item) for item in value if isinstance(item, dict)]
            elif isinstance(value, dict) and id(value) not in seen:
                seen.add(id(value))
                for key, inner in value.items():
                    name = f"{path}.{key}" if path else str(key)
                    if (id(value), key) in self.settled:
                        waiting.append((name, inner))
                    else:
                        yield name

    def to_json(self) -> Json:
        lists = {"verified": self.verified, "refuted": self.refuted, "unchecked": self.unchecked}
        with speaking("en"):
            return {"format": "check/1"} | {name: list(map(str, claims)) for name, claims in lists.items()}
