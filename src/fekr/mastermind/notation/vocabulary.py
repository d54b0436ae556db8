"""The words in which riddles give a reply, as patterns over `folded` text."""

from enum import Enum, auto
from typing import NamedTuple


class Said(Enum):
    """What a phrase says of a count. The first that matches wins, so "not in place" is `MISPLACED`."""

    MISPLACED = auto()
    IN_PLACE = auto()
    WRONG = auto()
    RIGHT = auto()
    REST = auto()
    PART = auto()
    """What follows is some of what came before."""
    HEDGE = auto()
    """A word such as "not" or "maybe", after which the clause cannot be read with confidence."""


class Vocabulary(NamedTuple):
    phrases: dict[Said, list[str]]
    counts: list[str]
    """The words for 0, 1, 2 and so on."""
    no_pegs: list[str]
    """Whole replies that mean 0,0."""
    digit: str


JOINTS = {
    *("and", "but", "with", "plus", "while", "also", "just", "other"),
    *("there", "it", "is", "are", "has", "have", "the"),
    *("peg", "pegs", "digit", "digits", "number", "numbers", "colour", "colours", "color", "colors"),
}
"""English words that may lead to a further count. Any other starts a remark, whose counts are no reply."""


def _english() -> Vocabulary:
    place = "(?:place[ds]?|positions?|positioned|spots?|locations?|slots?|placement)"
    its, put, no = "(?:(?:the|a|an|its|their) )?", "(?:placed|positioned)", r"(?:not|\w+n't)"
    placed = [
        f"(?:(?:in|at) )?{its}(?:right|correct|proper|same|good) {place}",
        f"(?:well|correctly|rightly|properly)[ -]{put}|{put} (?:correctly|well|right)",
        f"in {its}(?:place|position)",
    ]
    misplaced = [
        rf"(?:{no}|neither) (?:\w+ )?(?:{'|'.join(placed)})",
        f"(?:wrong|incorrect|different|other|bad) {place}",
        f"(?:wrongly|incorrectly|badly|wrong|ill)[ -]{put}|{put} (?:wrong(?:ly)?|incorrectly)",
        "mis-?placed|out of (?:place|position|order)|elsewhere|be moved",
    ]
    phrases = {
        Said.MISPLACED: [*misplaced, "whites?|cows?|near|close|partial(?:ly)?|blows?"],
        Said.IN_PLACE: [*placed, "blacks?|bulls?|reds?|exact|perfect|hits?"],
        Said.WRONG: [f"{no} (?:correct|right)|wrong|incorrect"],
        Said.RIGHT: ["correct|right|good|match(?:es)?"],
        Said.REST: ["the (?:others?|rest)(?: one)?(?! (?:two|three|[0-9]))"],
        Said.PART: ["only|of (?:them|which|these)"],
        Said.HEDGE: [no, "or|except|least|most|maybe|either|neither|all|some|half|first|second|third|last"],
    }
    one = "one|a single|an?(?= (?:digit|number|peg|colou?r|black|white|bull|cow))"
    no_pegs = [
        "none|nothing|(?:no|0|zero) (?:key )?(?:pegs?|pins?|hits?|match(?:es)?)",
        r"(?:all|every\w*)(?: \w+){0,4} (?:wrong|incorrect)",
    ]
    counts = ["zero|no|none|nothing", one, "two", "three", "four", "five", "six"]
    return Vocabulary(phrases, counts, no_pegs, "digit|number")


def _persian() -> Vocabulary:
    place = "(?:جایگاه|جای?|مکان|محل|موقعیت)(?: ?(?:شه?|ش[او]ن|اش|ان ?ها|ان|های))?(?: هم| نیز)?"
    right, wrong = r"(?:درست|صحیح)\w*", r"(?:اشتباه|نادرست|غلط)\w*"
    no = r"(?:نیست\w*|ندار\w+|نمی ?\w+|نگرفته\w*)"
    placed = rf"(?:(?:سر|در) ?{place}(?: (?:{right}|مناسب|خود\w*))*|{place} {right})"
    misplaced = [f"{placed}(?: قرار)? {no}", f"نه {placed}", rf"(?:(?:سر|در) ?)?{place} (?:{wrong}|دیگر\w*)"]
    phrases = {
        Said.MISPLACED: [*misplaced, r"جا ?به? ?جا\w*", "سفید"],
        Said.IN_PLACE: [placed, "سیاه|مشکی|قرمز"],
        Said.WRONG: [f"{right} {no}", wrong],
        Said.RIGHT: [right],
        Said.REST: ["دیگری|بقیه"],
        Said.PART: ["فقط|از ان ?ها"],
        Said.HEDGE: [no, "یا|حداقل|حداکثر"],
    }
    none = r"هیچ\w*"
    counts = [
        f"صفر|{none}(?: (?:یک|کدام))?",
        "یکی?|یه",
        *(f"{n}(?:تا)?" for n in ("دو", "سه", "چهار", "پنج", "شش")),
    ]
    no_pegs = [
        rf"{none}(?:(?: \w+){{0,4}} {right} {no})?",  # Persian says "none is not right".
        rf"(?:همه\w*|تمام|هر سه)(?: \w+){{0,3}} {wrong}(?: \w+)?",
    ]
    return Vocabulary(phrases, counts, no_pegs, "رقم|عدد")


def _arabic() -> Vocabulary:
    place = r"(?:فی )?(?:ال|بال|ب)?(?:مکان|موضع|موقع|اماکن|مواضع|محل|خان[هت])\w{0,4}"
    right, wrong = r"(?:ال)?(?:صحیح\w{0,3}|مناسب\w{0,3}|صح)", r"(?:ال)?(?:خطا|خاطی\w{0,3}|غلط)"
    no, digit = r"(?:لیس\w{0,2}|غیر|مش)", "(?:رقم|عدد|وتد|لون)"
    misplaced = [f"(?:فی )?{no} {place}(?: {right})?", rf"{place} (?:{wrong}|غیر {right}|اخر\w?)"]
    phrases = {
        Said.MISPLACED: [*misplaced, r"ابیض|بیضا\w+"],
        Said.IN_PLACE: [f"{place}(?: {right})?", r"اسود|سودا\w+"],
        Said.WRONG: [wrong, f"{no} {right}"],
        Said.RIGHT: [right],
        Said.REST: [r"الاخر\w{0,2}|الباقی"],
        Said.PART: ["منها|منهما"],
        Said.HEDGE: [no, "او|الاقل"],
    }
    none = f"لا(?: (?:یوجد|توجد|شیء|شی))?(?: ای)?(?: {digit})?(?: واحد)?"
    one = f"(?:{digit} )?واحده?|احدهما|^{digit}(?= {right}(?! واحد))"  # The singular alone says "one".
    counts = [none, one, f"{digit}(?:ان|ین)|اثن(?:ان|ین|تان)", "ثلاثه?", "اربعه?", "خمسه?", "سته"]
    no_pegs = [none, rf"(?:کل|جمیع)\w{{0,2}}(?: \w+){{0,3}} (?:{wrong}|{no} {right})"]
    return Vocabulary(phrases, counts, no_pegs, "رقم|عدد|ارقام")


VOCABULARIES = (_english(), _persian(), _arabic())
