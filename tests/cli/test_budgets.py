"""Every command that takes a time limit stops when its budget does.

The clock here counts steps, so the machine's speed plays no part. `bench.budgets` has the times.
"""

import signal
import sys

import click
import pytest

from fekr import Budget
from fekr.cli.main import fekr as root
from tools.large_inputs import COMMANDS, arguments, lights_game

LIMIT = 10
LOOKS_INTO_THE_WORK = 30
STEPS_TO_STOP = 150_000
STEPS_TO_ANSWER = {"{tangle}": 12 * 500**2, "--method optimal": 32 * 8**5}
"""These answers speak of every cell, or of every code, however little of the search was done."""


class Clock:
    """Stands still for so many looks, or until a few after the first report of progress.

    Then it ends the budget, and counts down the steps that follow: calls, of Python or of C.
    """

    def __init__(self, by_ctrl_c, looks_left, steps_left):
        self.by_ctrl_c, self.looks_left, self.steps_left = by_ctrl_c, looks_left, steps_left
        self.now, self.has_ended = 0.0, False

    def __call__(self):
        self.looks_left -= 1
        if self.has_ended:
            self.now += 0.02
        elif self.looks_left < 0:
            self._end()
        return self.now

    def hear_progress(self, *report, **values):
        self.looks_left = min(self.looks_left, LOOKS_INTO_THE_WORK)

    def _end(self):
        self.has_ended = True
        if self.by_ctrl_c:
            signal.raise_signal(signal.SIGINT)
        else:
            self.now = LIMIT
        sys.setprofile(self._count)

    def _count(self, frame, event, argument):
        if event in ("call", "c_call") and "importlib" not in frame.f_code.co_filename:
            self.steps_left -= 1
            if not self.steps_left:
                sys.setprofile(None)


def taking_a_time_limit(command, path=()):
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from taking_a_time_limit(command.get_command(context, name), (*path, name))
    elif any(param.name == "time_limit" for param in command.params):
        yield " ".join(path)


def test_every_command_with_a_time_limit_has_a_large_input():
    names = list(taking_a_time_limit(root))
    assert "review" in names
    assert [name for name in names if not any(each.startswith(f"{name} ") for each in COMMANDS)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("by_ctrl_c", "looks"),
    [(False, LOOKS_INTO_THE_WORK), (True, 200_000)],
    ids=["time, early", "Ctrl-C, later"],
)
@pytest.mark.parametrize("command", COMMANDS)
def test_the_work_stops_with_its_budget(fekr, monkeypatch, tmp_path, command, by_ctrl_c, looks):
    words = arguments(command, tmp_path)
    allowed = STEPS_TO_STOP + sum(steps for part, steps in STEPS_TO_ANSWER.items() if part in command)

    def steps_to_spare():
        clock = Clock(by_ctrl_c, looks, allowed)
        monkeypatch.setattr("fekr.core.budget.monotonic", clock)
        monkeypatch.setattr(Budget, "report", clock.hear_progress)
        try:
            result = fekr(*words, "--time-limit", LIMIT)
        finally:
            sys.setprofile(None)
        assert clock.has_ended
        assert result.code in ((0, 1, 130) if by_ctrl_c else (0, 1, 3))
        return clock.steps_left

    assert steps_to_spare() or steps_to_spare()  # The first run may spend its steps on loading code.


def test_a_batch_says_how_far_it_came(fekr, ctrl_c_at):
    ctrl_c_at(5)
    result = fekr("lights", "generate", "--count", 2000, "--json")
    assert (result.code, len(result.json_lines), result.err) == (130, 5, "Stopped after 5 of 2,000.\n")


def test_an_audit_that_is_cut_short_does_not_pass(fekr, ctrl_c_at):
    ctrl_c_at(2)
    levels = "001/110\n" * 9 + "100/000"
    result, text = (
        fekr("lights", "audit", "-", "--json", stdin=levels),
        fekr("lights", "audit", "-", stdin=levels),
    )
    assert (result.code, result.json["complete"], len(result.json["levels"])) == (130, False, 3)
    assert "Not checked: 7 of 10" in text.out
    ctrl_c_at(None)
    assert fekr("check", "-", stdin=result.out).code == 0


def test_a_review_that_is_cut_short_keeps_its_ratings(fekr, ctrl_c_at):
    record = "\n".join(lights_game(3, 10))
    whole = fekr("review", "-", "--json", stdin=record).json
    ctrl_c_at(3)
    part = fekr("review", "-", "--json", stdin=record).json
    assert (whole["complete"], part["complete"], len(part["moves"])) == (True, False, 4)
    assert part["moves"][:3] == whole["moves"][:3]
    assert "cut short at move 4 of 10" in fekr("review", "-", stdin=record).out
