"""The player's reasons as sentences."""

from fekr.core.messages import Message, all_of, cell_name, mark, msg
from fekr.core.values import Quantity
from fekr.mines.player.reasons import Kind, Reason

_REASONS = {
    Kind.CORNER: mark("A corner has the fewest neighbours, so it is the likeliest to open an area."),
    Kind.INSIDE: mark("The first click always opens an area here, and a little way in it opens more."),
    Kind.FIFTY_FIFTY: mark("{cells} make a 50/50 that nothing can ever resolve."),
    Kind.SAFE_OR_FIFTY_FIFTY: mark(
        "Either it is safe, or {cells} make a 50/50 that nothing can ever resolve."
    ),
    Kind.ENDGAME: mark("Every line of play was searched, and no other cell wins more often."),
    Kind.SAFEST: mark("It is safer than any other cell."),
    Kind.WAY_FORWARD: mark(
        "It is as safe as any other cell, and none as safe looks likelier to open a way forward."
    ),
    Kind.SAFER_IS_SILENT: mark(
        "{cells} is safer, but it can show only one number, so it would tell nothing new."
    ),
    Kind.WORTH_THE_RISK: mark(
        "{cells} is safer, but this cell looks likelier to spare you a guess later on."
    ),
}
_PROVEN_REASONS = _REASONS | {
    Kind.FIFTY_FIFTY: mark(
        "{cells} make a 50/50 that nothing can ever resolve, so there is no gain in waiting."
    ),
}


def describe_reason(reason: Reason) -> list[Message]:
    cells, wins, layouts = reason.cells, reason.wins, reason.layouts
    template = (_PROVEN_REASONS if reason.is_proven else _REASONS)[reason.kind]
    why = Message(template, {"cells": all_of(map(cell_name, cells))}).about(cells=cells)
    if not (wins and layouts):
        return [why]
    chance = msg(
        "With perfect play, the chance of winning is exactly {wins} in {layouts} ({chance}).",
        wins=wins,
        layouts=layouts,
        chance=Quantity(f"{wins / layouts:.1%}"),
    )
    return [why, chance]
