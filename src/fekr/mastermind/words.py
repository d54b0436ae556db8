"""The sentences for analyses and contradictions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fekr.core.messages import Message, all_of, literal, msg, paragraph, plural, quoted
from fekr.core.values import Answer, Quantity
from fekr.mastermind.conflict import Contradiction, Repair
from fekr.mastermind.guessing.choice import Comparison
from fekr.mastermind.notation.codes import write_code, write_color
from fekr.mastermind.notation.printed import NO_REPEATS, WITH_REPEATS, code_sentence
from fekr.mastermind.position import Position, Split
from fekr.mastermind.replies import AnyReply, Marks, Replies, is_unearnable
from fekr.mastermind.rules import Rules
from fekr.mastermind.solving import Analysis
from fekr.mastermind.statements import statement
from fekr.mastermind.strategies.answers import NoStrategy, Strategy
from fekr.mastermind.strategies.words import describe_strategy
from fekr.mastermind.terms import in_terms_of

_MOST_REPAIRS_TOLD_SINGLY = 12
_MOST_MARKINGS_TOLD = 5
_MOST_RARE_WORDS_LISTED = 8
_MOST_REPLIES_LISTED = 20  # Five pegs have this many.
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


def describe(answer: Answer) -> list[Message]:
    """The sentences for an answer of `solve` or `strategy`."""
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
            return in_terms_of(answer.position.rules, _contradiction(answer))
        case Strategy() | NoStrategy():
            return describe_strategy(answer)
        case Split():
            return in_terms_of(answer.rules, [splitting(answer)])
    raise TypeError(f"there are no sentences for {type(answer).__name__}")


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


def clue_names(clues: Sequence[int]) -> Message:
    """A phrase such as "clue 2" or "clues 1 and 3", tagged with those clues."""
    numbers = all_of(literal(Quantity(clue + 1)).about(clues=[clue]) for clue in clues)
    return plural("clue {numbers}", "clues {numbers}", len(clues), numbers=numbers).about(clues=clues)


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
            "Your guess, {guess}, would cost {loss:.3f} guesses on average: "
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
            "By estimate, your guess, {guess}, would cost about {loss:.2f} guesses against {best}.",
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


def conflict(contradiction: Contradiction) -> Message:
    clues = contradiction.conflict
    if len(clues) == 1:
        reply = in_prose(contradiction.position.clues[clues[0]].reply)
        sentence = msg(
            "No code fits: no secret can give the reply {reply} in {clue}.",
            reply=reply,
            clue=clue_names(clues),
        )
    else:
        sentence = msg("No code fits: {clues} contradict each other.", clues=clue_names(clues))
    return sentence.about(clues=clues)


def _contradiction(contradiction: Contradiction) -> Iterator[Message]:
    yield from diagnosis(contradiction)
    if len(contradiction.repairs) <= _MOST_REPAIRS_TOLD_SINGLY:
        yield from (repaired(contradiction.position, repair) for repair in contradiction.repairs)
    else:
        yield from _repairs_in_brief(contradiction)
    yield from mistyped_guess(contradiction)


def _repairs_in_brief(contradiction: Contradiction) -> Iterator[Message]:
    """Hundreds of rows of marks may fit, and only those that change a mark or two are worth reading."""
    position, repairs = contradiction.position, contradiction.repairs
    if position.rules.replies is not Replies.BY_PEG:
        yield from _repairs_by_clue(repairs)
        return
    yield from (repaired(position, repair) for repair in repairs[:_MOST_MARKINGS_TOLD])
    if rest := len(repairs[_MOST_MARKINGS_TOLD:]):
        yield plural(
            "{count} other correction would also fit.", "{count} other corrections would also fit.", rest
        )


def diagnosis(contradiction: Contradiction) -> Iterator[Message]:
    """What is wrong, short of the corrections."""
    yield conflict(contradiction)
    if count := contradiction.with_repeats:
        yield plural(
            "With repeats allowed, {count} code would fit.",
            "With repeats allowed, {count} codes would fit.",
            count,
        )
    if not contradiction.repairs:
        yield msg("Correcting one reply is not enough: at least two clues are wrong.")


def _repairs_by_clue(repairs: Sequence[Repair]) -> Iterator[Message]:
    for clue in dict.fromkeys(repair.clue for repair in repairs):
        yield msg(
            "Replies that would fit in {clue}, the likeliest first: {replies}.",
            clue=clue_names([clue]),
            replies=reply_list([repair.reply for repair in repairs if repair.clue == clue]),
        ).about(clues=[clue])


def in_prose(reply: AnyReply) -> str:
    """Marks are quoted, since their dots would run into the sentence's."""
    return quoted(reply) if isinstance(reply, Marks) else str(reply)


def reply_list(replies: Sequence[AnyReply]) -> Message:
    """Set apart by strokes, since each reply has a comma of its own."""
    listed = paragraph(map(in_prose, replies[:_MOST_REPLIES_LISTED]), " / ")
    if rest := len(replies[_MOST_REPLIES_LISTED:]):
        return plural("{replies}, and {count} more", "{replies}, and {count} more", rest, replies=listed)
    return listed


def mistyped_guess(contradiction: Contradiction) -> Iterator[Message]:
    """A single slip lies in a clue without which the others fit, and just those clues have repairs."""
    position = contradiction.position
    suspects = sorted({repair.clue for repair in contradiction.repairs}) or contradiction.conflict
    if not any(is_unearnable(position.clues[clue].reply, position.rules.pegs) for clue in suspects):
        yield msg(
            "A guess may also have been mistyped or misread: check {clues}.", clues=clue_names(suspects)
        ).about(clues=suspects)


def repaired(position: Position, repair: Repair) -> Message:
    return plural(
        "If the reply in {clue} were {meant} and not {given}, {count} code would fit.",
        "If the reply in {clue} were {meant} and not {given}, {count} codes would fit.",
        repair.remaining,
        clue=clue_names([repair.clue]),
        meant=in_prose(repair.reply),
        given=in_prose(position.clues[repair.clue].reply),
    ).about(clues=[repair.clue])


def mistaken_reply(contradiction: Contradiction) -> Message:
    """For a maker whose newest reply cannot be true."""
    way_out = msg("Give this reply again, or undo to correct an earlier one.")
    offers = _repairs_in_brief(contradiction)
    said = [*diagnosis(contradiction), *offers, *mistyped_guess(contradiction), way_out]
    return paragraph(in_terms_of(contradiction.position.rules, said))
