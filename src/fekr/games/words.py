"""What the terminal and the browser both say about games and reviews."""

from collections.abc import Mapping, Sized

from fekr.core.messages import Message, literal, msg, paragraph, plural
from fekr.core.puzzle import Rating, Status, Verdict
from fekr.games.archive import Outcome
from fekr.games.header import plain_name
from fekr.games.puzzles import puzzle_named, puzzle_names, theme_name
from fekr.games.reviewing import RatedMove, Review

STATUS_NAMES: dict[str, Message] = {
    Status.PLAYING: msg("in progress"),
    Status.WON: msg("won"),
    Status.LOST: msg("lost"),
}
VERDICT_NAMES = {
    Verdict.BEST: msg("best"),
    Verdict.GOOD: msg("good"),
    Verdict.INACCURACY: msg("inaccuracy"),
    Verdict.MISTAKE: msg("mistake"),
    Verdict.BLUNDER: msg("blunder"),
}
LUCK_NAMES = {"lucky": msg("lucky"), "unlucky": msg("unlucky")}
NO_GAMES = msg("There are no saved games yet.")


def variant_name(puzzle: str, variant: str) -> Message:
    try:
        return puzzle_named(puzzle).variant_name(variant)
    except (ValueError, LookupError):  # A newer version saved a kind of game that this one does not know.
        return literal(variant)


def game_name(puzzle: str, variant: str) -> Message:
    title = puzzle_named(puzzle).title if puzzle in puzzle_names() else literal(puzzle)
    return paragraph([title, variant_name(puzzle, variant)], " · ")


def remarks(rating: Rating) -> list[Message]:
    """What stands beside a move's verdict."""
    said = [LUCK_NAMES[rating.luck]] if rating.luck else []
    if not rating.proven:
        said.append(msg("estimated"))
    if rating.better:
        said.append(msg("better: {move}", move=rating.better))
    return said


def judgement(move: RatedMove) -> Message:
    return paragraph([VERDICT_NAMES[move.rating.verdict], *remarks(move.rating)], " · ")


def move_heading(move: RatedMove) -> Message:
    name = msg("Move {number}: {move}", number=move.number, move=literal(move.move))
    return paragraph([name, judgement(move)], " · ")


def import_report(games: Mapping[Outcome, Sized]) -> Message:
    return msg(
        "Games added: {added}. Brought up to date: {updated}. Already there: {skipped}.",
        added=len(games[Outcome.ADDED]),
        updated=len(games[Outcome.UPDATED]),
        skipped=len(games[Outcome.SKIPPED]),
    )


def conclusion(review: Review) -> list[Message]:
    if review.complete:
        return _verdict(review)
    cut_short = msg(
        "The review was cut short at move {done} of {total}, and speaks only of the moves up to there.",
        done=len(review.moves),
        total=len(review.game.turns),
    )
    return [cut_short, *_verdict(review)]


def particulars(review: Review) -> list[Message]:
    """Who played, the puzzle's own figures, and the longest thought."""
    game = review.game
    player = plain_name(game.origin.player) if game.origin else ""
    said = [msg("Played by {player}.", player=player)] if player else []
    is_live = game.status is Status.PLAYING and not game.origin  # Its figures would give the secret away.
    if not is_live and review.figures:
        said += game.puzzle.describe(review.figures)
    return said + longest_thought(review)


def longest_thought(review: Review) -> list[Message]:
    if not review.longest_thought:
        return []
    number, seconds, theme = review.longest_thought
    said = [
        msg("The longest thought was {seconds:.1f} s, before move {number}.", seconds=seconds, number=number)
    ]
    if theme:
        said.append(msg("What it called for: {theme}.", theme=theme_name(review.game.puzzle.name, theme)))
    return said


def _verdict(review: Review) -> list[Message]:
    if review.accuracy is None:
        return [msg("There are no moves to review.")]
    count = len(review.decisions)
    return [
        msg("Accuracy: {points:.0f} out of 100.", points=review.accuracy),
        plural("It rests on {count} decision.", "It rests on {count} decisions.", count)
        if count
        else msg("Every move was routine."),
        _key_moment(review),
    ]


def _key_moment(review: Review) -> Message:
    if (key := review.key_moment) is None:
        if not (others := [move for move in review.moves if move.rating.verdict is not Verdict.BEST]):
            return msg("Every move was rated best.")
        if all(move.is_slip for move in others):
            return msg("Apart from what was taken straight back, every move was rated best.")
        return msg("Apart from some flags, every move was rated best.")
    rating, number = key.rating, key.number
    if rating.verdict.is_sound and rating.luck == "unlucky":
        return msg("The moment that mattered most was move {number}: bad luck, not bad play.", number=number)
    if rating.verdict.is_sound and review.complete and review.game.status is Status.LOST:
        return msg("The game was lost at move {number}, through no mistake of yours.", number=number)
    if rating.fatal:
        return msg("The moment that mattered most was move {number}, which lost the game.", number=number)
    return msg("The moment that mattered most was move {number}.", number=number)
