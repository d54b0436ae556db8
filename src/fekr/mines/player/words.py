"""The player's reasons and results as sentences."""

from fekr.core.messages import Message, all_of, msg
from fekr.core.values import readable
from fekr.mines.player.reasons import Kind, Reason
from fekr.mines.player.results import Score, Series
from fekr.mines.rules import cell_name


def describe_reason(reason: Reason) -> list[Message]:
    sentences = [_why(reason).about(cells=reason.cells)]
    if reason.wins and reason.layouts:
        sentences.append(
            msg(
                "With perfect play, the chance of winning is exactly {wins} in {layouts} ({chance}).",
                wins=reason.wins,
                layouts=reason.layouts,
                chance=f"{reason.wins / reason.layouts:.1%}",
            )
        )
    return sentences


def describe_series(series: Series) -> list[Message]:
    sentences = [_score(series.score, series.strategy)]
    if comparison := series.comparison:
        low, high = comparison.interval
        sentences += [
            _score(comparison.score, comparison.strategy),
            msg(
                "On the same fields, {first} alone won {gained} and {second} alone won {lost}.",
                first=series.strategy,
                second=comparison.strategy,
                gained=readable(comparison.gained),
                lost=readable(comparison.lost),
            ),
            msg(
                "The difference is {points} percentage points, with a 95% interval from {low} to {high}.",
                points=f"{100 * comparison.difference:+.2f}",
                low=f"{100 * low:+.2f}",
                high=f"{100 * high:+.2f}",
            ),
        ]
    if series.games < series.games_asked:
        sentences.append(msg("Stopped early: only the finished games are counted."))
    pace = f"{series.games / series.seconds:,.1f}"
    return [*sentences, msg("Seed {seed}. Games a second: {pace}.", seed=str(series.fields.seed), pace=pace)]


def _score(score: Score, strategy: str) -> Message:
    low, high = score.interval
    return msg(
        "Strategy {strategy} won {wins} of {games}: {rate}, with a 95% interval from {low} to {high}.",
        strategy=strategy,
        wins=readable(score.wins),
        games=readable(score.games),
        rate=f"{score.rate:.2%}",
        low=f"{low:.2%}",
        high=f"{high:.2%}",
    )


def _why(reason: Reason) -> Message:
    cells = all_of(map(cell_name, reason.cells))
    return {
        Kind.CORNER: msg("A corner has the fewest neighbours, so it is the likeliest to open an area."),
        Kind.INSIDE: msg("The first click always opens an area here, and a little way in it opens more."),
        Kind.FIFTY_FIFTY: msg(
            "{cells} make a 50/50 that nothing can ever resolve, so there is no gain in waiting.", cells=cells
        ),
        Kind.SAFE_OR_FIFTY_FIFTY: msg(
            "Either it is safe, or {cells} make a 50/50 that nothing can ever resolve.",
            cells=cells,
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
