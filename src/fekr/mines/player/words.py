"""The player's reasons as sentences."""

from fekr.core.messages import Message, all_of, msg
from fekr.mines.player.reasons import Kind, Reason
from fekr.mines.rules import cell_name


def describe_reason(reason: Reason) -> list[Message]:
    why, wins, layouts = _why(reason).about(cells=reason.cells), reason.wins, reason.layouts
    if not (wins and layouts):
        return [why]
    chance = msg(
        "With perfect play, the chance of winning is exactly {wins} in {layouts} ({chance}).",
        wins=wins,
        layouts=layouts,
        chance=f"{wins / layouts:.1%}",
    )
    return [why, chance]


def _why(reason: Reason) -> Message:
    cells = all_of(map(cell_name, reason.cells))
    return {
        Kind.CORNER: msg("A corner has the fewest neighbours, so it is the likeliest to open an area."),
        Kind.INSIDE: msg("The first click always opens an area here, and a little way in it opens more."),
        Kind.FIFTY_FIFTY: msg(
            "{cells} make a 50/50 that nothing can ever resolve, so there is no gain in waiting.", cells=cells
        ),
        Kind.SAFE_OR_FIFTY_FIFTY: msg(
            "Either it is safe, or {cells} make a 50/50 that nothing can ever resolve.", cells=cells
        ),
        Kind.ENDGAME: msg("Every line of play was searched, and no other cell wins more often."),
        Kind.SAFEST: msg("It is safer than any other cell."),
        Kind.WAY_FORWARD: msg(
            "It is as safe as any other cell, and none as safe looks likelier to open a way forward."
        ),
        Kind.SAFER_IS_SILENT: msg(
            "{cells} is safer, but it can show only one number, so it would tell nothing new.", cells=cells
        ),
        Kind.WORTH_THE_RISK: msg(
            "{cells} is safer, but this cell looks likelier to spare you a guess later on.", cells=cells
        ),
    }[reason.kind]
