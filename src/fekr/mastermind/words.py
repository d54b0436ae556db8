"""The sentences for the rules and for an analysis."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from fekr.core.errors import not_an_answer
from fekr.core.messages import Message, all_of, as_sentences, literal, msg, paragraph, plural
from fekr.core.values import Answer
from fekr.mastermind.guessing.choice import Comparison
from fekr.mastermind.inference.conflict import Contradiction
from fekr.mastermind.inference.words import describe_conflict
from fekr.mastermind.notation.codes import write_code, write_color
from fekr.mastermind.notation.printed import NO_REPEATS, WITH_REPEATS, code_sentence
from fekr.mastermind.phrasing.clues import clue_names
from fekr.mastermind.phrasing.statements import statement
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import Position, Reading, Split
from fekr.mastermind.replies import AnyReply, Blacks, Marks, Replies, Reply
from fekr.mastermind.riddles.generation import Riddle
from fekr.mastermind.riddles.words import describe_riddle, reply_in_words
from fekr.mastermind.rules import Code, Rules, reply_to
from fekr.mastermind.solving import Analysis
from fekr.mastermind.strategies.answers import NoStrategy, Strategy
from fekr.mastermind.strategies.words import describe_strategy

_MOST_RARE_WORDS_LISTED = 8
_SCORING = {
    Replies.PEGS: msg(
        "A guess earns a black peg for each colour in its right place, "
        "and a white peg for each other right colour in a wrong place."
    ),
    Replies.BLACK: msg("A reply tells only how many colours of the guess are in their right places."),
    Replies.BY_PEG: msg(
        "Each peg of a guess is marked green (G) if it is in its right place, "
        "yellow (Y) if the secret has it elsewhere, and grey (.) if not."
    ),
}
WIDENED = msg("No common word fits, so rare words, plurals and past tenses were tried too.")
_HARD_MODE = msg("In hard mode, a guess must keep every green in place, and use every yellow.")


@as_sentences
def describe(answer: Answer | AnyReply) -> list[Message]:
    """The sentences for an answer of `solve`, `strategy`, `generate`, `read` or `score`."""
    match answer:
        case Analysis():
            said = [
                codes_left(answer.position),
                *wider_list(answer.position),
                *certain(answer),
                *why_guess(answer),
                *own_guess(answer),
            ]
            return in_terms_of(answer.position.rules, said)
        case Contradiction():
            return in_terms_of(answer.position.rules, describe_conflict(answer))
        case Strategy() | NoStrategy():
            return describe_strategy(answer)
        case Split():
            return in_terms_of(answer.rules, [splitting(answer)])
        case Riddle(position):
            return in_terms_of(position.rules, describe_riddle(answer))
        case Reading(position):
            return [*code_rules(position.rules), *answer.notes]
        case Reply() | Blacks():
            return [reply_in_words(answer)]
        case Marks():
            return [literal(str(answer)), _SCORING[Replies.BY_PEG]]
    raise not_an_answer(msg("Mastermind"), answer)


def code_rules(rules: Rules) -> list[Message]:
    if rules.words:
        return [
            plural(
                "The secret is {length} letters long, and is the only word of the list.",
                "The secret is {length} letters long, and is one of {count} words.",
                rules.code_count,
                length=rules.pegs,
            )
        ]
    return [code_sentence(rules.pegs, rules.symbols), WITH_REPEATS if rules.repeats else NO_REPEATS]


def instructions(rules: Rules) -> list[Message]:
    """What a code is, and what a reply means."""
    return in_terms_of(rules, [*code_rules(rules), _SCORING[rules.replies], *[_HARD_MODE] * rules.hard])


def wider_list(position: Position) -> Iterator[Message]:
    """The secret of a game played elsewhere need not be one of the common words."""
    if position.has_widened:
        yield WIDENED
    elif position.clues and (rarer := _rarer_words(position)):
        yield plural(
            "Only common words are counted. {count} rarer word also fits: {words}",
            "Only common words are counted. {count} rarer words also fit: {words}",
            len(rarer),
            words=paragraph(
                [*rarer[:_MOST_RARE_WORDS_LISTED], *["…"] * (len(rarer) > _MOST_RARE_WORDS_LISTED)]
            ),
        )


def _rarer_words(position: Position) -> list[str]:
    if not (wider := position.widened):
        return []
    common = set(map(tuple, position.secrets.tolist()))
    return [write_code(wider.rules, code) for code in wider.secrets.tolist() if tuple(code) not in common]


def codes_left(position: Position) -> Message:
    count = position.remaining
    if not position.clues:
        return plural(
            "With no clue yet, {count} code is possible.",
            "With no clue yet, {count} codes are possible.",
            count,
        )
    return plural("{count} code fits the clues.", "{count} codes fit the clues.", count)


def certain(analysis: Analysis) -> Iterator[Message]:
    for clues, shown in groupby(analysis.certain, key=lambda certainty: certainty.clues):
        facts = statement(analysis.position.rules, [certainty.fact for certainty in shown])
        yield msg("From {clues}: {facts}.", clues=clue_names(clues), facts=facts).about(clues=clues)


def focus(analysis: Analysis) -> Message:
    """A hint that does not give the guess away."""
    if analysis.remaining == 1 and analysis.certain:
        fact, clues = analysis.certain[0]
        return msg(
            "Look at {clues}, and work out peg {peg}.", clues=clue_names(clues), peg=fact.number + 1
        ).about(clues=clues)
    colors = all_of(
        write_color(analysis.position.rules, color) for color in sorted(set(analysis.choice.guess))
    )
    return next(certain(analysis), msg("Try a guess made of {colors}.", colors=colors))


def why_guess(analysis: Analysis) -> Iterator[Message]:
    guess, expected = analysis.guess, analysis.choice.expected
    if analysis.remaining == 1 and _rarer_words(analysis.position):
        yield msg("The only common word that fits is {code}.", code=guess)
        return
    if analysis.remaining == 1:
        yield msg("The secret is {code}.", code=guess)
        return
    if analysis.last_attempt:
        yield msg("Try {guess}. On the last attempt, only a code that fits every clue can win.", guess=guess)
        return
    if analysis.optimal:
        yield msg(
            "The best guess is {guess}, proven optimal. "
            "Counting it, the game takes {expected:.2f} more guesses on average.",
            guess=guess,
            expected=expected,
        )
    else:
        yield msg("A good guess is {guess}. It is not proven optimal.", guess=guess)
    yield splitting(analysis.split)
    if analysis.rival:
        yield from _why_not_a_candidate(analysis, analysis.rival)


def own_guess(analysis: Analysis) -> Iterator[Message]:
    """What the guess that the user asked about would cost."""
    if not (own := analysis.own):
        return
    guess = write_code(analysis.position.rules, own.played.guess)
    if own.played.guess == own.best.guess:
        yield msg("That is your guess too.")
        return
    if not analysis.last_attempt:
        yield _cost(own, guess, analysis.guess)
        yield from [splitting(own.played)] * (analysis.remaining > 1)
    elif own.played.may_win:
        yield msg("Your guess, {guess}, is just as good.", guess=guess)
    else:
        yield msg("Your guess, {guess}, cannot win.", guess=guess)


def _cost(own: Comparison, guess: str, best: str) -> Message:
    if own.exact and own.loss:
        return msg(
            "Your guess, {guess}, would cost {loss:.3f} more guesses on average: "
            "{expected:.3f} to the end, against {least:.3f} with {best}.",
            guess=guess,
            loss=own.loss,
            expected=own.expected,
            least=own.least,
            best=best,
        )
    if own.exact:
        return msg("Your guess, {guess}, is just as good.", guess=guess)
    if own.loss:
        return msg(
            "By estimate, your guess, {guess}, would cost about {loss:.2f} more guesses than {best}.",
            guess=guess,
            loss=own.loss,
            best=best,
        )
    return msg("By estimate, your guess, {guess}, is about as good.", guess=guess)


def why_not_the_secret(split: Split) -> Message:
    """Of a guess that is played although it cannot win."""
    guess = write_code(split.rules, split.guess)
    if split.ruled_out_by is None:
        return msg(
            "{guess} is a legal guess, but not one of the secrets. "
            "It is worth playing for what its reply tells.",
            guess=guess,
        )
    return msg(
        "{guess} cannot be the secret, since {clue} rules it out. "
        "It is worth playing for what its reply tells.",
        guess=guess,
        clue=clue_names([split.ruled_out_by]),
    )


def _why_not_a_candidate(analysis: Analysis, rival: Split) -> Iterator[Message]:
    yield why_not_the_secret(analysis.split)
    if analysis.optimal:
        yield msg("No code that could be the secret ends the game sooner on average.")
    yield plural(
        "The most promising code that fits, {guess}, makes {count} group, with {largest} in the largest.",
        "The most promising code that fits, {guess}, makes {count} groups, with {largest} in the largest.",
        len(rival.sizes),
        guess=write_code(rival.rules, rival.guess),
        largest=rival.largest,
    )


def codes_by_reply(position: Position, guess: Code) -> dict[AnyReply, list[str]]:
    """The codes left, written out, under the reply that each would give. It is meant for a few dozen."""
    rules, groups = position.rules, defaultdict(list)
    for code in map(tuple, position.secrets.tolist()):
        groups[reply_to(rules, code, guess)].append(write_code(rules, code))
    return groups


def splitting(split: Split) -> Message:
    guess = write_code(split.rules, split.guess)
    if split.largest == split.total > 1:
        return msg("{guess} tells nothing new: every code left gives it the same reply.", guess=guess)
    if split.largest == 1:
        return msg("The reply to {guess} is sure to tell which code is the secret.", guess=guess)
    return plural(
        "The replies to {guess} split the codes into {count} group, with {largest} in the largest.",
        "The replies to {guess} split the codes into {count} groups, with {largest} in the largest.",
        len(split.sizes),
        guess=guess,
        largest=split.largest,
    )
