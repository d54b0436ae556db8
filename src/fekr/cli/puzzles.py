"""The commands that follow from the list of puzzles."""

from collections.abc import Callable
from typing import Any

import click

from fekr.cli import options
from fekr.cli.command import Command, Group
from fekr.core.messages import mark
from fekr.games.puzzles import optional_module, puzzle_named, puzzle_names


class PuzzleGroup(Group):
    """A group that starts with a command for each puzzle, where `for_puzzle` gives one."""

    def __init__(self, *args: Any, for_puzzle: Callable[[str], click.Command | None], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._for_puzzle = for_puzzle

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*puzzle_names(), *super().list_commands(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return (
            self._for_puzzle(cmd_name) if cmd_name in puzzle_names() else super().get_command(ctx, cmd_name)
        )


def own_command(puzzle: str, name: str) -> click.Command | None:
    """A command in `cli/PUZZLE/commands.py`, if there is one."""
    return getattr(optional_module(f"fekr.cli.{puzzle}.commands"), name, None)


def commands_of(puzzle: str) -> click.Command:
    """A puzzle with no commands of its own can still be played."""
    if own := own_command(puzzle, "group"):
        return own
    about: dict[str, Any] = {"help": mark("Play a game."), "examples": [f"fekr {puzzle} play"]}
    play = play_command(puzzle, options.flags(*puzzle_named(puzzle).options.play), **about)
    return Group(puzzle, [play], **about)


def play_command(puzzle: str, flags: options.Decorator, **about: Any) -> click.Command:
    @click.command("play", cls=Command, **about)
    @flags
    @options.playing
    def command(**chosen: Any) -> None:
        play(puzzle, **chosen)

    return command


def play(puzzle: str, *, as_json: bool, no_save: bool, **chosen: Any) -> None:
    from fekr.cli.play import deal_and_play  # It loads the saved games, which other commands can do without.

    deal_and_play(puzzle_named(puzzle), chosen, as_json=as_json, no_save=no_save)
