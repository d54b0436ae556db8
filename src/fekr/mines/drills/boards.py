"""What the makers of drills share: from laid mines to a game that has come to a stop."""

from fekr.mines.cells import EMPTY, FLAG, MINE
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.generation.clearing import Clearing
from fekr.mines.rules import Field, Game, blank_position, reveal


def knowledge_of(play: Clearing) -> Knowledge:
    """The open numbers, and all that single clues make of them."""
    grid, hidden = play.grid, play.grid.everything ^ play.opened
    numbers = grid.count_around(play.mines)
    return Knowledge(grid, numbers, play.opened, hidden, 0, play.mines.bit_count()).settled()


def game_of(play: Clearing) -> Game:
    """Only the mines that single clues prove are flagged, so no flag does the learner's work."""
    grid = play.grid
    field = Field(grid.write(play.mines, MINE, EMPTY))
    position = reveal(blank_position(grid.size, field.mines), field, grid.cells(play.opened))
    return Game(position.showing(dict.fromkeys(grid.cells(knowledge_of(play).mines), FLAG)), field)
