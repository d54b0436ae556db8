"""What a check established, claim by claim."""

from dataclasses import dataclass, field

from fekr.core.language import speaking
from fekr.core.messages import Message, msg
from fekr.core.values import Json

RESTS_ON_SEARCH = msg("That rests on the search.")


@dataclass
class Report:
    verified: list[Message] = field(default_factory=list)
    refuted: list[Message] = field(default_factory=list)
    unchecked: list[Message] = field(default_factory=list)

    def judge(self, claim: Message, holds: bool | None, why_not: Message | None = None) -> None:
        """File a claim. `holds` is None if it cannot be checked; `why_not` explains a False or a None."""
        if why_not and not holds:
            claim = Message("{claim} {why_not}", {"claim": claim, "why_not": why_not})
        (self.unchecked if holds is None else self.verified if holds else self.refuted).append(claim)

    def judge_unproven(self, claim: Message, is_possible: bool, rests_on: Message) -> None:
        """File a claim that a check can refute, but not verify."""
        self.judge(claim, None if is_possible else False, rests_on if is_possible else None)

    def to_json(self) -> Json:
        with speaking("en"):
            claims = {name: [str(claim) for claim in claims] for name, claims in vars(self).items()}
        return {"format": "check/1", **claims}
