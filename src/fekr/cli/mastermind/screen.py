"""Mastermind in a terminal: the history of a game, an analysis and a riddle."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from fekr.cli.terminal.output import Parts
from fekr.core.messages import Message, literal, msg, plural
from fekr.core.puzzle import Status
from fekr.core.values import Answer
from fekr.mastermind import Analysis, Contradiction, Riddle, words
from fekr.mastermind.colours import colours_of
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.notation.printed import riddle_heading
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.playing.words import ending
from fekr.mastermind.position import Split
from fekr.mastermind.puzzle import PUZZLE
from fekr.mastermind.replies import ABSENT, ELSEWHERE, IN_PLACE, AnyReply, Blacks, Marks, Replies, Reply
from fekr.mastermind.riddles.words import DIFFICULTY_NAMES, reply_in_words
from fekr.mastermind.rules import Clue, Code, Role, Rules
from fekr.mastermind.state import State

_PALETTE = (
    "red",
    "green",
    "bright_blue",
    "yellow",
    "dark_orange",
    "magenta",
    "cyan",
    "hot_pink",
    "tan",
    "white",
)
# Someone who names the colours by their initials expects to see those colours.
_BY_INITIAL = dict(zip("RGBYOPCINWMKA", (*_PALETTE, "magenta1", "grey50", "grey70"), strict=True))
_CODES_A_LINE = 10
_CODES_SHOWN = 30
_LONGEST_BAR = 30
_MOST_BARS = 10
_TILES = {IN_PLACE: "bold black on green", ELSEWHERE: "bold black on yellow", ABSENT: "white on grey30"}
_HOW_TO_REPLY = {
    Replies.PEGS: msg("Answer each guess with its black and white pegs, such as 1,0."),
    Replies.BLACK: msg("Answer each guess with the number of its right places, such as 2."),
    Replies.BY_PEG: msg("Answer each guess with its marks, such as G.Y.."),
}


class MastermindScreen:
    def board(self, state: State, move: object = None) -> Parts:
        view = state.view
        rows = history(state.rules, state.clues)
        if view.status is not Status.PLAYING:
            return [*rows, "", *ending(state)]
        if view.role is Role.MAKER:
            rows.append(Text.assemble(_numbered(len(rows)), _pegs(state.rules, view.next_guess), "   ?"))
        left = plural("{count} attempt left.", "{count} attempts left.", view.attempts_left)
        above: Parts = [*_listed(state.rules.short_list), *rows]
        return [*above, "", left] if above else [left]

    def answer(self, state: State, answer: Answer) -> Parts:
        return PUZZLE.describe(answer)

    def how_to_move(self, state: State) -> Message:
        rules = state.rules
        if state.view.role is Role.MAKER:
            return _HOW_TO_REPLY[rules.replies]
        if rules.words:
            return msg("Type a word.")
        example = tuple(peg % rules.colors for peg in range(rules.pegs))
        if not rules.is_plain:
            return msg("Type a guess, such as {code}.", code=write_code(rules, example))
        return msg(
            "Type a guess, such as {code}. A reply is shown as black,white.", code=write_code(rules, example)
        )


def history(rules: Rules, clues: Sequence[Clue], marked: Sequence[int] = ()) -> list[Text]:
    return [
        Text.assemble(
            _numbered(index),
            _pegs(rules, guess, reply),
            "   ",
            _reply(rules, reply),
            ("  <-" if index in marked else "", "bold red"),
        )
        for index, (guess, reply) in enumerate(clues)
    ]


def analysis(found: Analysis) -> Parts:
    position = found.position
    clues: Parts = [*history(position.rules, position.clues), ""] if position.clues else []
    parts: Parts = [*clues, words.codes_left(position), *words.wider_list(position), *words.certain(found)]
    if found.remaining == 1:
        parts = [*parts, "", *words.why_guess(found)]
    else:
        candidates = (
            ["", *_listed(found.candidates[:_CODES_SHOWN], found.remaining)] if position.clues else []
        )
        parts = [*parts, *candidates, "", *words.why_guess(found), "", *chart(found.split)]
    own: Parts = ["", *words.own_guess(found)] if found.own else []
    return in_terms_of(position.rules, [*parts, *own])


def reply_sentence(reply: AnyReply) -> Message:
    match reply:
        case Reply(black, white):
            return msg("Black: {black}. White: {white}.", black=black, white=white)
        case Blacks(black):
            return msg("Black: {black}.", black=black)
    return literal(reply)


def contradiction(found: Contradiction) -> Parts:
    rows = history(found.position.rules, found.position.clues, found.conflict)
    return [*rows, "", *words.describe(found)]


def chart(split: Split) -> Parts:
    """A bar for each reply, as long as its share of the codes. Of very many, only the longest are drawn."""
    rules, digits = split.rules, len(str(split.largest))
    scale = min(1.0, _LONGEST_BAR / split.largest)
    sizes = list(split.sizes.items())
    if rules.replies is Replies.BY_PEG:
        sizes = Counter(split.sizes).most_common(_MOST_BARS)
    bars = [
        Text.assemble(
            "  ", _reply(rules, reply), f"  {size:>{digits}} ", ("█" * max(1, round(size * scale)), "cyan")
        )
        for reply, size in sizes
    ]
    rest = len(split.sizes) - len(bars)
    return [*bars, plural("And {count} more reply.", "And {count} more replies.", rest)] if rest else bars


def riddle_rules(rules: Rules) -> Parts:
    """What `solve` could not read back is in comments. Counts are explained beside each clue."""
    told = words.instructions(rules) if rules.replies is Replies.BY_PEG else words.code_rules(rules)
    read_back = [] if rules.words else words.code_rules(rules)
    remarks = [*told[len(read_back) :], *_listed(rules.short_list)]
    return [*read_back, *(Text(f"# {str(remark).strip()}") for remark in remarks), ""]


def riddle(made: Riddle) -> Parts:
    rows = [
        literal(f"  {text}")
        if isinstance(reply, Marks)
        else Message("  {clue}  # {meaning}", {"clue": text, "meaning": reply_in_words(reply)})
        for text, (_, reply) in zip(made.clues, made.position.clues, strict=True)
    ]
    heading = riddle_heading(made.number, DIFFICULTY_NAMES[made.difficulty])
    return in_terms_of(made.position.rules, [heading, *rows, ""])


def _listed(codes: Sequence[str], total: int = 0) -> list[str]:
    starts = range(0, len(codes), _CODES_A_LINE)
    lines = ["  " + " ".join(codes[start : start + _CODES_A_LINE]) for start in starts]
    return [*lines[:-1], f"{lines[-1]} …"] if total > len(codes) else lines


def _numbered(index: int) -> tuple[str, str]:
    return f"{index + 1:>3}  ", "dim"


def _pegs(rules: Rules, code: Code, reply: AnyReply | None = None) -> Text:
    """Marks colour their pegs. Otherwise a peg has its own colour, and a letter has none."""
    if isinstance(reply, Marks):
        tiles = zip(write_code(rules, code), reply, strict=True)
        return Text(" ").join(Text(symbol, _TILES[mark]) for symbol, mark in tiles)
    if rules.words:
        return Text(" ".join(write_code(rules, code)), "bold")
    tints = [_BY_INITIAL[letter] for letter in colours_of(rules.symbols) or ()] or _PALETTE
    return Text(" ").join(Text(rules.symbols[color], f"bold {tints[color % len(tints)]}") for color in code)


def _reply(rules: Rules, reply: AnyReply) -> Text:
    if isinstance(reply, Marks):
        return Text().join(Text(mark, _TILES[mark]) for mark in reply)
    key_pegs = "●" * reply.black + ("○" * reply.white if isinstance(reply, Reply) else "")
    return Text(f"{key_pegs.ljust(rules.pegs, '·')}  {reply}")


SCREEN = MastermindScreen()
