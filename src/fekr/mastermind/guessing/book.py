"""The opening book: the classic game's first two guesses, which are the slowest to search for."""

from collections import Counter
from dataclasses import replace

from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, Rules

CLASSIC = Rules(pegs=4, colors=6, repeats=True, symbols="123456")

# Every opening is one of these five, with its pegs reordered and its colours renamed. For each reply to it,
# a cell holds a best second guess and the total of that position. A test rebuilds the table by search.
_TABLE = """\
     1111        1112        1122        1123        1234
0,0  2234:2463   3345:905    3345:905    4456:246    1556:40
0,1  -           2343:1107   2334:898    2445:975    2355:504
0,2  -           2342:194    2314:309    2434:772    2355:1128
0,3  -           -           1314:41     2345:127    2356:458
0,4  -           -           2211:1      2311:3      2341:23
1,0  1223:1966   1343:1144   1334:898    1445:618    2556:349
1,1  -           1234:528    1314:718    1415:798    1125:890
1,2  -           1234:78     1314:105    1415:263    1145:443
1,3  -           -           -           1231:7      1123:20
2,0  1223:534    1134:412    1314:377    1245:340    1356:310
2,1  -           1234:65     1314:90     1245:114    1356:142
2,2  -           1121:6      1212:8      1213:10     1124:14
3,0  1123:59     1234:56     1314:56     1245:56     1356:56
4,0  1111:1      1112:1      1122:1      1123:1      1234:1"""
_OPENINGS, *_ROWS = map(str.split, _TABLE.splitlines())

BOOK = {
    opening: {row[0]: (row[column][:4], int(row[column][5:])) for row in _ROWS if row[column] != "-"}
    for column, opening in enumerate(_OPENINGS, start=1)
}


def book_guess(position: Position) -> tuple[Code, int] | None:
    """A best guess and the position's total, if the book has them.

    Example: 6655 is the opening 1122, with 6 for 1 and 5 for 2. The book's answer to 0,4 is 2211, so 5566.
    >>> from fekr.mastermind.position import read_position
    >>> guess, total = book_guess(read_position("6655=0,4"))
    >>> write_code(CLASSIC, guess), total
    ('5566', 1)
    """
    clues = set(position.clues)
    if not _is_classic(position.rules) or len(clues) > 1:
        return None
    if not clues:
        best = min(BOOK, key=_total)
        return read_code(CLASSIC, best), _total(best)
    played, reply = clues.pop()
    opening, pegs, colors = _standard_form(played)
    text, total = BOOK[opening][str(reply)]
    guess = read_code(CLASSIC, text)
    return tuple(colors[guess[pegs.index(peg)]] for peg in range(CLASSIC.pegs)), total


def book_total(position: Position, guess: Code) -> int | None:
    """The total after opening with this guess, if the position is the start of the classic game."""
    return _total(_standard_form(guess)[0]) if _is_classic(position.rules) and not position.clues else None


def _is_classic(rules: Rules) -> bool:
    return replace(rules, symbols=CLASSIC.symbols) == CLASSIC


def _total(opening: str) -> int:
    return CLASSIC.code_count + sum(total for reply, (_, total) in BOOK[opening].items() if reply != "4,0")


def _standard_form(guess: Code) -> tuple[str, list[int], list[int]]:
    """The book's opening for a guess, with the guess's peg and colour for each of the opening's."""
    counts = Counter(guess)
    colors = sorted(range(CLASSIC.colors), key=lambda color: -counts[color])
    pegs = sorted(range(CLASSIC.pegs), key=lambda peg: colors.index(guess[peg]))
    return write_code(CLASSIC, tuple(colors.index(guess[peg]) for peg in pegs)), pegs, colors
