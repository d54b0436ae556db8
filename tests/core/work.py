"""Tasks for the workers, in a module that they can import."""

import os
import signal
import time
from pathlib import Path

from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.notices import notify


def square(number, budget):
    time.sleep(0.02 * (number % 3))
    return number * number


def square_but_die_once(task, budget):
    number, marker = task
    if number == 7 and not Path(marker).exists():
        Path(marker).touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return square(number, budget)


def remark(task, budget):
    notify(msg("Usage"))


def die(task, budget):
    os.kill(os.getpid(), signal.SIGKILL)


def refuse(task, budget):
    raise InputError(msg("Line {line}: {problem}", line=task, problem="no"))


def last_until_stopped(number, budget):
    while number and budget.spend():
        time.sleep(0.01)
    return number
