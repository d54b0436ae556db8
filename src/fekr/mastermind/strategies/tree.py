"""A strategy as a tree, and how to grow one from any function that chooses guesses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.compiling.compiler import has_numba
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.shown import card_of
from fekr.core.values import Json
from fekr.mastermind.facts import demands, satisfying
from fekr.mastermind.limits import MAX_TREE_DEPTH
from fekr.mastermind.notation.codes import write_codes
from fekr.mastermind.replies import AnyReply
from fekr.mastermind.rules import Clue, Rules, all_guesses, code_at, reply_to
from fekr.mastermind.strategies.scorers import Scorer, TableScorer

Secrets: TypeAlias = list[int]  # Sorted rows of `all_codes`. A guess is a row of `all_guesses`.
Played: TypeAlias = tuple[int, ...]
Chooser: TypeAlias = Callable[[Secrets, Played], int]
Task = TypeVar("Task")

_DEPTH = msg("guesses for one secret")
_MOST_CODES_TABLED = 5_040
_MOST_PAIRS_TABLED = 50_000_000  # Where no compiled scorer can take the table's place.


class Node(NamedTuple):
    """A guess, and what to play after each reply but the win."""

    guess: str
    may_win: bool
    replies: dict[AnyReply, "Node"]

    def __repr__(self) -> str:
        return f"<Node {self.guess}, {len(self.replies)} replies>"

    def _repr_html_(self) -> str:
        return card_of(self)

    def lengths(self) -> Counter[int]:
        """How many secrets take each number of guesses."""
        found: Counter[int] = Counter()
        level, guesses = [self], 1
        while level:
            found[guesses] = sum(node.may_win for node in level)
            level, guesses = [child for node in level for child in node.replies.values()], guesses + 1
        return +found

    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.lengths().items())

    def to_json(self) -> Json:
        replies = {str(reply): node.to_json() for reply, node in self.replies.items()}
        return {"guess": self.guess, "replies": replies}


@lru_cache(maxsize=1)
def scorer_for(rules: Rules) -> Scorer:
    """A table for a small game, which then waits for no compiler. Otherwise Numba, if it is there."""
    most_pairs = _MOST_CODES_TABLED**2 if rules.is_plain else _MOST_PAIRS_TABLED
    # With more replies, a table takes seconds to fill, and the tree is too shallow to use it again.
    if rules.code_count * rules.guess_count <= most_pairs and rules.reply_count <= 2**16:
        return TableScorer(rules)
    if not (rules.is_plain and has_numba()):
        return Scorer(rules)
    from fekr.mastermind.strategies.compiled.scorer import CompiledScorer

    return CompiledScorer(rules)


def classes_after(rules: Rules, secrets: Secrets, guess: int) -> dict[AnyReply, Secrets]:
    """The secrets that a guess does not win, by the reply that they give."""
    scorer, classes = scorer_for(rules), defaultdict(list)
    for secret, number in zip(secrets, scorer.replies_to(guess, secrets).tolist(), strict=True):
        if secret != guess:
            classes[number].append(secret)
    return dict(sorted((scorer.reply_numbered(number), part) for number, part in classes.items()))


def legal_guesses(rules: Rules, secrets: Secrets, played: Played) -> NDArray[np.intp] | None:
    """None if the rules allow every guess. Any one of the secrets tells what the replies were."""
    if not rules.hard:
        return None
    secret, guesses = code_at(rules, secrets[0]), (code_at(rules, guess) for guess in played)
    clues = [Clue(guess, reply_to(rules, secret, guess)) for guess in guesses]
    return satisfying(demands(clues), all_guesses(rules))


@lru_cache(maxsize=1)
def code_texts(rules: Rules) -> list[str]:
    """Every guess, written once, since a tree contains every secret."""
    return write_codes(rules, all_guesses(rules))


def grow(rules: Rules, secrets: Secrets, played: Played, choose: Chooser) -> Node:
    """The tree that finds these secrets. With one or two left, every method plays the first.

    Example: with one peg, a wrong guess rules out only itself, so three secrets take 1, 2 and 3 guesses.
    >>> dict(grow(Rules(1, 3, True, "123"), [0, 1, 2], (), lambda secrets, played: secrets[0]).lengths())
    {1: 1, 2: 1, 3: 1}
    """
    check_limit(len(played) + min(len(secrets), 2), MAX_TREE_DEPTH, _DEPTH)
    texts = code_texts(rules)
    guess = secrets[0] if len(secrets) <= 2 else choose(secrets, played)
    played = (*played, guess)
    replies = {
        reply: grow(rules, part, played, choose) if len(part) > 1 else Node(texts[part[0]], True, {})
        for reply, part in classes_after(rules, secrets, guess).items()
    }
    return Node(texts[guess], guess in secrets, replies)


def grow_in_jobs(
    work: Callable[[Task, Budget], Node],
    tasks: Iterable[Task],
    sizes: Mapping[AnyReply, int],
    budget: Budget,
    jobs: int,
    scheduler: str | None,
) -> dict[AnyReply, Node]:
    """The branches under a first guess, each as one job. `sizes` counts the secrets of each."""
    from fekr.core.jobs import run_jobs  # Slow to import, and a hint has no use for it.

    branches, done, whole = {}, 0, sum(sizes.values())
    budget.report(msg("Building the tree"), done, whole)
    grown = run_jobs(work, tasks, jobs=jobs, scheduler=scheduler, budget=budget)
    for branch, reply in zip(grown, sizes, strict=False):
        branches[reply], done = branch, done + sizes[reply]
        budget.report(msg("Building the tree"), done, whole)
    if len(branches) < len(sizes):
        budget.require(0)  # Raises, since only a spent budget stops the jobs early.
    return branches


def graphviz(tree: Node) -> str:
    """Replies label the edges. A guess that cannot be the secret has a dashed box."""
    numbers = count(1)

    def lines(node: Node, name: int) -> Iterator[str]:
        label = node.guess.replace("\\", "\\\\").replace("&", "&amp;")
        yield f'  {name} [label="{label}"{"" if node.may_win else ", style=dashed"}];\n'
        for reply, child in node.replies.items():
            number = next(numbers)
            yield f'  {name} -> {number} [label="{reply}"];\n'
            yield from lines(child, number)

    return "".join(["digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n", *lines(tree, 0), "}\n"])
