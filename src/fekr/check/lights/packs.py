"""Checks the lines of `generate`: each level by itself, and then what a pack says of them together."""

import json
import re
from collections import defaultdict
from functools import partial

from fekr.check.fields import get, get_list, get_optional, get_or, malformed
from fekr.check.lights.alike import alike_pair
from fekr.check.lights.claims import REACHES, SHORTEST, check_question
from fekr.check.lights.pressing import first_fault, press_counts
from fekr.check.lights.question import Question, read_question
from fekr.check.lights.solutions import shorter
from fekr.check.report import Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import Json


def check_generate(level: Json, report: Report, budget: Budget) -> None:
    """One level of a pack, or the line that says why there are no more."""
    asked = get(level, "question", dict)
    if level.get("board") is None and ("most" in level or "available" in level):
        report.settle(keys(level, "question", "board") + keys(asked, *asked))
        report.judge(msg("There are no more such levels."), None, msg("That rests on the solver's search."))
        return
    question = _read_level(level)
    check_question(question, level, report)
    report.settle(keys(level, "board", "number") + keys(asked, "presses", "count", "seed"))
    report.settle(keys(level, "repeats") + keys(asked, "distinct"))  # `check_pack` judges these.
    presses = get_list(level, "presses", int)
    fault = first_fault(question, question.board, [presses])
    report.judge(REACHES, fault is None, fault, of=keys(level, "presses"))
    fewest = get_optional(level, "min_presses", int)
    report.confirm(level, "min_presses", fewest in (None, len(presses)))
    if not fault and (fewest is not None or asked.get("presses") is not None):
        solution = press_counts(question, [presses])[0]
        report.search(SHORTEST, partial(shorter, question, solution, len(presses), budget))
    if asked.get("presses") is not None:
        if not (span := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", str(asked["presses"]))):
            raise malformed("presses")
        if not int(span[1]) <= len(presses) <= int(span[2] or span[1]):
            report.judge(msg("The level has as many presses as were asked for."), False)


def check_pack(lines: list[Json], report: Report, budget: Budget) -> None:
    """Lines of `generate`, each of which has been checked by itself. Those of one question are one pack."""
    packs = defaultdict[str, list[Json]](list)
    for line in lines:
        if line.get("board") is not None:
            packs[json.dumps(line["question"], sort_keys=True, default=repr)].append(line)
    for pack in packs.values():
        # A pack may be in the file twice.
        levels = {(get_or(level, "number", 0), *level["board"]): level for level in pack}
        numbers = {number for number, *_ in levels}
        for level in pack:
            if (first := get_optional(level, "repeats", int)) is not None:
                number = get(level, "number", int)
                claim = msg("Level {level} repeats level {first}.", level=number, first=first)
                is_possible, is_there = 0 < first < number, (first, *level["board"]) in levels
                if is_possible and first not in numbers:
                    report.judge(claim, None, msg("That level is not among the answers."))
                else:
                    report.judge(claim, is_possible and is_there)
        if get_or(pack[0]["question"], "distinct", False) and len(levels) > 1:
            questions = ((number, _read_level(level)) for (number, *_), level in levels.items())
            report.search(msg("No two levels of the pack are alike."), partial(alike_pair, questions, budget))


def _read_level(level: Json) -> Question:
    return read_question({"question": level["question"] | {"board": get_list(level, "board", str)}})
