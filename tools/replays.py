"""Makes replay files for the tests and the fuzzer, since real ones hold players' names."""

import struct
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from fekr.mines.rules import Field

BEGAN = 1_700_000_000
"""14 November 2023, 22:13:20 UTC."""

_GESTURES = {"open": "lc lr", "flag": "rc rr", "chord": "lc rc lr rr", "middle": "mc mr"}
_CODES = {name: code for code, name in enumerate("mv lc lr rc rr mc mr pf cc l r m".split(), start=1)}  # noqa: SIM905
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


class Event(NamedTuple):
    name: str
    milliseconds: int
    x: int
    y: int


class Tape(NamedTuple):
    rows: Sequence[str]
    events: Sequence[Event]
    ending: str = "won"
    player: bytes = b"Ada"
    question_marks: bool = False
    mode: int = 0

    @property
    def mines(self) -> list[tuple[int, int]]:
        return Field(tuple(self.rows)).cells("*")

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def milliseconds(self) -> int:
        return self.events[-1].milliseconds


def tape(field: str, script: str, **details: object) -> Tape:
    """A script is like `open 1 1, lc+rc+lr+rr 2 3`, counting from 1. Each step takes half a second."""
    events = []
    for number, step in enumerate(script.split(",")):
        gesture, row, column = step.split()
        names = _GESTURES.get(gesture, gesture).replace("+", " ").split()
        events += [Event(name, 500 * number, 16 * int(column) - 8, 16 * int(row) - 8) for name in names]
    return Tape(field.split("/"), events)._replace(**details)


def avf(tape: Tape) -> bytes:
    (rows, columns), mines = tape.size, tape.mines
    numbers = Field(tuple(tape.rows)).numbers
    # ms-toollib finds the country after as many bytes as this sum has digits.
    total = sum(
        (10 if at == "*" else int(at) + 1) * x * (y + 1)
        for y, row in enumerate(numbers)
        for x, at in enumerate(row)
    )
    summary = f"[3|W{columns}H{rows}M{len(mines)}|14.11.2023.22:13:20:0000|14.22:13:30:0000|B1T"
    events = b"".join(
        bytes(
            [_AVF_CODES[name], x >> 8, second & 255, x & 255, time % 1000 // 10, y >> 8, second >> 8, y & 255]
        )
        for name, time, x, y in tape.events
        for second in [time // 1000 + 1]
    )
    return b"".join(
        [
            struct.pack(">5sBBBH", b"4\x01\x02\x03\x04", 6, columns - 1, rows - 1, len(mines)),
            bytes(index + 1 for mine in mines for index in mine),
            b"\x07" * (len(str(total)) + 8) + (b"\x11=" if tape.question_marks else b"\x7f="),
            f"{summary}{tape.milliseconds / 1000 + 1:.2f}]\x04\x05\x06".encode(),
            events + bytes(8),
            b"cs=" + b"x" * 16 + b"\rRealTime: 1.00\rSkin: 3.1\r" + tape.player,
            b"\rMinesweeper Arbiter 0.52.3.",
        ]
    )


def rmv(tape: Tape, version: int) -> bytes:
    def cells(listed: Sequence[tuple[int, int]]) -> bytes:
        return len(listed).to_bytes(2) + bytes(index for cell in listed for index in reversed(cell))

    left, top, scale = (12, 56, 1) if version == 1 else (0, 0, 2)
    mouse = [event for event in tape.events if event.name != "pf"]
    events = b"".join(
        struct.pack(">B3sxhh", _CODES[name], time.to_bytes(3), scale * x + left, scale * y + top)
        + b"\x09\0\0"
        for name, time, x, y in mouse[mouse[0].name == "lc" :]  # The first press is never recorded.
    )
    events += b"\0\0\0\0\0" if version == 1 else b"\x1c\0\0"
    events += bytes([{"lost": 15, "won": 16, "playing": 17}[tape.ending]]) + tape.milliseconds.to_bytes(3)
    sections = [
        *([b"\n#\n"] if version == 1 else []),
        b"Test",
        b"\0\1" + bytes([len(tape.player)]) + tape.player,
        struct.pack(">IBB", BEGAN, *reversed(tape.size)) + cells(tape.mines),
        cells([(y // 16, x // 16) for name, _, x, y in tape.events if name == "pf"]),
        bytes([tape.question_marks, 0, tape.mode, 3]) + (b"" if version == 1 else bytes([1, 0, 16 * scale])),
        *([] if version == 1 else [b"\0\1\3key\1v"]),
    ]
    events += bytes(5)
    sizes = b"".join(len(section).to_bytes(2) for section in sections) + struct.pack(">IH", len(events), 2)
    start = b"*rmv\0\1" if version == 1 else b"*rmv\0\2\1\5"
    rest = sizes + b"".join(sections) + events + b"cs"
    return start + (len(start) + 4 + len(rest)).to_bytes(4) + rest


def evf(tape: Tape, version: int) -> bytes:
    start = bytes([version, 0x80 * (tape.ending == "won"), 0][: 3 if version >= 3 else 2])
    start += struct.pack(">BBHBHH", *tape.size, len(tape.mines), 16, tape.mode, 1)
    bits = "".join(tape.rows).replace(".", "0").replace("*", "1")
    field = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    names = "元".encode() + b"\0" + tape.player + b"\0\0\0"
    if version < 4:
        names += b"%d\0" % (BEGAN * 10**6) * 2 + (b"XX\0device\0" if version >= 2 else b"XX\0")
        events = b"".join(
            struct.pack(">B3sHH", _CODES[name], time.to_bytes(3), x, y) for name, time, x, y in tape.events
        )
        end = b"\0" + b"c" * 32 if version == 3 else b"\xff"
        return start + tape.milliseconds.to_bytes(3) + names + field + events + end
    events = b""
    for before, (name, time, x, y) in zip([Event("", 0, 0, 0), *tape.events], tape.events, strict=False):
        events += struct.pack(">BH", 255, time - before.milliseconds) if time > before.milliseconds else b""
        events += struct.pack(">BBhh", _CODES[name], 0, x - before.x, y - before.y)
    times = struct.pack(">I2sQQ", tape.milliseconds, b"XX", BEGAN * 10**6, BEGAN * 10**6)
    return start + times + names + b"\0\1d" + field + b"\0\1metric\0" + events + b"\0\0\2cs"


def rawvf(tape: Tape) -> bytes:
    lines = [
        f"Timestamp: 14.11.2023.22:13:20:0000\nWidth: {tape.size[1]}\nHeight: {tape.size[0]}",
        f"Mines: {len(tape.mines)}\nMarks: {'On' if tape.question_marks else 'Off'}\nMode: Classic\nBoard:",
        *(row.replace(".", "0") for row in tape.rows),
        "Events:",
        *(
            f"{time / 1000:.3f} {name} {x // 16 + 1} {y // 16 + 1} ({x} {y})"
            for name, time, x, y in tape.events
        ),
    ]
    return b"RawVF_Version: Rev6\nPlayer: " + tape.player + "\n".join(["", *lines, ""]).encode()


WRITERS = {
    "avf": avf,
    **{f"rmv{version}": partial(rmv, version=version) for version in (1, 2)},
    **{f"evf{version}": partial(evf, version=version) for version in range(5)},
    "rawvf": rawvf,
}

SAMPLE = tape(
    "*..../...../..*../....*",
    "open 1 2, mv 2 2, flag 1 1, open 1 1, chord 1 2, flag 3 3, middle 2 2, open 4 4, chord 3 2",
)
