"""The sentences for a riddle: its clues in padlock style, and the steps to its answer."""

from collections.abc import Iterator, Sequence

from fekr.core.messages import Message, Value, all_of, mark, msg, paragraph, plural
from fekr.core.values import Difficulty
from fekr.mastermind.notation.codes import write_code, write_color
from fekr.mastermind.phrasing.clues import clue_names
from fekr.mastermind.phrasing.statements import statement
from fekr.mastermind.position import Position
from fekr.mastermind.replies import AnyReply, Blacks, Marks, Reply
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.riddles.generation import Riddle

DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": msg("easy"),
    "medium": msg("medium"),
    "hard": msg("hard"),
}
ONLY_WORD = msg("Only one word of the list fits all the clues.")

_MOST_WORDS_NAMED = 12
_ABOUT_A_CLUE = {
    Why.GREENS: mark("Green in {clue} means the right place, so {facts}."),
    Why.YELLOW: mark("The yellow {color} in {clue} belongs in another place, so {facts}."),
    Why.COPIES: mark(
        "Each green or yellow {color} in {clue} stands for a copy of its own, "
        "and a yellow one is out of place, so {facts}."
    ),
    Why.GREYS: mark("What is only grey in {clue} is absent, so {facts}."),
    Why.SPARE_COPY: mark("A grey {color} in {clue} is a copy too many, so {facts}."),
    Why.NO_MORE_BLACKS: mark("In {clue} no further peg can be in its right place, so {facts}."),
    Why.BLACKS_NEEDED: mark("Only one way is left to give {clue} its pegs in the right place, so {facts}."),
    Why.NO_MORE_COLORS: mark("More would give {clue} too many right colours, so {facts}."),
    Why.COLORS_NEEDED: mark("The other colours in {clue} cannot make up its right colours, so {facts}."),
    Why.TOO_MANY_BLACKS: mark("But then {clue} would have too many pegs in the right place."),
    Why.TOO_FEW_BLACKS: mark("But then {clue} would have too few pegs in the right place."),
    Why.TOO_MANY_COLORS: mark("But then {clue} would have too many right colours."),
    Why.TOO_FEW_COLORS: mark("But then {clue} would have too few right colours."),
}
_ABOUT_A_COLOR = {
    Why.FEW_PLACES: mark("{color} is ruled out at every other peg, so {facts}."),
    Why.ONLY_PLACES: mark("{color} must be somewhere, and has no other place, so {facts}."),
    Why.USED_UP: mark("There can be no further {color}, so {facts}."),
    Why.NO_ROOM: mark("But then there would be no room for {color}."),
}
_ABOUT_THE_CODE = {
    Why.ONLY_COLOR: mark("Every other colour is ruled out there, so {facts}."),
    Why.NO_COLOR: mark("But then no colour would be left for peg {peg}."),
    Why.CODE_FULL: mark("The colours found so far fill the code, so it has nothing else."),
    Why.CODE_OVERFULL: mark("But then the code would need more pegs than it has."),
    Why.SUPPOSITION: mark("That cannot be, so {facts}."),
    Why.TRY_ALL: mark("No short argument goes further. Trying each code that is left shows that {facts}."),
}


def reply_in_words(reply: Reply | Blacks) -> Message:
    """As a padlock riddle says it."""
    placed = plural(
        "{count} peg is right and in the right place",
        "{count} pegs are right and in the right place",
        reply.black,
    )
    if isinstance(reply, Blacks):
        return placed if reply.black else msg("nothing is in the right place")
    misplaced = plural(
        "{count} peg is right but in the wrong place",
        "{count} pegs are right but in the wrong place",
        reply.white,
    )
    if reply.black and reply.white:
        return msg("{placed}; {misplaced}", placed=placed, misplaced=misplaced)
    return placed if reply.black else misplaced if reply.white else msg("nothing is right")


def describe_riddle(riddle: Riddle) -> Iterator[Message]:
    """Its answer, and how to reach it."""
    position = riddle.position
    yield msg("The secret is {code}.", code=riddle.secret)
    yield from describe_steps(position, riddle.steps)
    if position.rules.words:
        yield from [ONLY_WORD] if riddle.steps else crossing_off(position)


def describe_steps(position: Position, steps: Sequence[Deduction]) -> Iterator[Message]:
    """One message a step. A supposition is a short paragraph, with a sentence for each link of its chain."""
    for step in steps:
        sentences = [_sentence(position, link) for link in (*step.chain, step)]
        if step.supposed:
            sentences.insert(0, msg("Suppose that {fact}.", fact=statement(position.rules, [step.supposed])))
        yield paragraph(sentences)


def crossing_off(position: Position) -> Iterator[Message]:
    """The words of the list that each clue leaves."""
    left = Position(position.rules)
    for index, clue in enumerate(position.clues):
        left, name = left.after(clue), clue_names([index])
        if left.remaining > _MOST_WORDS_NAMED:
            yield msg("Words left after {clue}: {left}.", clue=name, left=left.remaining)
        else:
            named = all_of(write_code(left.rules, code) for code in left.secrets.tolist())
            yield msg("Words left after {clue}: {left}.", clue=name, left=named)


def _sentence(position: Position, step: Deduction) -> Message:
    values: dict[str, Value] = {"facts": statement(position.rules, step.facts)}
    if step.why in _ABOUT_A_CLUE:
        template = _shortcut(position.clues[step.subject].reply, step) or _ABOUT_A_CLUE[step.why]
        if step.facts:
            values["color"] = write_color(position.rules, step.facts[0].color)
        return Message(template, values | {"clue": clue_names([step.subject])}).about(clues=[step.subject])
    if step.why in _ABOUT_A_COLOR:
        color = write_color(position.rules, step.subject)
        if step.why is Why.FEW_PLACES and step.facts[0].number == 0:
            return msg("{color} is ruled out at every peg, so it is not in the code.", color=color)
        return Message(_ABOUT_A_COLOR[step.why], values | {"color": color})
    return Message(_ABOUT_THE_CODE[step.why], values | {"peg": step.subject + 1})


def _shortcut(reply: AnyReply, step: Deduction) -> str | None:
    """A shorter sentence for a clue with no key pegs, or with no blacks."""
    if isinstance(reply, Marks):
        return None
    if step.why is Why.NO_MORE_COLORS and not sum(reply):
        return mark("Nothing in {clue} is right, so {facts}.")
    if step.why is Why.NO_MORE_BLACKS and not reply.black:
        return mark("Nothing in {clue} is in its right place, so {facts}.")
    return None
