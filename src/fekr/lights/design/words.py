"""The sentences for a designer's answers."""

from collections.abc import Iterator

from fekr.core.messages import Message, first_few, msg
from fekr.core.values import readable
from fekr.lights.design.audit import Audit
from fekr.lights.design.census import Census
from fekr.lights.design.patterns import Quiet
from fekr.lights.design.sizes import Nullities

DesignAnswer = Census | Nullities | Quiet | Audit

_MOST_GROUPS_NAMED = 200
_MOST_LEVELS_NAMED = 30


def describe(answer: DesignAnswer) -> list[Message]:
    match answer:
        case Census():
            return _census(answer)
        case Nullities():
            return [_nullities(answer)]
        case Quiet():
            return list(_quiet(answer))
        case Audit():
            return [_audit(answer), *_total(answer), *_duplicates(answer)]


def _census(census: Census) -> list[Message]:
    sentences = [
        _boards(census),
        msg("Solutions of each solvable board: {count}.", count=readable(census.solutions_per_board)),
    ]
    if census.rank is not None and census.nullity is not None:
        sentences.append(msg("Rank {rank}, nullity {nullity}.", rank=census.rank, nullity=census.nullity))
    if census.boards_by_presses is None:
        sentences.append(msg("There are too many boards to count them by their fewest presses."))
    return sentences


def _boards(census: Census) -> Message:
    if not census.has_short_counts:  # Only classic boards are so large, and they have a button for each cell.
        if (share := census.solutions_per_board) == 1:
            return msg("Every board can be solved.")
        return msg("Boards that can be solved: one in {share}.", share=readable(share))
    boards, solvable = census.boards, census.solvable_boards
    if solvable == boards:
        return msg("Boards: {count}, all solvable.", count=readable(boards))
    return msg(
        "Boards: {count}, of which {solvable} can be solved: one in {share}.",
        count=readable(boards),
        solvable=readable(solvable),
        share=readable(boards // solvable),
    )


def _nullities(answer: Nullities) -> Message:
    return msg(
        "Sizes where a solvable board has just one solution: {count} of {total}.",
        count=sum(each.solutions_per_board == 1 for each in answer.sizes),
        total=len(answer.sizes),
    )


def _quiet(quiet: Quiet) -> Iterator[Message]:
    if not quiet.patterns:
        yield msg("There is no quiet pattern: every set of presses changes something.")
        return
    yield msg("A quiet pattern is a set of presses that together change nothing.")
    yield msg("Quiet patterns, counting the empty one: {count}.", count=readable(quiet.count))
    yield msg("Each is a sum of patterns from this basis:")


def _audit(audit: Audit) -> Message:
    if count := len(audit.unsolvable):
        return msg("Levels that cannot be solved: {count} of {total}.", count=count, total=len(audit.levels))
    if audit.complete:
        return msg("Every level can be solved.")
    return msg(
        "The levels that were checked can be solved. Not checked: {count} of {total}.",
        count=audit.total - len(audit.levels),
        total=audit.total,
    )


def _total(audit: Audit) -> Iterator[Message]:
    if audit.total > 1 and audit.total_presses is not None:
        yield msg("The fewest presses of all the levels add up to {count}.", count=audit.total_presses)


def _duplicates(audit: Audit) -> Iterator[Message]:
    groups = audit.duplicates
    for group in groups[:_MOST_GROUPS_NAMED]:
        yield msg(
            "These levels are alike under symmetry: {levels}.", levels=first_few(group, _MOST_LEVELS_NAMED)
        )
    if groups[_MOST_GROUPS_NAMED:]:
        yield msg("Groups of duplicates in all: {count}.", count=len(groups))
    if audit.uncompared:
        levels = first_few(audit.uncompared, _MOST_LEVELS_NAMED)
        yield msg("These levels could not be compared with the earlier ones: {levels}.", levels=levels)
    elif groups:
        different = len(audit.levels) - len(audit.symmetries)
        yield msg("Different levels: {count} of {total}.", count=different, total=len(audit.levels))
    elif audit.complete and audit.total > 1:
        yield msg("No two levels are alike under symmetry.")
