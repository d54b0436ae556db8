"""Compiled loops for parity classes with billions of choices, of which only the lightest are kept.

The Walsh-Hadamard transform (see `walsh`) runs on one block of choices at a time, so that it stays in cache.
A choice's low bits pick a SIMD lane, the next bits a row of the block, and the rest the block.

Example: the 79x79 board has 2³² choices in each class. They are scanned in 2¹⁵ blocks of 1,024 rows by 128
lanes, and about the lightest 2²⁴ are kept.
"""

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.compiling.kernels import bit_count, kernel, lean
from fekr.core.messages import msg
from fekr.lights.board import Digits
from fekr.lights.search.class_tables import Choices, ParityClass, Tail, byte_tables

Words = NDArray[np.uint64]
Sums = NDArray[np.int16]

TAIL_LENGTH = 2**24

_LANE_BITS, _ROW_BITS = 7, 10
_LANES, _ROWS = 1 << _LANE_BITS, 1 << _ROW_BITS
_BLOCK_BITS = _LANE_BITS + _ROW_BITS
_BLOCKS_A_CALL = 32
_TILE = 64
"""How many images `_nearest` keeps in cache, to compare with each image of the longer list."""
_VECTOR_BITS = 512


def light_tail(parity_class: ParityClass, start: Digits, budget: Budget) -> Tail:
    """About the `TAIL_LENGTH` lightest choices of a class, in one pass over them all.

    Whenever more are kept than the blocks scanned so far have a right to, the ceiling is lowered and the
    heavier ones are dropped. It never rises, so no choice under the last ceiling has been missed.
    """
    signatures = parity_class.signatures
    lane_flips = np.bitwise_count(signatures[:, None] & np.arange(_LANES)) & 1
    signs = 1 - 2 * (lane_flips ^ start[parity_class.cells, None]).astype(np.int16)
    longest = 3 * TAIL_LENGTH // 2
    room = longest + (_BLOCKS_A_CALL << _BLOCK_BITS)
    choices, weights = np.empty(room, np.int64), np.empty(room, np.int16)
    # In random order the first blocks are a fair sample, so the ceiling is soon about right.
    blocks = np.random.default_rng(0).permutation(1 << max(0, parity_class.rank - _BLOCK_BITS))
    ceiling, kept, scanned = len(signs), 0, 0
    while len(batch := blocks[scanned : scanned + _BLOCKS_A_CALL]):
        budget.require(len(batch) << _BLOCK_BITS >> 2)
        budget.report(msg("Comparing solutions"), scanned, len(blocks))
        kept += _scan(signs, signatures, batch, ceiling, choices[kept:], weights[kept:])
        scanned += len(batch)
        if kept > longest * scanned // len(blocks):
            share = TAIL_LENGTH * scanned // len(blocks)
            ceiling = int(np.partition(weights[:kept], share)[share]) - 1
            light = np.flatnonzero(weights[:kept] <= ceiling)
            kept = len(light)
            choices[:kept], weights[:kept] = choices[light], weights[light]
    # A class of low rank fills only part of its one block, and the rest repeats it.
    real = choices[:kept] < 1 << parity_class.rank
    return Tail(weights[:kept][real], choices[:kept][real], ceiling)


