"""What a check established, claim by claim."""

from dataclasses import dataclass, field

from fekr.core.language import speaking
from fekr.core.messages import Message
from fekr.core.values import Json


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

    def to_json(self) -> Json:
        with speaking("en"):
            claims = {name: [str(claim) for claim in claims] for name, claims in vars(self).items()}
        return {"format": "check/1", **claims}
