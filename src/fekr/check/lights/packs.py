"""Checks what an audit says of its levels together: their total, and which of them are alike."""

from collections import Counter, defaultdict

import numpy as np

from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights import claims
from fekr.check.lights.question import Numbers, Question, read_question
from fekr.check.report import RESTS_ON_SEARCH, Report, TooHardError, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import Json

MAX_LINKS = 10_000_000
"""Pairs of a button and a cell that it reaches, in all the levels that are said to be alike."""


def check_audit(answer: Json, report: Report, budget: Budget) -> None:
    claims.check_audit(answer, report, budget)
    levels = answer["levels"]
    is_proven = answer.get("complete") and all(level["solvable"] and level["optimal"] for level in levels)
    total = sum(len(level["presses"]) for level in levels) if is_proven else None
    report.confirm(answer, "total_presses", get_optional(answer, "total_presses", int) == total)
    if "symmetries" in answer:
        _check_duplicates(answer, report)


def _check_duplicates(answer: Json, report: Report) -> None:
    levels, links = answer["levels"], 0
    groups: dict[int, list[int]] = {}
    report.settle(keys(answer, "symmetries"))
    for symmetry in get_list(answer, "symmetries", dict):
        number, like = get(symmetry, "level", int), get(symmetry, "like", int)
        if not 0 < like < number <= len(levels):
            raise malformed("symmetries")
        level, earlier = levels[number - 1], levels[like - 1]
        if symmetry.get("cells") is None:
            holds = level["question"] == earlier["question"]
        else:
            one, other = read_question(level), read_question(earlier)
            if (links := links + one.link_count + other.link_count) > MAX_LINKS:
                raise TooHardError
            holds = _takes_to(one, other, [cell - 1 for cell in get_list(symmetry, "cells", int)])
        claim = msg("A symmetry takes level {level} to level {like}.", level=number, like=like)
        report.judge(claim, holds, of=keys(symmetry, "level", "like", "cells"))
        groups.setdefault(like, [like]).append(number)
    agrees = answer.get("duplicates") == sorted(groups.values())
    report.judge_unproven(msg("The list of duplicates is complete."), agrees, RESTS_ON_SEARCH)


def _takes_to(one: Question, other: Question, images: list[int]) -> bool:
    """Whether moving each light to its image makes one level the other."""
    mine, theirs = (np.flatnonzero(each.board >= 0).tolist() for each in (one, other))
    if len(mine) != len(theirs) or sorted(images) != theirs or one.states != other.states:
        return False

    def gaps(board: Numbers, image: Numbers) -> set[int]:
        return set(((board.take(mine) - image.take(images)) % one.states).tolist())

    if one.target is None or other.target is None:  # Where any state wins, all lights may also shift alike.
        agree = one.target is other.target and len(gaps(one.board, other.board)) == 1
    else:
        agree = gaps(one.board, other.board) == gaps(one.target, other.target) == {0}
    image_of = dict(zip(mine, images, strict=True))
    moved = Counter(frozenset(image_of[cell] for cell in reach) for reach in _reaches(one))
    return agree and moved == Counter(map(frozenset, _reaches(other)))


def _reaches(question: Question) -> list[list[int]]:
    """The lights of each button that changes any."""
    reaches = defaultdict(list)
    for buttons, cells in question.links():
        for button, cell in zip(buttons.tolist(), cells.tolist(), strict=True):
            reaches[button].append(cell)
    return list(reaches.values())
