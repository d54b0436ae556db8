"""The first two guesses of the classic game, which take the search longest. A test rebuilds the table."""

from collections import Counter

from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.options import make_rules
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, Rules

CLASSIC = make_rules()

# Every opening is one of these five with its pegs reordered and its colours renamed.
# For each reply: a best second guess, and the cost of the position.
BOOK: dict[str, dict[tuple[int, int], tuple[str, int]]] = {
    "1111": {
        (0, 0): ("2234", 2463),
        (1, 0): ("1223", 1966),
        (2, 0): ("1223", 534),
        (3, 0): ("1123", 59),
        (4, 0): ("1111", 1),
    },
    "1112": {
        (0, 0): ("3345", 905),
        (0, 1): ("2343", 1107),
        (0, 2): ("2342", 194),
        (1, 0): ("1343", 1144),
        (1, 1): ("1234", 528),
        (1, 2): ("1234", 78),
        (2, 0): ("1134", 412),
        (2, 1): ("1234", 65),
        (2, 2): ("1121", 6),
        (3, 0): ("1234", 56),
        (4, 0): ("1112", 1),
    },
    "1122": {
        (0, 0): ("3345", 905),
        (0, 1): ("2334", 898),
        (0, 2): ("2314", 309),
        (0, 3): ("1314", 41),
        (0, 4): ("2211", 1),
        (1, 0): ("1334", 898),
        (1, 1): ("1314", 718),
        (1, 2): ("1314", 105),
        (2, 0): ("1314", 377),
        (2, 1): ("1314", 90),
        (2, 2): ("1212", 8),
        (3, 0): ("1314", 56),
        (4, 0): ("1122", 1),
    },
    "1123": {
        (0, 0): ("4456", 246),
        (0, 1): ("2445", 975),
        (0, 2): ("2434", 772),
        (0, 3): ("2345", 127),
        (0, 4): ("2311", 3),
        (1, 0): ("1445", 618),
        (1, 1): ("1415", 798),
        (1, 2): ("1415", 263),
        (1, 3): ("1231", 7),
        (2, 0): ("1245", 340),
        (2, 1): ("1245", 114),
        (2, 2): ("1213", 10),
        (3, 0): ("1245", 56),
        (4, 0): ("1123", 1),
    },
    "1234": {
        (0, 0): ("1556", 40),
        (0, 1): ("2355", 504),
        (0, 2): ("2355", 1128),
        (0, 3): ("2356", 458),
        (0, 4): ("2341", 23),
        (1, 0): ("2556", 349),
        (1, 1): ("1125", 890),
        (1, 2): ("1145", 443),
        (1, 3): ("1123", 20),
        (2, 0): ("1356", 310),
        (2, 1): ("1356", 142),
        (2, 2): ("1124", 14),
        (3, 0): ("1356", 56),
        (4, 0): ("1234", 1),
    },
}


def book_guess(position: Position) -> tuple[Code, int] | None:
    """A best guess and the position's cost, if the book has them."""
    clues = set(position.clues)
    if not _is_classic(position.rules) or len(clues) > 1:
        return None
    if not clues:
        best = min(BOOK, key=_total)
        return read_code(CLASSIC, best), _total(best)
    played, reply = clues.pop()
    opening, pegs, colors = _standard_form(played)
    text, cost = BOOK[opening][reply]
    guess = read_code(CLASSIC, text)
    return tuple(colors[guess[pegs.index(peg)]] for peg in range(CLASSIC.pegs)), cost


def book_cost(position: Position, guess: Code) -> int | None:
    """The cost of opening with this guess, if the position is the start of the classic game."""
    return _total(_standard_form(guess)[0]) if _is_classic(position.rules) and not position.clues else None


def _is_classic(rules: Rules) -> bool:
    return (rules.pegs, rules.colors, rules.repeats) == (CLASSIC.pegs, CLASSIC.colors, CLASSIC.repeats)


def _total(opening: str) -> int:
    return CLASSIC.code_count + sum(
        cost for reply, (_, cost) in BOOK[opening].items() if reply != CLASSIC.win
    )


def _standard_form(guess: Code) -> tuple[str, list[int], list[int]]:
    """The book's opening that a guess is like, and the guess's own peg and colour for each of the book's."""
    counts = Counter(guess)
    colors = sorted(range(CLASSIC.colors), key=lambda color: -counts[color])
    pegs = sorted(range(CLASSIC.pegs), key=lambda peg: colors.index(guess[peg]))
    return write_code(CLASSIC, tuple(colors.index(guess[peg]) for peg in pegs)), pegs, colors
