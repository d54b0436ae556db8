"""The sentences for a designer's answers."""

from fekr.core.messages import Message, msg
from fekr.core.values import readable
from fekr.lights.design.audit import Audit
from fekr.lights.design.census import Census

DesignAnswer = Census | Audit


def describe(answer: DesignAnswer) -> list[Message]:
    match answer:
        case Census():
            return _census(answer)
        case Audit():
            return [_audit(answer)]


def _census(census: Census) -> list[Message]:
    boards, solvable = census.boards, census.solvable_boards
    sentences = [
        msg("Boards: {count}, all solvable.", count=readable(boards))
        if solvable == boards
        else msg(
            "Boards: {count}, of which {solvable} can be solved: one in {share}.",
            count=readable(boards),
            solvable=readable(solvable),
            share=readable(boards // solvable),
        ),
        msg("Solutions of each solvable board: {count}.", count=readable(census.solutions_per_board)),
    ]
    if census.rank is not None and census.nullity is not None:
        sentences.append(msg("Rank {rank}, nullity {nullity}.", rank=census.rank, nullity=census.nullity))
    if census.boards_by_presses is None:
        sentences.append(msg("There are too many boards to count them by their fewest presses."))
    return sentences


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
