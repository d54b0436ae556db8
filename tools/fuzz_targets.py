"""What is fuzzed. A target takes any bytes, and may raise only Fekr's own errors."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from fekr import FekrError, lights, mastermind, mines
from fekr.check import check
from fekr.core.budget import Budget
from fekr.core.notices import listening
from fekr.games.record import read_record, write_record
from fekr.lights.assembly import read_position as read_board
from fekr.lights.notation.graphs.forms import read_graph
from fekr.lights.reader import read_levels
from fekr.mastermind.notation.clues import read_clues
from fekr.mastermind.notation.codes import write_clue
from fekr.mastermind.notation.printed import setting_lines
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mines.notation.fields import read_fields
from fekr.mines.notation.positions import read_position
from fekr.mines.notation.replays.evf_writer import write_evf
from fekr.mines.notation.replays.reading import read_replay
from fekr.reading.pictures.opening import pixels_of
from fekr.reading.sources import decode
from tools import replays
from tools.screenshots import lights_grid, saved


class Target(NamedTuple):
    read: Callable[[bytes], object]
    samples: Callable[[], Iterable[str | bytes]]

    def feed(self, data: bytes) -> None:
        with listening(str):
            try:
                self.read(data)
            except FekrError as error:
                str(error)


def board(data: bytes) -> None:
    read = read_board(decode(data), states=4 if data.startswith(b"3\t") else 2)
    assert read_board(**read.to_json()) == read


def rules(data: bytes) -> None:
    lights.solve("01_/110/001", rules=decode(data), minimal=False).to_json()


def graph(data: bytes) -> None:
    read = read_graph(decode(data))
    assert read_graph(read.text) == read
    if read.cell_count <= 30:
        answer = lights.solve("1" * read.cell_count, graph=read.text, minimal=False)
        assert answer._repr_svg_() and not check(answer.to_json()).refuted


def levels(data: bytes) -> None:
    list(read_levels(decode(data)))


def clues(data: bytes) -> None:
    plain = (RuleOptions(), RuleOptions(symbols="RGBWYO"), RuleOptions(preset="bulls-and-cows"))
    for options in (*plain, RuleOptions(replies="by-peg"), RuleOptions(words="TRIED FRIED SPIES")):
        try:
            game, read = read_clues(decode(data), options)
        except FekrError:
            continue
        assert read_clues([write_clue(game, clue) for clue in read], game.to_json()) == (game, read)


def words(data: bytes) -> None:
    game = make_rules(words=decode(data))
    assert read_clues(list(setting_lines(game)), {}) == (game, ())


def record(data: bytes) -> None:
    written = write_record(read_record(decode(data)))
    assert write_record(read_record(written)) == written


def replay(data: bytes) -> None:
    played = read_replay(data, Budget())
    again = read_replay(write_evf(played), Budget())
    assert (again.start, again.moves) == (played.start, played.moves)


def answer(data: bytes) -> None:
    check(decode(data)).to_json()


def _grids(*rows: str) -> list[str]:
    table = [list(row) for row in rows]
    drawn = "\n+---+\n".join(f"| {' | '.join(row)} |" for row in table)
    spreadsheet = "Title\r\n" + "\r\n".join(";".join(row) for row in table)
    labelled = "  a b c\n" + "\n".join(
        f"{number} {' '.join(row)}" for number, row in enumerate(table, start=1)
    )
    listed = [
        json.dumps(table),
        json.dumps({"size": 3, "levels": [{"cells": rows}]}, indent=1),
        f"x = {table}",
    ]
    spoilers = "\n".join("".join(f"||{cell}||" for cell in row) for row in rows)
    return ["/".join(rows), "\n".join(rows), drawn, spreadsheet, labelled, spoilers, *listed]


def _from_tatham(game: str, size: str, description: str, move: str) -> list[str]:
    entries = {"GAME": game, "CPARAMS": size, "DESC": description, "STATEPOS": "2", "MOVE": move}
    saved = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in entries.items())
    link = f"https://example.org/{game.lower()}.html#{size}:{description}"
    return [f"{size}:{description}", link, f"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n{saved}"]


def _boards() -> list[str]:
    own = [
        "oxo/xoo",
        "3\t1\n2\t0",
        "●○\n○○",
        "wrap: yes\ntarget: 01/10\nYN\nNN",
        "Board    Cells\n  o x    1 2",
        "rules: hex\nlocked: 1 5\ntarget: same\n 1 0\n0 _ 1\n 1 1",
        "graph: A-B, B-C\ntarget: on\n101",
        "[.##.] (3) (1,3) (0,2) {3,5,4,7}",
    ]
    return [*_grids("0_1", "110"), *own, *_from_tatham("Flip", "3", "d074191345d1644c17058,170", "M1,0")]


def _rules() -> list[str]:
    return ["knight", "# Two\n1: 1 2 4\n2: 2, 5", "A: A B / B: B D", "[[0, 1], [2]]", "1 0110\n2 1001"]


def _graphs() -> list[str]:
    return [
        "# A path\nA B\nB C",
        "AB, AC",
        '1-2-3, "New York"-1, 4',
        "A@(0,0), B@(1.5,-2), A-B",
        "A: B C\nB: D",
        'graph G { a [pos="0,1!"]; a -- { b c } [color=red] /* d */ }',
        '{"A": ["B"], "C": []}',
        '{"nodes": [{"id": 1}], "edges": [{"source": 1, "target": 2}]}',
        "0 1 0\n1 0 1\n0 1 0",
        "id,source,target\n1,New York,Boston",
        ",A,B\nA,0,1\nB,1,0",
    ]


def _levels() -> list[str]:
    drawn = "states: 3\nLevel one\n01\n10\n\nLevel two\nx.\n.x\n\n001/110\n"
    return [drawn, "\n".join(json.dumps(made.to_json()) for made in lights.generate("2x2", count=2, seed=1))]


def _clues() -> list[str]:
    return [
        "1122=1,0/1344=0,1",
        "guess,black,white\n1122,1,0",
        "R G B W 1b 0w",
        "pegs: 3\n147: one digit is right, but in the wrong place\n523\nهیچ‌کدام درست نیست",
        "Guess 1: red red green blue +- \n2. 🔴🔴🟢🔵 1A0B a remark",
        '{"guess": [1, 1, 2, 2], "black": 1, "white": 0}\n[["1344", 0, 1]]',
        "crane=G.Y.. 1122=G.Y.\nGuess 2: m o i s t - 0 0 1 0 2 (14 left)",
        "Wordle 1,234 2/6*\n🟩⬛🟨⬛⬛ ||crane||\n:green_square:🟩🟩🟩🟩\ncocoa",
        "words: کتاب سلام\nword,marks\nسلام,⬜🟧⬜⬜",
        ">TRIED\n>Entry denied.\n>Likeness=2\nSPIES 2/5 correct",
        '{"boardState": ["crane", ""], "evaluations": [[2, 0, 1, 0, 0], null]}\n{"moist": "....."}',
    ]


def _words() -> list[str]:
    return [
        "My list\n\n1. Élève 0.5\n2. İzmir 12 # a city\n3. Größe",
        'rank;word\n1;"كِتَاب"\n2;سلام',
        '{"words": ["crane", "moist"], "more": [{"word": "slate"}]}',
        "2\ncrane/S\nmoist",
    ]


def _positions() -> list[str]:
    own = ["3x2x2\n1HH\nHHH\n", "1 . .\n. . .", "2 mines\n-1x\n-1!", "? 1\n1 1   1 1\n      1 ?", "1*/11"]
    return [*_grids("1?F", "???"), *own, *_from_tatham("Mines", "4x3n2", "0,0,u101", "F3,0;O3,1")]


def _fields() -> list[str | bytes]:
    field = mines.read_field("*../.../..*", start="1,3")
    others = [
        "2 3\n*..\n...\n1 1\n*\n0 0\n",
        " * \n   \n",
        "start: 1,1\nField #1:\n1*\n11",
        mines.write_mbf(field),
        mines.write_game_id(field),
    ]
    return [*_grids("*..", "..*"), *others]


def _records() -> list[str]:
    starts = {
        "lights": "rules: 1: 1 2 / 2: 2 3\nstates: 3\nsize: 1x3\nboard: 012\nmoves:\n1 @1.0\nundo\nredo\nB",
        "mastermind": "pegs: 2\nsymbols: 123\nrepeats: yes\nattempts: 5\nsecret: 12\nmoves:\n11\nhint\n12",
        "mines": "imported: avf\nplayer: A\nclicks: 9\nfield: *../.../..*\n"
        "moves:\nflag 1 1\nopen 1 3 @2\nchord 1 2\nrestart",
    }
    on_a_graph = "graph: A-B, B-C\nlocked: 2\ntarget: same\nboard: 100\nmoves:\nA"
    games = [*starts.items(), ("lights", on_a_graph)]
    return [f"fekr game 1\npuzzle: {name}\ndate: 2026-01-02\n{start}" for name, start in games]


def _replays(*forms: str) -> Callable[[], list[bytes]]:
    return lambda: [replays.WRITERS[form](replays.SAMPLE) for form in forms]


def _pictures() -> list[bytes]:
    board = lights_grid(["01", "11"], seed=1, side=12)
    return [saved(board, kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "PPM")]


def _answers() -> list[str]:
    answers: list[Any] = [
        lights.solve("001/110", all=True),
        lights.solve("100/000"),
        lights.solve("012/2_0", rules="1: 1 2\n2: 2 3 6", states=4, target="000/0_1"),
        lights.audit("001/110\n\n100/000"),
        lights.solve("10/000/00", rules="hex", locked=[4], target="same"),
        lights.solve("110", graph="A-B, B-C", target="same"),
        lights.solve("[.##.] (3) (1,3) (2)"),
        lights.audit("100/000\n\n001/000"),
        lights.quiet("2", rules="hex", states=4),
        mastermind.solve("11=1,0", pegs=2, colors=3),
        mastermind.solve("11=0,0/12=2,0", pegs=2, colors=3),
        mastermind.strategy("knuth", pegs=2, colors=2),
        mines.solve("121/???", mines=2),
        mines.solve("1?/??", mines=2),
        mines.hint("121/F??"),
        mines.walkthrough("*../.../..*", start="1,3"),
    ]
    return [json.dumps(answer.to_json()) for answer in answers]


TARGETS = {
    "boards": Target(board, _boards),
    "rules": Target(rules, _rules),
    "graphs": Target(graph, _graphs),
    "levels": Target(levels, _levels),
    "clues": Target(clues, _clues),
    "words": Target(words, _words),
    "fields": Target(read_fields, _fields),
    "positions": Target(read_position, _positions),
    "records": Target(record, _records),
    "avf": Target(replay, _replays("avf")),
    "rmv": Target(replay, _replays("rmv1", "rmv2")),
    "evf": Target(replay, _replays("evf1", "evf2", "evf3", "evf4")),
    "rawvf": Target(replay, _replays("rawvf")),
    "pictures": Target(pixels_of, _pictures),
    "check": Target(answer, _answers),
}
