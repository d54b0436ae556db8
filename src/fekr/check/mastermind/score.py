"""Checks the reply that one guess earns against one secret."""

from fekr.check.fields import get
from fekr.check.mastermind.codes import RULES, Game
from fekr.check.report import Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg, quoted
from fekr.core.values import Json

_AS_TYPED = msg("The check reads a code only if it is written in the game's own symbols.")


def check_score(answer: Json, report: Report, budget: Budget) -> None:
    question = get(answer, "question", dict)
    game, typed = Game(question), [get(question, key, str) for key in ("secret", "guess")]
    report.settle(keys(answer, "question") + keys(question, *RULES, "secret", "guess"))
    secret, guess = (_code_in(game, text) for text in typed)
    claimed = game.scoring.text_in(answer)
    claim = msg(
        "Against {secret}, {guess} earns {reply}.",
        secret=quoted(typed[0]),
        guess=quoted(typed[1]),
        reply=quoted(claimed),
    )
    if secret and guess:
        true, of = game.reply(guess, secret), keys(answer, *game.scoring.keys)
        report.judge(claim, claimed == true, msg("It earns {reply}.", reply=quoted(true)), of=of)
    else:
        report.judge(claim, None, _AS_TYPED)


def _code_in(game: Game, text: str) -> str | None:
    """The question has a code as it was typed, perhaps with spaces or in the other case."""
    symbols = (typed for typed in text if typed not in " ,")
    code = "".join(typed if typed in game.color_of else typed.swapcase() for typed in symbols)
    return code if game.is_code(code) else None
