"""The kinds of game that statistics keep apart: a stored key such as `4x6 no-repeats maker`, and its name."""

from collections.abc import Collection, Iterator

from fekr.core.messages import Message, msg, paragraph, plural
from fekr.mastermind.editions import PRESETS
from fekr.mastermind.options import LIST_NAMES, REPLY_NAMES, ROLE_NAMES
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Role
from fekr.mastermind.state import State

_OWN_WORDS = "own-words"
_LIST_NAMES = LIST_NAMES | {_OWN_WORDS: msg("Own word list")}
_EXTRAS = {"hard": msg("Hard mode"), "maker": ROLE_NAMES[Role.MAKER], "own-secret": msg("Own secret")}


def variant_of(start: State) -> str:
    rules = start.rules
    marks = {
        "no-repeats": not rules.repeats,
        rules.replies.value: rules.replies is not Replies.PEGS,
        (rules.words and rules.words.name) or _OWN_WORDS: rules.words is not None,
        "hard": rules.hard,
        "maker": start.view.role is Role.MAKER,
        "own-secret": start.own_secret,
    }
    return " ".join([f"{rules.pegs}x{rules.colors}", *(mark for mark, applies in marks.items() if applies)])


def name_of(variant: str) -> Message:
    size, *marks = variant.split()
    pegs, colors = map(int, size.split("x"))
    extras = (name for mark, name in _EXTRAS.items() if mark in marks)
    return paragraph([*_rule_names(pegs, colors, marks), *extras], " · ")


def _rule_names(pegs: int, colors: int, marks: Collection[str]) -> Iterator[Message]:
    repeats = "no-repeats" not in marks
    replies = next((kind for kind in Replies if kind in marks), Replies.PEGS)
    words = next((name for name in _LIST_NAMES if name in marks), None)
    for edition in PRESETS.values():
        if edition == edition._replace(
            pegs=pegs, colors=colors, repeats=repeats, replies=replies, words=words
        ):
            yield edition.name
            return
    if words:
        yield from (_LIST_NAMES[words], plural("{count} letter", "{count} letters", pegs))
    else:
        yield plural("{count} peg", "{count} pegs", pegs)
        yield plural("{count} colour", "{count} colours", colors)
    if not repeats:
        yield msg("No letter twice") if words else msg("No colour twice")
    if replies is not Replies.PEGS:
        yield REPLY_NAMES[replies]
