"""The card of a report."""

from collections.abc import Iterator

from fekr.check.report import Report
from fekr.core.markup.cards import Heading, Part, card
from fekr.core.messages import msg, paragraph


def to_html(report: Report) -> str:
    return card(_verdicts(report))


def _verdicts(report: Report) -> Iterator[Part]:
    """The worst news comes first, since a long card is cut short."""
    yield report.verdict
    for heading, sign, claims in (
        (msg("Refuted"), "✗", report.refuted),
        (msg("Not checked"), "?", report.unchecked),
        (msg("Verified"), "✓", report.verified),
    ):
        if claims:
            yield Heading(heading)
            yield from (paragraph([sign, claim]) for claim in claims)
