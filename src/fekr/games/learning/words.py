"""What the terminal and the browser both say about progress and drills."""

from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import fmean

from fekr.core.drill import Marking
from fekr.core.messages import Message, all_of, msg, paragraph, plural
from fekr.games.learning.practice import Practice
from fekr.games.learning.progress import Trend
from fekr.games.learning.training import Drill
from fekr.games.puzzles import puzzle_named, theme_name
from fekr.games.stats import Stats

IMPORTED_GAMES = msg("Imported games")


def measure_heading(rows: Sequence[Stats]) -> Message:
    if not any(row.puzzle == "mines" for row in rows):
        return msg("Moves / optimum")
    return msg("3BV") if all(row.puzzle == "mines" for row in rows) else msg("Moves / optimum, or 3BV")


def measure(row: Stats) -> Message | None:
    if row.bbbv and row.bbbv_per_second:
        return msg("{bbbv:.0f}, {pace:.2f}/s", bbbv=row.bbbv, pace=row.bbbv_per_second)
    if row.bbbv:
        return Message("{bbbv:.0f}", {"bbbv": row.bbbv})
    return Message("{ratio:.2f}", {"ratio": row.moves_per_optimum}) if row.moves_per_optimum else None


def trend_title(trend: Trend) -> Message:
    return paragraph([puzzle_named(trend.puzzle).title, *[IMPORTED_GAMES] * trend.imported], " · ")


def describe_trend(trend: Trend) -> list[Message]:
    said, points = [], [point.accuracy for point in trend.points]
    if points:
        said.append(msg("Accuracy in the latest game: {points:.0f}.", points=points[-1]))
    if len(points) > 1:
        said.append(msg("The mean of the latest {count}: {mean:.0f}.", count=len(points), mean=fmean(points)))
    missed = [
        msg("{theme} ({count})", theme=theme_name(trend.puzzle, theme), count=count)
        for theme, count in trend.missed.items()
    ]
    return said + ([msg("Missed most: {themes}.", themes=all_of(missed))] if missed else [])


def unreviewed(count: int) -> Message:
    return plural(
        "{count} game is not reviewed yet. More are reviewed each time.",
        "{count} games are not reviewed yet. More are reviewed each time.",
        count,
    )


def source(drill: Drill) -> Message:
    if drill.game:
        return msg("game {id}, move {number}", id=drill.game, number=drill.move_number)
    return msg("the course, level {level}", level=drill.level)


def drill_title(drill: Drill) -> Message:
    """The theme of one's own mistake would give its answer away."""
    if drill.game:
        return msg("From one of your games")
    return msg("{theme}, level {level}", theme=drill.theme_name, level=drill.level)


def outcome(marking: Marking) -> Message:
    return msg("Right!") if marking.is_right else msg("Not this time.")


def comes_back(practice: Practice) -> Message:
    when = msg("This drill comes back {when}.", when=due_date(practice.drill))
    is_helped = practice.marking and practice.marking.is_right and not practice.counts_as_right
    return paragraph([msg("After a hint, it counts as missed."), when]) if is_helped else when


def outlook(drills: Sequence[Drill]) -> Message:
    if due := sum(drill.is_due for drill in drills):
        return plural("{count} drill is due.", "{count} drills are due.", due)
    if not drills:
        return msg("Nothing is due.")
    soonest = min(drills, key=lambda drill: drill.due)
    return msg("Nothing is due. The next drill comes {when}.", when=due_date(soonest))


def due_date(drill: Drill) -> Message:
    minutes = (drill.due - datetime.now(UTC)).total_seconds() / 60
    if minutes <= 0:
        return msg("now")
    if minutes < 90:
        return plural("in {count} minute", "in {count} minutes", max(round(minutes), 1))
    if minutes < 23.5 * 60:
        return plural("in {count} hour", "in {count} hours", round(minutes / 60))
    return plural("in {count} day", "in {count} days", round(minutes / 60 / 24))
