"""Finds the clues in JSON, in JSON lines, or in lists from code, and writes each as a line."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from fekr.mastermind.notation.columns import GUESS, ONE_REPLY, WORD, named_columns
from fekr.mastermind.notation.marks_and_counts.marks import MARKED
from fekr.reading.listed import facts_of, with_question
from fekr.reading.nested import Flat, Node, parse_nested
from fekr.reading.sheets import Sheet
from fekr.reading.sources import Line

_CLUE_KEYS = ("clues", "history")
_REPLY_KEY = re.compile("feedback|reply|result|response|score|hint|clue|keys?$")


def listed_clues(text: str) -> Sheet | None:
    """None for any other text, and for one whose brackets only wrap the parts of its lines."""
    parsed = parse_nested(text)
    if all(isinstance(value, Flat) and not value.is_quoted for _, value in parsed):
        return None
    facts: list[str] = []
    rows = [row for _, value in parsed for row in _clues(value, facts)]
    return (
        Sheet(rows, [title for captions, _ in parsed for title in captions], facts) if rows or facts else None
    )


def _clues(node: Node, facts: list[str]) -> Iterator[Line]:
    """Each clue under a node. Any settings that it meets are added to `facts`, as `name: value`."""
    if isinstance(node, dict):
        yield from _in_object(node, facts)
    elif isinstance(node, Line) or _is_one_clue(node):
        yield Line(_line_of(node), _text(node))
    else:
        for item in _items(node):
            yield from _clues(item, facts)


def _in_object(written: dict[str, Node], facts: list[str]) -> Iterator[Line]:
    fields = with_question(written)
    lists = [fields[key] for key in _CLUE_KEYS if key in fields]
    for read in () if lists else (_named_clue, _named_word, _side_by_side, _keyed_by_guess):
        if clues := read(written):
            yield from clues
            return
    facts += [*facts_of(fields), *_word_lists(fields)]
    if "number" in fields and "format" in fields:
        facts.append("riddle: 1")
    for value in lists[:1] or [value for value in fields.values() if not isinstance(value, Line)]:
        if lists or isinstance(value, list | dict) or "=" in _text(value):
            yield from _clues(value, facts)


def _word_lists(fields: dict[str, Node]) -> Iterator[str]:
    for key, name in (("short_list", "words"), ("words", "words"), ("guesses", "guesses")):
        if isinstance(words := fields.get(key), Flat) and words.is_quoted:
            yield f"{name}: {_text(words)}"


def _named_word(fields: dict[str, Node]) -> list[Line]:
    """`{"word": "crane", "marks": "G.Y.."}`."""
    word, reply = _under(WORD, fields), _under(ONE_REPLY, fields)
    is_a_game = any(isinstance(value, list) for value in fields.values())  # Then the word is its secret.
    return [_clue(word, reply)] if isinstance(word, Line) and reply and not is_a_game else []


def _side_by_side(fields: dict[str, Node]) -> list[Line]:
    """A list of words and a list of their replies. Wordle's own state pads both to six rows."""
    words, replies = _under(f"{WORD}|boardstate", fields), _under(ONE_REPLY, fields)
    if not isinstance(words, Flat) or "=" in words.text or not isinstance(replies, Flat | list):
        return []
    played = [word for word in words.items() if word.text]
    given = [each for each in _items(replies) if _text(each) not in ("", "null")]
    return [_clue(word, reply) for word, reply in zip_longest(played, given, fillvalue=Line(words.line, "?"))]


def _keyed_by_guess(fields: dict[str, Node]) -> list[Line]:
    """`{"crane": "G.Y..", "moist": "....."}`, or `{"TRIED": 2}`."""
    if "pegs" in fields:  # Then it states the rules.
        return []
    replies = [(key, _text(value)) for key, value in fields.items() if not isinstance(value, list | dict)]
    are_marks = all(len(text) >= len(key) > 2 and MARKED.whole(text, len(key)) for key, text in replies)
    are_counts = all(text.isdecimal() and (len(fields) > 1 or key.isupper()) for key, text in replies)
    if len(replies) < len(fields) or len(set(map(len, fields))) > 1 or not (are_marks or are_counts):
        return []
    return [_clue(Line(_line_of(value), key), value) for key, value in fields.items()]


def _under(name: str, fields: dict[str, Node]) -> "Node | None":
    return next((value for key, value in fields.items() if re.fullmatch(name, key.lower())), None)


def _clue(guess: Line, reply: Node) -> Line:
    return Line(guess.number, f"{guess.text}={_text(reply)}")


def _items(node: Flat | list[Node]) -> Iterable[Node]:
    return node.items() if isinstance(node, Flat) else node


def _line_of(node: Node) -> int:
    return min((leaf.number for leaf in _leaves(node)), default=1)


def _named_clue(fields: dict[str, Node]) -> list[Line]:
    """An object with a guess in it is a clue, and gets the error of one if its reply is not found."""
    guesses = [
        value for key, value in fields.items() if re.fullmatch(f"{GUESS}|attempt|pegs|colou?rs", key.lower())
    ]
    guess = max(guesses, key=lambda value: len(_text(value)), default=None)
    if guess is None or isinstance(guess, list | dict):
        return []
    replies = [value for key, value in fields.items() if _REPLY_KEY.search(key.lower())]
    for counts in (fields, *(each for each in replies if isinstance(each, dict))):
        values = list(counts.values())
        if columns := named_columns([*counts, "guess"]):
            replies = [Line(0, columns.reply(_text(values[columns.black]), _text(values[columns.white])))]
    is_a_rule = not replies and not any(re.fullmatch(GUESS, key.lower()) for key in fields)
    replies = replies or [
        value for key, value in fields.items() if re.fullmatch(ONE_REPLY, key.lower()) and value is not guess
    ]
    line = guess.line if isinstance(guess, Flat) else guess.number
    return [] if is_a_rule else [Line(line, f"{_text(guess)}={_text(replies[0]) if replies else '?'}")]


def _is_one_clue(node: Flat | list[Node]) -> bool:
    """`["1122", 1, 0]` or `[[1, 1, 2, 2], [1, 0]]`, and no list of clues."""
    if isinstance(node, Flat):
        items = [item.text for item in node.items()]
        return bool(items) and not re.search(r"=|\S\s+\S", items[0])
    if list(map(type, node)) == [Line, Flat]:
        return True
    tail = [leaf.text for item in node[1:] for leaf in _leaves(item)]
    return len(node) > 1 and not any(isinstance(item, list | dict) for item in node) and len(tail) <= 2


def _text(node: Node) -> str:
    return " ".join(leaf.text for leaf in _leaves(node))


def _leaves(node: Node) -> Iterator[Line]:
    if isinstance(node, Line):
        yield node
    elif isinstance(node, Flat):
        yield from node.items()
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from _leaves(child)
