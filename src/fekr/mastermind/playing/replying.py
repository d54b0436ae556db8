"""The hint for a maker, who has no guess to choose, but a reply to count."""

from collections.abc import Iterator
from dataclasses import dataclass

from fekr.core.budget import Budget
from fekr.core.messages import Listing, Message, all_of, msg
from fekr.core.puzzle import Advice
from fekr.core.values import Json
from fekr.mastermind.inference.certainty import certainties
from fekr.mastermind.notation.codes import write_code, write_color
from fekr.mastermind.phrasing.clues import in_prose, reply_list
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.replies import AnyReply, Marks, Replies
from fekr.mastermind.rules import Code, Rules, reply_to
from fekr.mastermind.solving import Analysis, analysis_of
from fekr.mastermind.state import View

_HOW_TO_COUNT = {
    Replies.PEGS: msg(
        "First count the black pegs: the places where the guess and your secret have the same colour. "
        "Then pair off equal colours among the other pegs, using each peg once: every pair is a white peg."
    ),
    Replies.BLACK: msg("Count the places where the guess and your secret agree."),
    Replies.BY_PEG: msg(
        "First mark G wherever the guess and your secret agree. Then go through the rest of the guess from "
        "its start: mark Y if your secret still has an unused copy elsewhere, and a dot if not."
    ),
}


@dataclass(frozen=True)
class ReplyHint:
    analysis: Analysis
    """Its guess is the one that waits for a reply, and its split has the replies that are still possible."""
    secret: Code | None

    @property
    def reply(self) -> AnyReply | None:
        """The right reply, if the secret or the earlier replies settle it."""
        if self.secret is not None:
            return reply_to(self.analysis.position.rules, self.secret, self.analysis.choice.guess)
        only, *others = self.analysis.split.sizes
        return None if others else only

    def to_json(self) -> Json:
        return self.analysis.to_json() | {"reply": self.reply and self.reply.to_json()}


def reply_hint(view: View, budget: Budget) -> ReplyHint:
    certain = certainties(view.position, budget)
    analysis = analysis_of(view.position, certain, view.next_choice, view.attempts_left == 1, budget)
    return ReplyHint(analysis, view.makers_secret)


def advise_maker(hint: ReplyHint) -> Advice:
    move = None if hint.reply is None else str(hint.reply)
    task, how, *reason = describe_reply(hint)
    return Advice(task, how, reason, move)


def describe_reply(hint: ReplyHint) -> list[Message]:
    rules = hint.analysis.position.rules
    return in_terms_of(rules, [_task(hint), _HOW_TO_COUNT[rules.replies], *_reason(hint)])


def _task(hint: ReplyHint) -> Message:
    guess, rules = hint.analysis.guess, hint.analysis.position.rules
    if hint.secret is None:
        return msg("Compare {guess} with your secret.", guess=guess)
    return msg(
        "Compare {guess} with your secret, {secret}.", guess=guess, secret=write_code(rules, hint.secret)
    )


def _reason(hint: ReplyHint) -> Iterator[Message]:
    analysis, reply = hint.analysis, hint.reply
    if reply is None:
        yield msg(
            "Replies that are still possible: {replies}.", replies=reply_list(list(analysis.split.sizes))
        )
    elif hint.secret is None:
        yield msg("Only one reply is still possible: {reply}.", reply=in_prose(reply))
    else:
        yield from _worked(analysis.position.rules, hint.secret, analysis.choice.guess)
        yield msg("So the reply is {reply}.", reply=in_prose(reply))


def _worked(rules: Rules, secret: Code, guess: Code) -> Iterator[Message]:
    """Every kind of reply follows from the marks: blacks count the greens, and whites the yellows."""
    marks = Marks.of(secret, guess)
    in_place, elsewhere = ([peg for peg in range(rules.pegs) if marks[peg] == mark] for mark in "GY")

    def named(pegs: list[int]) -> Listing:
        return all_of(
            msg("the {color} at peg {peg}", color=write_color(rules, guess[peg]), peg=peg + 1) for peg in pegs
        )

    if rules.replies is Replies.BY_PEG:
        yield msg("Green: {pegs}.", pegs=named(in_place)) if in_place else msg("Nothing is green.")
        yield msg("Yellow: {pegs}.", pegs=named(elsewhere)) if elsewhere else msg("Nothing is yellow.")
        return
    if in_place:
        yield msg("Black: {count}, for {pegs}.", count=len(in_place), pegs=named(in_place))
    else:
        yield msg("Black: none, since no colour is in its right place.")
    if rules.replies is Replies.BLACK:
        return
    if elsewhere:
        colors = all_of(write_color(rules, guess[peg]) for peg in elsewhere)
        yield msg(
            "White: {count}, for the {colors} that your secret has elsewhere.",
            count=len(elsewhere),
            colors=colors,
        )
    else:
        yield msg("White: none, since the other pegs have no colour in common.")
