"""Facts about a code, in words."""

from collections.abc import Sequence

from fekr.core.messages import Message, all_of, msg, one_of, plural
from fekr.mastermind.facts import Claim, Fact
from fekr.mastermind.notation.codes import write_color
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.rules import Rules


def statement(rules: Rules, facts: Sequence[Fact]) -> Message:
    """Facts as one clause, such as "there is no 1 or 2 and peg 3 is 5"."""
    absent = [fact for fact in facts if fact.claim in (Claim.AT_MOST, Claim.EXACTLY) and fact.number == 0]
    clauses = [_clause(rules, fact) for fact in facts if fact not in absent]
    if absent:
        clauses.append(
            msg(
                "there is no {colors} anywhere",
                colors=one_of(write_color(rules, fact.color) for fact in absent),
            )
        )
    return Message("{clauses}", {"clauses": all_of(in_terms_of(rules, clauses))})


def _clause(rules: Rules, fact: Fact) -> Message:
    color, number = write_color(rules, fact.color), fact.number
    match fact.claim:
        case Claim.AT:
            return msg("peg {peg} is {color}", peg=number + 1, color=color)
        case Claim.NOT_AT:
            return msg("peg {peg} is not {color}", peg=number + 1, color=color)
        case Claim.AT_LEAST if number == 1:
            return msg("{color} is in the code", color=color)
        case Claim.AT_LEAST:
            return plural(
                "at least {count} peg is {color}", "at least {count} pegs are {color}", number, color=color
            )
        case Claim.AT_MOST:
            return plural(
                "at most {count} peg is {color}", "at most {count} pegs are {color}", number, color=color
            )
        case Claim.EXACTLY:
            return plural(
                "exactly {count} peg is {color}", "exactly {count} pegs are {color}", number, color=color
            )
