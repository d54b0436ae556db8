"""`fekr train`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import click
from rich.text import Text

from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.play import screen_of
from fekr.cli.terminal.output import print_json, remark, show
from fekr.cli.terminal.progress import working
from fekr.cli.terminal.prompt import offer, persons_lines, piped_lines, word_in
from fekr.cli.terminal.tables import show_table
from fekr.core.drill import Marking, Question
from fekr.core.errors import FekrError, InputError
from fekr.core.language import speaking
from fekr.core.messages import Message, literal, mark, msg, one_of
from fekr.core.values import Answer, Json
from fekr.games.learning import words
from fekr.games.learning.practice import Practice
from fekr.games.learning.training import Drill, chosen, drills
from fekr.games.puzzles import puzzle_names
from fekr.games.shelf import StoreError
from fekr.games.store import Store

_WORDS = ("hint", "skip", "help", "quit")


@click.command(
    "train",
    cls=Command,
    help=mark(
        "Practise the mistakes of your saved games, and a course for beginners.\n\n"
        "A drill comes back soon if you miss it, and later each time that you get it right."
    ),
    examples=["fekr train", "fekr train mines --theme 1-2-1", "fekr train --list"],
)
@click.argument("puzzle", type=click.Choice(puzzle_names()), required=False)
@click.option("--theme", metavar="THEME", help=mark("Only drills of this theme, due or not."))
@click.option("--list", "listing", is_flag=True, help=mark("List the drills, and when each is due."))
@options.as_json
def command(puzzle: str | None, theme: str | None, listing: bool, as_json: bool) -> None:
    store = Store()
    with working() as budget:
        known = drills(store, budget, puzzle)
    if listing:
        _list(chosen(known, theme) if theme else known, as_json)
        return
    learner = _Program() if as_json else _Person()
    posed = _practise(chosen(known, theme), store, learner)
    if not as_json:
        _sum_up(posed, known)


def _list(listed: Sequence[Drill], as_json: bool) -> None:
    if as_json:
        print_json({"format": "train.list/1", "drills": [drill.to_json() for drill in listed]})
        return
    rows = (
        [drill.puzzle, drill.theme, str(words.source(drill)), str(words.due_date(drill))] for drill in listed
    )
    show_table([msg("Puzzle"), msg("Theme"), msg("From"), msg("Due")], rows)


def _practise(queue: Sequence[Drill], store: Store, learner: "_Person | _Program") -> list[Practice]:
    posed: list[Practice] = []
    lines = learner.lines()
    with suppress(KeyboardInterrupt):
        for number, drill in enumerate(queue):
            try:
                with working() as budget:
                    practice = Practice(drill, store, budget)
            except (InputError, StoreError) as error:
                remark(error.message)
                continue
            posed.append(practice)
            learner.ask(practice, number, len(queue))
            while not practice.marking:
                if (line := next(lines, None)) is None:
                    return posed
                if (word := word_in(line)) == "quit":
                    learner.quit()
                    return posed
                if word == "skip":
                    break
                _obey(word, line, practice, learner)
        learner.finish()
    return posed


def _obey(word: str, line: str, practice: Practice, learner: "_Person | _Program") -> None:
    try:
        if word == "help":
            learner.help(practice.question)
        elif word == "hint":
            with working() as budget:
                hint = practice.hint(budget)
            learner.tell(practice.question, hint)
        else:
            with working() as budget:
                marking = practice.answer(line, budget)
            if marking:
                learner.mark(practice, marking)
            else:
                learner.look(practice.question)
    except FekrError as error:
        learner.refuse(error)


def _sum_up(posed: Sequence[Practice], known: Sequence[Drill]) -> None:
    if done := [practice for practice in posed if practice.marking]:
        right = sum(practice.counts_as_right for practice in done)
        show("", msg("Right: {right} of {total}.", right=right, total=len(done)))
    latest = {drill.id: drill for drill in (*known, *(practice.drill for practice in posed))}
    show(words.outlook(list(latest.values())))


def _how_to_answer(question: Question[Any]) -> Message:
    if question.choices:
        return msg("Type {choices}.", choices=one_of(question.choices.values()))
    return screen_of(question.puzzle).how_to_move(question.state)


def _help(question: Question[Any]) -> list[Message]:
    return [*question.puzzle.drill_instructions(question.state), _how_to_answer(question), offer(*_WORDS)]


class _Person:
    """Shows boards and sentences."""

    def __init__(self) -> None:
        self._last_help: list[str] = []

    def lines(self) -> Iterator[str]:
        return persons_lines()

    def ask(self, practice: Practice, number: int, total: int) -> None:
        question = practice.question
        count = msg("Drill {number} of {total}", number=number + 1, total=total)
        show("", Text(f"{count} · {words.drill_title(practice.drill)}", "bold"))
        sentences = _help(question)
        show(*(sentence for sentence in sentences if str(sentence) not in self._last_help))
        self._last_help = list(map(str, sentences))
        self.look(question)
        show(question.task)

    def look(self, question: Question[Any]) -> None:
        show("", *screen_of(question.puzzle).board(question.state), "")

    def mark(self, practice: Practice, marking: Marking) -> None:
        show(
            Text(str(words.outcome(marking)), "bold green" if marking.is_right else "bold red"),
            *marking.reason,
        )
        if marking.better and not practice.question.choices:
            show(msg("Better: {move}", move=literal(marking.better)))
        show(words.comes_back(practice))

    def tell(self, question: Question[Any], hint: Answer) -> None:
        show(*screen_of(question.puzzle).answer(question.state, hint), "")

    def help(self, question: Question[Any]) -> None:
        show(*_help(question), question.task, "")

    def quit(self) -> None:
        pass

    def finish(self) -> None:
        pass

    def refuse(self, error: FekrError) -> None:
        remark(error.message, style="red")


class _Program:
    """Prints one line of JSON at the start, and one for every line that it reads.

    A marking comes on the line that shows the next drill.
    """

    def __init__(self) -> None:
        self._shown: Json = {}
        self._marked: Json = {}

    def lines(self) -> Iterator[str]:
        return piped_lines()

    def ask(self, practice: Practice, number: int, total: int) -> None:
        self._shown = {"status": "playing", "drill": practice.drill.to_json(), "left": total - number}
        self.look(practice.question)

    def look(self, question: Question[Any]) -> None:
        with speaking("en"):
            asked = {
                "puzzle": question.puzzle.name,
                "task": str(question.task),
                "choices": list(question.choices),
            }
        self._shown |= asked | question.puzzle.show(question.state)
        self._print({})

    def mark(self, practice: Practice, marking: Marking) -> None:
        with speaking("en"):
            text = " ".join(map(str, marking.reason))
        told = {"right": marking.is_right, "better": marking.better, "text": text}
        self._marked = {"marking": told | {"drill": practice.drill.to_json()}}

    def tell(self, question: Question[Any], hint: Answer) -> None:
        self._print({"hint": hint.to_json()})

    def help(self, question: Question[Any]) -> None:
        with speaking("en"):
            self._print({"help": list(map(str, _help(question)))})

    def quit(self) -> None:
        self._print({})

    def refuse(self, error: FekrError) -> None:
        with speaking("en"):
            self._print({"error": str(error)})

    def finish(self) -> None:
        self._shown = {"status": "done", "drill": None, "left": 0}
        self._print({})

    def _print(self, extra: Json) -> None:
        print_json(self._shown | self._marked | extra)
        self._marked = {}
