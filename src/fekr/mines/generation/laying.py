"""Lays mines at random, and moves a few until the field can be cleared without a guess."""

from random import Random

from fekr.core.budget import Budget
from fekr.mines.counting.bitboard import BitGrid, Bits, Spot, spots
from fekr.mines.generation.clearing import MEDIUM, Clearing

_PASSES = 60  # A field that still needs repairs after this many is laid afresh.
_CLUES_COMPARED = 4
_PARTNERS_COMPARED = 2


def scatter(cells: Bits, mines: int, random: Random) -> Bits:
    """`mines` of the cells, each choice as likely as any other."""
    chosen = bytearray(b"0" * (cells.bit_length() + 1))
    for spot in random.sample(spots(cells), mines):
        chosen[spot] = ord("1")
    return int(chosen[::-1], 2)


def lay_without_guesses(
    grid: BitGrid, room: Bits, mines: int, start: Spot, grade: int | None, random: Random, budget: Budget
) -> tuple[Bits, int]:
    """Mines within `room` that can be cleared from `start`, and the grade of the hardest deduction needed.

    A pass plays the field, and moves mines wherever it is stuck. That can spoil earlier deductions, so a
    field is taken only once a whole pass needs no repair. With no `grade`, it is easy or medium.

    Example:
        Three mines on a 5×5 field, none next to the first click, such that single clues clear it.

        >>> grid = BitGrid((5, 5))
        >>> room = grid.everything & ~grid.spread(1)
        >>> laid, grade = lay_without_guesses(grid, room, 3, 0, 0, Random(1), Budget())
        >>> laid.bit_count(), Clearing(grid, laid, opened=1).advance(grade, Budget())
        (3, True)
    """
    allowed = MEDIUM if grade is None else grade
    while True:
        laid = scatter(room, mines, random)
        for _ in range(_PASSES):
            attempt = Clearing(grid, laid, 1 << start)
            if attempt.advance(allowed, budget):
                if grade in (None, attempt.hardest):
                    return laid, attempt.hardest
                break
            while _repair(attempt, room, random) and not attempt.advance(allowed, budget):
                pass
            laid = attempt.mines


def _repair(attempt: Clearing, room: Bits, random: Random) -> bool:
    """Moves mines so that one stuck clue settles its cells. Says whether that could be done.

    Trading with cells still unknown is tried first, since that spoils no deduction from one or two clues.
    """
    grid, unknown, mines = attempt.grid, attempt.unknown, attempt.mines
    stuck = attempt.opened & grid.spread(unknown)
    if not stuck:
        return _breach(attempt, room, random)
    choices = [unknown & grid.spread(_pick(stuck, random)) for _ in range(_CLUES_COMPARED)]
    # A clue settles its cells if they are all emptied, or all filled with mines. Filling draws mines from the
    # other unknown cells, so it is tried first if the unknown cells are denser than the field as a whole.
    is_crowded = (unknown & mines).bit_count() * room.bit_count() > mines.bit_count() * unknown.bit_count()
    for others in (unknown & room, room):
        for changing in (~mines, mines) if is_crowded else (mines, ~mines):
            cells = min(choices, key=lambda cells: (cells & changing).bit_count())
            if _trade(attempt, cells & changing, others & ~cells & ~changing, random):
                return True
    return False


def _trade(attempt: Clearing, cells: Bits, partners: Bits, random: Random) -> bool:
    """Swaps each cell's content with a partner's, if there are enough. Mines go where they clump least."""
    if cells.bit_count() > partners.bit_count():
        return False
    attempt.mines ^= cells
    for _ in range(cells.bit_count()):
        choices = (_pick(partners, random) for _ in range(_PARTNERS_COMPARED))
        partner = min(choices, key=lambda cell: _clumping(attempt, cell))
        partners ^= partner
        attempt.mines ^= partner
    return True


def _clumping(attempt: Clearing, cell: Bits) -> int:
    """The pairs of touching mines that are gained by laying a mine on a cell, or by lifting the one there."""
    touching = (attempt.mines & ~cell & attempt.grid.spread(cell)).bit_count()
    return -touching if attempt.mines & cell else touching


def _breach(attempt: Clearing, room: Bits, random: Random) -> bool:
    """When known mines wall off the unknown cells, moves one mine of the wall in among them."""
    grid, unknown = attempt.grid, attempt.unknown
    wall = attempt.mines & ~unknown & grid.spread(unknown)
    inside = unknown & room & ~attempt.mines
    if wall and inside:
        attempt.mines ^= _pick(wall, random) | _pick(inside, random)
    return bool(wall and inside)


def _pick(cells: Bits, random: Random) -> Bits:
    """One of the cells. Among many, trying spots at random is quicker than listing them."""
    span = cells.bit_length()
    if cells.bit_count() * 8 < span:
        return 1 << random.choice(spots(cells))
    while not cells >> (spot := random.randrange(span)) & 1:
        pass
    return 1 << spot
