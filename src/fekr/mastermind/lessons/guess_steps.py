"""The last step of a lesson in which several codes are left: how the next guess divides them."""

from collections.abc import Iterator, Sequence

from fekr.core.lesson import Block, Table
from fekr.core.messages import Message, Value, mark, msg, paragraph, plural
from fekr.core.values import Quantity
from fekr.mastermind import words
from fekr.mastermind.guessing.choice import Comparison
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.phrasing.statements import statement
from fekr.mastermind.position import Position, Split
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Code
from fekr.mastermind.solving import Analysis

_MOST_WORDS_SORTED = 24
_MOST_ROWS_OF_MARKS = 12


def next_guess(analysis: Analysis, worse: Comparison | None) -> Iterator[Block]:
    position = analysis.position
    yield words.codes_left(position)
    if analysis.last_attempt:  # No reply can be put to use, so the groups do not matter.
        yield from words.why_guess(analysis)
        return
    yield msg(
        "A guess sorts them into groups, by the reply that each would give. "
        "The real reply leaves one group, so a good guess makes many small ones."
    )
    if position.demands:
        yield plural(
            "Hard mode allows only the {count} guess in which {facts}.",
            "Hard mode allows only the {count} guesses in which {facts}.",
            len(position.legal),
            facts=statement(position.rules, sorted(position.demands)),
        )
    yield from words.why_guess(analysis)
    if position.rules.words and position.remaining <= _MOST_WORDS_SORTED:
        yield _words_by_reply(position, analysis.choice.guess)
    if worse:
        yield msg("Here are its groups, beside those of a worse guess:")
    yield _groups([analysis.split, worse.played] if worse else [analysis.split])
    yield msg(
        "For the average, add up the squares of the groups' sizes and divide by the number of codes, "
        "since a larger group is also a likelier one."
    )
    if worse:
        yield _how_much_worse(worse)


def _words_by_reply(position: Position, guess: Code) -> Table:
    groups = words.codes_by_reply(position, guess)
    rows: list[list[Value]] = [[str(reply), paragraph(group)] for reply, group in sorted(groups.items())]
    return Table([msg("Reply"), msg("Codes")], rows)


def _groups(splits: Sequence[Split]) -> Table:
    means = [sum(size * size for size in split.sizes.values()) / split.total for split in splits]
    rows: list[list[Value]] = [
        *_sizes(splits),
        [msg("Groups"), *(len(split.sizes) for split in splits)],
        [msg("Largest group"), *(split.largest for split in splits)],
        [msg("Codes left on average"), *(Quantity(f"{mean:.2f}") for mean in means)],
    ]
    return Table([msg("Reply"), *(write_code(split.rules, split.guess) for split in splits)], rows)


def _sizes(splits: Sequence[Split]) -> Iterator[list[Value]]:
    """Marks make hundreds of replies, so only their largest groups get a row each."""
    replies = sorted({reply for split in splits for reply in split.sizes})
    rows = [(str(reply), [split.sizes.get(reply, 0) for split in splits]) for reply in replies]
    rest: list[list[int]] = []
    if splits[0].rules.replies is Replies.BY_PEG and len(rows) > _MOST_ROWS_OF_MARKS + 1:
        rows.sort(key=lambda row: -max(row[1]))
        rows, rest = rows[:_MOST_ROWS_OF_MARKS], [sizes for _, sizes in rows[_MOST_ROWS_OF_MARKS:]]
    for reply, sizes in rows:
        yield [reply, *sizes]
    if rest:
        yield [msg("All other replies together"), *map(sum, zip(*rest, strict=True))]


def _how_much_worse(worse: Comparison) -> Message:
    played, expected, _, least, exact = worse
    template = (
        mark(
            "Starting with {guess}, even perfect play takes {expected:.3f} guesses on average, "
            "against {least:.3f}."
        )
        if exact
        else mark("By estimate, starting with {guess} costs about {loss:.2f} more guesses on average.")
    )
    guess = write_code(played.rules, played.guess)
    return Message(template, {"guess": guess, "expected": expected, "least": least, "loss": expected - least})
