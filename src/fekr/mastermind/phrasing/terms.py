"""The sentences of a word game, which has words and letters where the board game has codes, pegs and colours.

Each sentence is written once, for the board game. A twin here takes its place, with the same values.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from fekr.core.messages import Listing, Message, msg, plural
from fekr.mastermind.rules import Rules

Part = TypeVar("Part")

TWINS = {
    "A guess earns a black peg for each colour in its right place, "
    "and a white peg for each other right colour in a wrong place.": msg(
        "A guess earns a black peg for each letter in its right place, "
        "and a white peg for each other right letter in a wrong place."
    ),
    "A reply tells only how many colours of the guess are in their right places.": msg(
        "A reply tells only how many letters of the guess are in their right places."
    ),
    "Each peg of a guess is marked green (G) if it is in its right place, "
    "yellow (Y) if the secret has it elsewhere, and grey (.) if not.": msg(
        "Each letter of a guess is marked green (G) if it is in its right place, "
        "yellow (Y) if the secret has it elsewhere, and grey (.) if not."
    ),
    "peg {peg} is {color}": msg("letter {peg} is {color}"),
    "peg {peg} is not {color}": msg("letter {peg} is not {color}"),
    "{color} is in the code": msg("{color} is in the word"),
    "at least {count} peg is {color}": plural(
        "at least {count} letter is {color}", "at least {count} letters are {color}", 0
    ),
    "at most {count} peg is {color}": plural(
        "at most {count} letter is {color}", "at most {count} letters are {color}", 0
    ),
    "exactly {count} peg is {color}": plural(
        "exactly {count} letter is {color}", "exactly {count} letters are {color}", 0
    ),
    "With no clue yet, {count} code is possible.": plural(
        "With no clue yet, {count} word is possible.", "With no clue yet, {count} words are possible.", 0
    ),
    "the {color} at peg {peg}": msg("the {color} in place {peg}"),
    "{count} code fits the clues.": plural("{count} word fits the clues.", "{count} words fit the clues.", 0),
    "From {clues}: {facts}.": msg("From {clues} and the word list: {facts}."),
    "Look at {clues}, and work out peg {peg}.": msg("Look at {clues}, and work out letter {peg}."),
    "Try {guess}. On the last attempt, only a code that fits every clue can win.": msg(
        "Try {guess}. On the last attempt, only a word that fits every clue can win."
    ),
    "No code that could be the secret ends the game sooner on average.": msg(
        "No word that could be the secret ends the game sooner on average."
    ),
    "The most promising code that fits, {guess}, makes {count} group, with {largest} in the largest.": plural(
        "The most promising word that fits, {guess}, makes {count} group, with {largest} in the largest.",
        "The most promising word that fits, {guess}, makes {count} groups, with {largest} in the largest.",
        0,
    ),
    "{guess} tells nothing new: every code left gives it the same reply.": msg(
        "{guess} tells nothing new: every word left gives it the same reply."
    ),
    "The reply to {guess} is sure to tell which code is the secret.": msg(
        "The reply to {guess} is sure to tell which word is the secret."
    ),
    "The replies to {guess} split the codes into {count} group, with {largest} in the largest.": plural(
        "The replies to {guess} split the words into {count} group, with {largest} in the largest.",
        "The replies to {guess} split the words into {count} groups, with {largest} in the largest.",
        0,
    ),
    "No code fits: no secret can give the reply {reply} in {clue}.": msg(
        "No word of the list can give the reply {reply} in {clue}."
    ),
    "No code fits: {clues} contradict each other.": msg("No word of the list fits {clues} together."),
    "If the reply in {clue} were {meant} and not {given}, {count} code would fit.": plural(
        "If the reply in {clue} were {meant} and not {given}, {count} word would fit.",
        "If the reply in {clue} were {meant} and not {given}, {count} words would fit.",
        0,
    ),
    "Correcting one reply is not enough: at least two clues are wrong.": msg(
        "Correcting one reply is not enough: two clues are wrong, or the list lacks the secret."
    ),
    "A guess may also have been mistyped or misread: check {clues}.": msg(
        "The list may also lack the secret, or a guess may have been mistyped: check {clues}."
    ),
    "Codes left: {before} before, {after} after.": msg("Words left: {before} before, {after} after."),
    "On the last attempt, every code that fits has the same chance.": msg(
        "On the last attempt, every word that fits has the same chance."
    ),
    "Think of a code. Fekr has {count} attempt to break it.": plural(
        "Think of a word. Fekr has {count} attempt to find it.",
        "Think of a word. Fekr has {count} attempts to find it.",
        0,
    ),
    "You have {count} attempt to break the code.": plural(
        "You have {count} attempt to find the word.", "You have {count} attempts to find the word.", 0
    ),
    "Fekr wins: it broke your code in {count} guess.": plural(
        "Fekr wins: it found your word in {count} guess.",
        "Fekr wins: it found your word in {count} guesses.",
        0,
    ),
    "You win: you broke the code in {count} guess.": plural(
        "You win: you found the word in {count} guess.", "You win: you found the word in {count} guesses.", 0
    ),
    "The codemaker wins: you have no attempts left.": msg("You lose: you have no attempts left."),
    # Lessons.
    "The codes": msg("The words"),
    "Codes": msg("Words"),
    "A clue is a guess and its reply, black first and then white. "
    "Keep a code only if, as the secret, it would have given that reply.": msg(
        "A clue is a guess and its reply, black first and then white. "
        "Keep a word only if, as the secret, it would have given that reply."
    ),
    "A clue is a guess and its reply. "
    "Keep a code only if, as the secret, it would have given that reply.": msg(
        "A clue is a guess and its reply. Keep a word only if, as the secret, it would have given that reply."
    ),
    "The guess {guess} earned {reply}. Right colours in all: {right}. "
    "Of those, in the right place: {black}.": msg(
        "The guess {guess} earned {reply}. Right letters in all: {right}. "
        "Of those, in the right place: {black}."
    ),
    "Every code left would give that reply, so this clue rules nothing out.": msg(
        "Every word left would give that reply, so this clue rules nothing out."
    ),
    "Ruled out: too many or too few right colours": msg("Ruled out: too many or too few right letters"),
    "It is now certain that {facts}.": msg("The words that are left also agree that {facts}."),
    "For the average, add up the squares of the groups' sizes and divide by the number of codes, "
    "since a larger group is also a likelier one.": msg(
        "For the average, add up the squares of the groups' sizes and divide by the number of words, "
        "since a larger group is also a likelier one."
    ),
    "Codes left on average": msg("Words left on average"),
    # Riddles.
    "{count} peg is right and in the right place": plural(
        "{count} letter is right and in the right place",
        "{count} letters are right and in the right place",
        0,
    ),
    "{count} peg is right but in the wrong place": plural(
        "{count} letter is right but in the wrong place",
        "{count} letters are right but in the wrong place",
        0,
    ),
    "Find the code ({difficulty}).": msg("Find the word ({difficulty})."),
    "Each row is a guess, with the pegs that it earned. "
    "Exactly one code fits all the rows: write it in the empty circles.": msg(
        "Each row is a guess, with the pegs that it earned. "
        "Exactly one word fits all the rows: write it in the empty squares."
    ),
    "Each row is a guess, with its marks. "
    "Exactly one code fits all the rows: write it in the empty squares.": msg(
        "Each row is a guess, with its marks. "
        "Exactly one word fits all the rows: write it in the empty squares."
    ),
    "{count} code fits the riddle that starts here, but it needs exactly one answer. "
    "A blank line ends a riddle.": plural(
        "{count} word fits the riddle that starts here, but it needs exactly one answer. "
        "A blank line ends a riddle.",
        "{count} words fit the riddle that starts here, but it needs exactly one answer. "
        "A blank line ends a riddle.",
        0,
    ),
    # Drills.
    "Play a code that could still be the secret.": msg("Play a word that could still be the secret."),
    "The codes left are {codes}.": msg("The words left are {codes}."),
}


def in_terms_of(rules: Rules, parts: Iterable[Part]) -> list[Part]:
    """Anything but a sentence stays as it is."""
    return list(map(_for_words, parts) if rules.words else parts)


def _for_words(part: Any) -> Any:
    if isinstance(part, Listing):
        return replace(part, items=tuple(map(_for_words, part.items)))
    if not isinstance(part, Message):
        return part
    twin = TWINS.get(part.template, part)
    forms = twin.plural and part.plural and (twin.plural[0], part.plural[1])
    values = {name: _for_words(value) for name, value in part.values.items()}
    return replace(part, template=twin.template, plural=forms, values=values)
