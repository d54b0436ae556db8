"""A good guess in any game, by looking one reply ahead and estimating what each class will still cost."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fekr.mastermind.guessing.symmetry import unlike_guesses
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, Rules, all_codes, code_at
from fekr.mastermind.scoring import class_sizes, numbered_replies, reply_table, split_by

_MOST_PAIRS = 30_000_000
_MOST_SECRETS = 5_000
_PAIRS_AT_ONCE = 1_000_000


def estimated_cost(position: Position, guess: Code) -> float:
    """Guesses summed over the remaining secrets, if this one is next. Exact if no class has three or more."""
    split = split_by(guess, position.secrets)
    split.pop(position.rules.win, None)
    return position.remaining + float(_class_costs(position.rules, list(split.values())).sum())


def promising_guess(position: Position, *, possible_only: bool = False) -> Code:
    """The lowest estimate; of equals, the first that may be the secret. Large games are sampled."""
    rules, codes = position.rules, all_codes(position.rules)
    if position.remaining <= 2:
        return code_at(rules, int(position.rows[0]))
    secrets = codes[_sample(position.rows, _MOST_SECRETS)]
    cost_by_size = _class_costs(rules, np.arange(len(secrets) + 1) * position.remaining / len(secrets))
    pairs_a_guess = max(len(secrets), len(numbered_replies(rules.pegs)))
    guesses = _guesses_to_rate(position, _MOST_PAIRS // pairs_a_guess, possible_only)
    costs = []
    for batch in np.array_split(guesses, 1 + len(guesses) * pairs_a_guess // _PAIRS_AT_ONCE):
        sizes = class_sizes(reply_table(secrets, codes[batch]), rules.pegs)
        costs.append(cost_by_size[sizes[:, :-1]].sum(axis=1))
    return code_at(rules, int(guesses[np.concatenate(costs).round(6).argmin()]))


def _class_costs(rules: Rules, sizes: ArrayLike) -> NDArray[np.float64]:
    """Two codes take 1.5 guesses each, and good play needs one more for every factor of `branching`."""
    branching = 2 * rules.pegs + 2  # Fits the known means of 4x6 and 5x8 to a tenth of a guess.
    counts = np.asarray(sizes, float)
    each = 1.5 + np.log(counts.clip(2) / 2) / np.log(branching)
    return np.where(counts < 2, counts, np.maximum(counts * each, 2 * counts - 1))


def _guesses_to_rate(position: Position, most: int, possible_only: bool) -> NDArray[np.intp]:
    """Those that may be the secret come first, and get at least half of the places."""
    unlike = unlike_guesses(position.rules, position.played, position.secrets, all_codes(position.rules))
    may_win = np.isin(unlike, position.rows, kind="table")
    possible = _sample(unlike[may_win], max(most // 2, most - int((~may_win).sum())))
    return possible if possible_only else np.append(possible, _sample(unlike[~may_win], most - len(possible)))


def _sample(rows: NDArray[np.intp], most: int) -> NDArray[np.intp]:
    """Seeded, so that a position always gets the same guess."""
    return rows if len(rows) <= most else np.sort(np.random.default_rng(0).choice(rows, most, replace=False))
