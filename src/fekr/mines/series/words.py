"""The results of a series as sentences."""

from fekr.core.messages import Message, msg
from fekr.core.values import Quantity, readable
from fekr.mines.series.results import Score, Series


def describe_series(series: Series) -> list[Message]:
    sentences = [_score(score, strategy) for strategy, score in series.scores.items()]
    if comparison := series.comparison:
        (first, second), (low, high) = series.scores, comparison.interval
        sentences += [
            msg(
                "On the same fields, {first} alone won {gained} and {second} alone won {lost}.",
                first=first,
                second=second,
                gained=readable(comparison.gained),
                lost=readable(comparison.lost),
            ),
            msg(
                "The difference is {points} percentage points, with a 95% interval from {low} to {high}.",
                points=Quantity(f"{100 * comparison.difference:+.2f}"),
                low=Quantity(f"{100 * low:+.2f}"),
                high=Quantity(f"{100 * high:+.2f}"),
            ),
        ]
    if series.games < series.games_asked:
        sentences.append(msg("Stopped early: only the finished games are counted."))
    pace = Quantity(f"{series.games / series.seconds:,.1f}")
    return [*sentences, msg("Seed {seed}. Games a second: {pace}.", seed=str(series.fields.seed), pace=pace)]


def _score(score: Score, strategy: str) -> Message:
    low, high = score.interval
    return msg(
        "Strategy {strategy} won {wins} of {games}: {rate}, with a 95% interval from {low} to {high}.",
        strategy=strategy,
        wins=readable(score.wins),
        games=readable(score.games),
        rate=Quantity(f"{score.rate:.2%}"),
        low=Quantity(f"{low:.2%}"),
        high=Quantity(f"{high:.2%}"),
    )
