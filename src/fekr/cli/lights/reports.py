"""The text that `solve` prints."""

from fekr.cli.lights.screen import answer_parts
from fekr.cli.terminal.output import print_lines, show
from fekr.core.messages import msg
from fekr.lights import Impossible, Solution, words


def show_answer(answer: Solution | Impossible) -> None:
    for part in (words.heading(answer.position), "", *answer_parts(answer)):
        if isinstance(part, str):
            print_lines([part])  # It may hold millions of cells.
        else:
            show(part)
    if isinstance(answer, Impossible):
        return
    if answer.solutions:
        show("", msg("Every solution, shortest first:"))
        width = len(str(len(answer.solutions[-1])))
        labels = answer.position.wiring.layout.labels
        print_lines(
            f"  ({len(each):>{width}})  {labels(button - 1 for button in each)}".rstrip()
            for each in answer.solutions
        )


def show_method(solution: Solution) -> None:
    show("", *words.methods(solution))
