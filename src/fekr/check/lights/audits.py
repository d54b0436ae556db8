"""Checks an audit: each of its levels, their total, and which of them are alike."""

from collections import Counter, defaultdict
from functools import partial

import numpy as np

from fekr.check.effort import TooHardError
from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.alike import alike_pair
from fekr.check.lights.claims import ASKED, check_level
from fekr.check.lights.pressing import require_pressable, work_to_press
from fekr.check.lights.question import Numbers, Question, read_question
from fekr.check.report import Report, is_right, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Json

MAX_LINKS = 10_000_000
"""Pairs of a button and a cell that it reaches, in all the levels that are said to be alike."""


def check_audit(answer: Json, report: Report, budget: Budget) -> None:
    levels = get_list(answer, "levels", dict)
    if not levels:
        raise malformed("levels")
    report.settle(keys(answer, "levels", "complete"))  # The rest of the file is no part of the answer.
    _check_levels(levels, report, budget)
    _check_summary(answer, levels, report)
    if "symmetries" in answer:
        _check_duplicates(answer, report, budget)


def _check_levels(levels: list[Json], report: Report, budget: Budget) -> None:
    work = 0
    for number, level in enumerate(levels, start=1):
        budget.require_wanted()
        budget.report(msg("Checking the levels"), number - 1, len(levels))
        question, own = read_question(level), Report(settled=report.settled)
        work += work_to_press(question, len(get_optional(level, "solutions", list) or [level]))
        require_pressable(work)
        check_level(question, level, own, budget.quietly())
        own.confirm(level, "format", level.get("format") == "lights.solve/1")
        own.settle(keys(level, "title", "line"))  # They say where the question came from.
        report.include(own, partial(_of_level, number))


def _of_level(number: int, claim: Message) -> Message:
    return msg("Level {level}: {claim}", level=number, claim=claim)


def _check_summary(answer: Json, levels: list[Json], report: Report) -> None:
    """The keys that only repeat, or add up, what the levels say."""
    if (asked := get_optional(answer, "question", dict)) is not None:
        copies = get_list(asked, "levels", dict)
        of = keys(answer, "question") + keys(asked, "levels")
        of += [key for copy in copies for key in keys(copy, *ASKED, "size", "all")]
        report.judge(is_right("question"), copies == [level["question"] for level in levels], of=of)
    if "unsolvable" in answer:
        unsolvable = [number for number, level in enumerate(levels, start=1) if not level["solvable"]]
        claim = msg("The list of unsolvable levels is complete.")
        report.judge(claim, answer["unsolvable"] == unsolvable, of=keys(answer, "unsolvable"))
    is_proven = answer.get("complete") and all(level["solvable"] and level["optimal"] for level in levels)
    total = sum(len(level["presses"]) for level in levels) if is_proven else None
    report.confirm(answer, "total_presses", get_optional(answer, "total_presses", int) == total)


def _check_duplicates(answer: Json, report: Report, budget: Budget) -> None:
    levels, links = answer["levels"], 0
    groups: dict[int, list[int]] = {}
    report.settle(keys(answer, "symmetries"))
    for symmetry in get_list(answer, "symmetries", dict):
        budget.require_wanted()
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
    claim = msg("The list of duplicates is complete.")
    copies = [number for group in groups.values() for number in group[1:]]
    are_apart = len({*copies, *groups}) == len(copies) + len(groups)
    agrees = are_apart and answer.get("duplicates") == sorted(groups.values())
    if not agrees or answer.get("uncompared", []) != []:
        report.judge_unproven(claim, agrees, msg("That rests on the search."))
        return
    firsts = sorted(set(range(1, len(levels) + 1)).difference(copies))
    questions = ((number, read_question(levels[number - 1])) for number in firsts if len(firsts) > 1)
    report.search(claim, partial(alike_pair, questions, budget), of=keys(answer, "duplicates", "uncompared"))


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
