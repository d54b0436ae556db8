import re
from importlib import import_module
from pathlib import Path

import pytest

TABLE = (Path(__file__).parent.parent / "docs" / "limits.md").read_text(encoding="utf-8")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def spellings(limit):
    yield f"{limit:,}"
    if limit.bit_count() == 1:
        yield from (f"{limit >> 20} MiB", f"{limit >> 10} KiB")
        yield "2" + str(limit.bit_length() - 1).translate(SUPERSCRIPTS)


@pytest.mark.parametrize(
    ("area", "module"),
    [
        ("Any input", "core.text"),
        ("Any input", "reading.sources"),
        ("Lights Out", "lights.limits"),
        ("Mastermind", "mastermind.limits"),
        ("Minesweeper", "mines.limits"),
        ("Browser app", "web.limits"),
    ],
)
def test_the_manual_states_every_limit(area, module):
    rows = re.search(rf"\| \*\*{area}\*\*.*?(?=\| \*\*|\Z)", TABLE, re.DOTALL)[0]
    for name, limit in vars(import_module(f"fekr.{module}")).items():
        if name.startswith("MAX_") and not name.startswith("MAX_PRINTED"):
            assert any(re.search(rf"(?<![\d,]){text}(?!,?\d)", rows) for text in spellings(limit)), name


@pytest.mark.parametrize(
    "command",
    [
        "lights solve --size 9999999x9999999",
        "lights play --size 9999999x9999999",
        "lights census --size 9999999x9999999",
        "mines generate --size 9999999x9999999 --mines 3",
        "mastermind strategy --method optimal --pegs 12 --colors 9",
        "check -",
    ],
)
def test_input_past_a_limit_is_refused_with_the_limit(fekr, command):
    result = fekr(*command.split(), stdin="[" * 200_000)
    assert (result.code, result.out, "limit" in result.err) == (2, "", True)
