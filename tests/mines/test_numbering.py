import numpy as np
import pytest
from scipy.ndimage import convolve

from fekr import mines
from fekr.core.errors import InputError, LimitError


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (16, 30), (700, 900), (3, 300_000)])
@pytest.mark.parametrize("density", [0.0, 0.3, 1.0])
def test_numbers_agree_with_scipy(shape, density):
    field = np.random.default_rng(1).random(shape) < density
    ring = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]
    assert (mines.number(field) == convolve(field.astype(np.uint8), ring, mode="constant")).all()


def test_lists_views_and_empty_arrays_are_numbered():
    assert mines.number([[1, 0], [0, 0]]).tolist() == [[0, 1], [1, 1]]
    assert mines.number(np.eye(4, dtype=bool)[::2, ::-1].T).tolist() == [[1, 1], [1, 0], [2, 2], [0, 1]]
    assert mines.number(np.zeros((0, 3), bool)).shape == (0, 3)


@pytest.mark.parametrize("wrong", [[], [True], [[2]], [[0.5]], [[1], [1, 0]], None, [["*"]]])
def test_what_is_no_array_of_booleans_is_refused(wrong):
    with pytest.raises(InputError, match="two-dimensional"):
        mines.number(wrong)


@pytest.mark.parametrize("field", [["*.", ".."], ("* ", "  "), "*./..", b"*0\n00", mines.read_field("*./..")])
def test_a_field_is_numbered_like_its_array(field):
    assert mines.number(field).tolist() == [[0, 1], [1, 1]]


def test_a_huge_array_is_refused_before_anything_is_allocated():
    with pytest.raises(LimitError):
        mines.number(np.broadcast_to(False, (10**6, 10**6)))


@pytest.mark.parametrize(
    ("text", "numbered"),
    [
        ("000*0\n0**00\n0*00*\n00000\n", "123*1\n2**32\n2*32*\n11111\n"),
        ("1 2\n*.\n2 1\n.\n.\n0 0\n", "Field #1:\n*1\n\nField #2:\n0\n0\n"),
        ("2 2\n0 *\n0 0\n0 0\n", "Field #1:\n1*\n11\n"),
        ("    \n    \n*   \n", "    \n11  \n*1  \n"),
        ('[\n  " * ",\n  "   ",\n  "   "\n]\n', "1*1\n111\n   \n"),
        ('[" * ", "   ", "*  "]', "1*1\n221\n*1 \n"),
        ("field = [' * ', '   ',\n  '*  ']\n", "1*1\n221\n*1 \n"),
        ('[" ", "*", " "]', "1\n*\n1\n"),
        ("+---+\n| * |\n|   |\n+---+\n", "1*1\n111\n"),
        ("┌───┐\n│   │\n│*  │\n└───┘\n", "11 \n*1 \n"),
        ('["+---+", "| * |", "|   |", "+---+"]', "1*1\n111\n"),
        ('" ","*"\n" "," "\n', "1*\n11\n"),
        ('[[" ", "*"], [" ", " "]]', "1*\n11\n"),
        (",,\n,*,\n", "111\n1*1\n"),
    ],
)
def test_the_command_keeps_the_dialect(fekr, text, numbered):
    assert fekr("mines", "number", "-", stdin=text) == (0, numbered, "")
