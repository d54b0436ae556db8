"""Turns presses and releases into clicks, and counts them as ms-toollib does."""

from fekr.core.values import Cell
from fekr.mines.cells import is_inside
from fekr.mines.notation.replays.recording import Button
from fekr.mines.notation.replays.screen import Screen
from fekr.mines.rules import Action


class Mouse:
    """A flag is set on a press. A cell opens on a release, and so does a chord: on the first of its two."""

    def __init__(self, screen: Screen) -> None:
        self.clicks = 0
        self._screen = screen
        self._left: bool | None = None
        """Whether it is down. A recording may begin between the first press and its release."""
        self._right = self._middle = self._shift = False
        self._left_has_chorded = False
        self._right_was_idle = False
        """It was pressed where there is nothing to flag. If a chord follows, the two are one click."""

    def handle(self, button: Button, cell: Cell) -> Action | None:
        """What the player asks for on the board, if anything."""
        if not self._screen.opened and not self._screen.flags:
            self.clicks = 0  # A blank board is a game that has not begun.
        action = self._action(self._untoggled(button), cell)
        if not is_inside(cell, self._screen.field.size):
            self.clicks += action in ("open", "flag")
            return None
        self.clicks += action is not None
        return action

    def _untoggled(self, button: Button) -> Button:
        match button:
            case Button.LEFT_TOGGLED:
                return Button.LEFT_UP if self._left else Button.LEFT_DOWN
            case Button.RIGHT_TOGGLED:
                return Button.RIGHT_UP if self._right else Button.RIGHT_DOWN
            case Button.MIDDLE_TOGGLED:
                return Button.MIDDLE_UP if self._middle else Button.MIDDLE_DOWN
        return button

    def _action(self, button: Button, cell: Cell) -> Action | None:
        match button:
            case Button.LEFT_DOWN | Button.SHIFT_LEFT_DOWN:
                self._left, self._shift = True, button is Button.SHIFT_LEFT_DOWN
            case Button.BOTH_DOWN:
                self._left = self._right = True
            case Button.LEFT_UP:
                return self._release_left()
            case Button.RIGHT_DOWN:
                return self._press_right(cell)
            case Button.RIGHT_UP:
                return self._release_right()
            case Button.MIDDLE_DOWN:
                self._middle = True
            case Button.MIDDLE_UP:
                self._middle = False
                return "chord"
            case Button.EARLY_FLAG:
                return "flag"
            case Button.MARKS_TOGGLED:
                self._screen.question_marks ^= True
        return None

    def _release_left(self) -> Action | None:
        was_up, has_chorded = self._left is False, self._left_has_chorded
        self._left = self._left_has_chorded = False
        if was_up:
            return None
        if self._right or self._shift:
            return self._chord()
        return None if has_chorded else "open"

    def _press_right(self, cell: Cell) -> Action | None:
        is_alone = not self._left and not self._right
        self._right = True
        if not is_alone:
            return None
        self._right_was_idle = cell in self._screen.opened or not is_inside(cell, self._screen.field.size)
        return "flag"

    def _release_right(self) -> Action | None:
        was_down, self._right = self._right, False
        if was_down and self._left:
            self._left_has_chorded = True
            return self._chord()
        self._right_was_idle = False
        return None

    def _chord(self) -> Action:
        self.clicks -= self._right_was_idle
        self._right_was_idle = self._shift = False
        return "chord"