class BitCounter:
    """Does the job of `LookUp` where the other colour's tables are too large to keep.

    Each choice maps to its pattern's bits on the other colour, with `start` folded into the first map. The
    weight of a pair there is then the Hamming distance between their two images.
    """

    pairs_a_batch = 2**22

    def __init__(self, start: Digits, first: ParityClass, second: ParityClass) -> None:
        other_cells = np.delete(np.arange(len(start)), np.concatenate([first.cells, second.cells]))
        self._maps = [byte_tables(_packed(each.patterns[:, other_cells])) for each in (first, second)]
        self._maps[0][0] ^= _packed(start[None, other_cells])

    def lightest(self, firsts: Choices, seconds: Choices, budget: Budget) -> tuple[int, int, int]:
        budget.require(10_000 + len(firsts) * len(seconds) * self._maps[0].shape[2] // 8)
        if len(firsts) <= len(seconds):
            return _nearest(self._maps[0], firsts, self._maps[1], seconds)
        weight, b, a = _nearest(self._maps[1], seconds, self._maps[0], firsts)
        return weight, a, b


def _packed(rows: Digits) -> Words:
    padded = np.pad(rows, ((0, 0), (0, -rows.shape[1] % _VECTOR_BITS)))
    return np.ascontiguousarray(np.packbits(padded, axis=1)).view(np.uint64)


@kernel
def _scan(
    signs: Sums, signatures: Choices, blocks: Choices, ceiling: int, choices: Choices, weights: Sums
) -> int:
    """Write out the choices in these blocks that weigh at most `ceiling`, and say how many they are.

    `signs[cell, lane]` is -1 if the cell is pressed once the lane's patterns are added, and else 1.

    Example: three cells start as 110, and one pattern covers them all. The signs add up to -1 in lane 0 and
    to 1 in lane 1. So choice 0 weighs (3 + 1) / 2 = 2, and choice 1, which gives 001, weighs (3 - 1) / 2 = 1.
    """
    table = np.empty((_ROWS, _LANES), np.int16)
    least_sum = np.int16(len(signs) - 2 * ceiling)
    found = 0
    for block in blocks:
        _add_up_signs(table, signs, signatures, block)
        _transform_rows(table)
        # Now an entry is its choice's count of unpressed cells, less its count of pressed ones.
        for row in range(_ROWS):
            has_light_choice = False  # Few rows do, and this loop with no branch is vectorised.
            for lane in range(_LANES):
                has_light_choice |= table[row, lane] >= least_sum
            if has_light_choice:
                for lane in range(_LANES):
                    if table[row, lane] >= least_sum:
                        choices[found] = block << _BLOCK_BITS | row << _LANE_BITS | lane
                        weights[found] = (len(signs) - table[row, lane]) >> 1
                        found += 1
    return found


@lean
def _add_up_signs(table: Sums, signs: Sums, signatures: Choices, block: int) -> None:
    """The transform's input. Each cell adds its signs to the row of its signature, flipped by the block."""
    table[:] = 0
    for cell in range(len(signs)):
        row = table[signatures[cell] >> _LANE_BITS & _ROWS - 1]
        sign = np.int16(1 - 2 * (bit_count(signatures[cell] >> _BLOCK_BITS & block) & 1))
        for lane in range(_LANES):
            row[lane] += sign * signs[cell, lane]


@lean
def _transform_rows(table: Sums) -> None:
    """The transform down each lane, by radix-4 butterflies, which halve the passes over the table."""
    for bit in range(0, _ROW_BITS, 2):
        gap = 1 << bit
        for begin in range(0, _ROWS, 4 * gap):
            for row in range(begin, begin + gap):
                a, b, c, d = table[row], table[row + gap], table[row + 2 * gap], table[row + 3 * gap]
                for lane in range(_LANES):
                    # Without the casts, these are worked out in 64 bits, a quarter as many at a time.
                    p, q = np.int16(a[lane] + b[lane]), np.int16(a[lane] - b[lane])
                    r, s = np.int16(c[lane] + d[lane]), np.int16(c[lane] - d[lane])
                    a[lane], b[lane], c[lane], d[lane] = p + r, q + s, p - r, q - s


@kernel
def _nearest(few_map: Words, few: Choices, many_map: Words, many: Choices) -> tuple[int, int, int]:
    """The least Hamming distance between the images of two choices, and those choices.

    Example: if `few` map to 0011 and 1100, and `many` to 0111, the first pair wins with the distance 1.
    """
    words = few_map.shape[2]
    tile, image = np.empty((_TILE, words), np.uint64), np.empty(words, np.uint64)
    best = (64 * words + 1, few[0], many[0])
    for begin in range(0, len(few), _TILE):
        filled = min(_TILE, len(few) - begin)
        for index in range(filled):
            _write_image(tile[index], few_map, few[begin + index])
        for choice in many:
            _write_image(image, many_map, choice)
            for index in range(filled):
                distance = np.int64(0)
                for word in range(words):
                    distance += np.int64(bit_count(tile[index, word] ^ image[word]))
                if distance < best[0]:
                    best = (int(distance), few[begin + index], choice)
    return best


@lean
def _write_image(image: Words, tables: Words, choice: int) -> None:
    image[:] = 0
    for byte in range(len(tables)):
        value = choice >> 8 * byte & 255
        for word in range(len(image)):
            image[word] ^= tables[byte, value, word]
