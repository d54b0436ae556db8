"""Parity classes with billions of choices: only the lightest are kept, and the loops are compiled."""

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.compiled import bit_count, inlined, kernel
from fekr.core.messages import msg
from fekr.lights.board import Digits
from fekr.lights.search.class_tables import Choices, ParityClass, Tail, byte_tables

Words = NDArray[np.uint64]
Sums = NDArray[np.int16]

TAIL_LENGTH = 2**24
LARGEST_CLASS = 2**15 - 1
"""Cells, so that their signs add up within 16 bits."""

# A block of choices is a table whose rows are transformed while its lanes run side by side in the processor.
_LANE_BITS, _ROW_BITS = 6, 10
_LANES, _ROWS = 1 << _LANE_BITS, 1 << _ROW_BITS
_BLOCK_BITS = _LANE_BITS + _ROW_BITS
_BLOCKS_A_CALL = 64
_TILE = 64
_WORD_ALIGNMENT = 8


def light_tail(parity_class: ParityClass, start: Digits, budget: Budget) -> Tail:
    """Scan every choice, and lower the ceiling whenever more than `TAIL_LENGTH` lie under it."""
    signatures, cell_count = parity_class.signatures, len(parity_class.cells)
    lane_flips = np.bitwise_count(signatures[:, None] & np.arange(_LANES)) & 1
    signs = 1 - 2 * (lane_flips ^ start[parity_class.cells, None]).astype(np.int16)
    room = 2 * TAIL_LENGTH + (_BLOCKS_A_CALL << _BLOCK_BITS)
    choices, weights = np.empty(room, np.int64), np.empty(room, np.int16)
    blocks = 1 << max(0, parity_class.rank - _BLOCK_BITS)
    ceiling, kept = cell_count, 0
    for first in range(0, blocks, _BLOCKS_A_CALL):
        last = min(blocks, first + _BLOCKS_A_CALL)
        budget.require((last - first) << _BLOCK_BITS >> 1)
        budget.report(msg("Comparing solutions"), first, blocks)
        kept += _scan(signs, signatures, first, last, ceiling, choices[kept:], weights[kept:])
        if kept > 2 * TAIL_LENGTH:
            ceiling, kept = _keep_lightest(choices, weights, kept)
    # A class of low rank fills only part of its one block, and the rest repeats it.
    real = choices[:kept] < 1 << parity_class.rank
    return Tail(weights[:kept][real], choices[:kept][real], ceiling)


def _keep_lightest(choices: Choices, weights: Sums, count: int) -> tuple[int, int]:
    """Move the lightest to the front, and give their ceiling and their number."""
    up_to = np.bincount(weights[:count]).cumsum()
    ceiling = int(np.searchsorted(up_to, TAIL_LENGTH, side="right")) - 1
    light = np.flatnonzero(weights[:count] <= ceiling)
    choices[: len(light)], weights[: len(light)] = choices[light], weights[light]
    return ceiling, len(light)


class BitCounter:
    """Weighs the other colour by counting its bits."""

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
    padded = np.pad(rows, ((0, 0), (0, -rows.shape[1] % (64 * _WORD_ALIGNMENT))))
    return np.ascontiguousarray(np.packbits(padded, axis=1)).view(np.uint64)


@kernel
def _scan(
    signs: Sums, signatures: Choices, first: int, last: int, ceiling: int, choices: Choices, weights: Sums
) -> int:
    """Write out the choices in these blocks that weigh at most `ceiling`, and say how many they are."""
    table = np.empty((_ROWS, _LANES), np.int16)
    least_sum = np.int16(len(signs) - 2 * ceiling)
    found = 0
    for block in range(first, last):
        _add_up_signs(table, signs, signatures, block)
        _transform_rows(table)
        # Now an entry is its choice's count of unpressed cells, less its count of pressed ones.
        for row in range(_ROWS):
            if _any_reaches(table, row, least_sum):
                for lane in range(_LANES):
                    if table[row, lane] >= least_sum:
                        choices[found] = block << _BLOCK_BITS | row << _LANE_BITS | lane
                        weights[found] = (len(signs) - table[row, lane]) >> 1
                        found += 1
    return found


@inlined
def _add_up_signs(table: Sums, signs: Sums, signatures: Choices, block: int) -> None:
    table[:] = 0
    for cell in range(len(signs)):
        row = signatures[cell] >> _LANE_BITS & _ROWS - 1
        sign = np.int16(1 - 2 * (bit_count(signatures[cell] >> _BLOCK_BITS & block) & 1))
        for lane in range(_LANES):
            table[row, lane] += sign * signs[cell, lane]


@inlined
def _transform_rows(table: Sums) -> None:
    entries = table.reshape(-1)
    for bit in range(_LANE_BITS, _BLOCK_BITS):
        gap = 1 << bit
        for begin in range(0, len(entries), 2 * gap):
            low, high = entries[begin : begin + gap], entries[begin + gap : begin + 2 * gap]
            for index in range(gap):
                low[index], high[index] = low[index] + high[index], low[index] - high[index]


@inlined
def _any_reaches(table: Sums, row: int, least: np.int16) -> bool:
    reaches = False
    for lane in range(_LANES):
        reaches |= table[row, lane] >= least
    return reaches


@kernel
def _nearest(few_map: Words, few: Choices, many_map: Words, many: Choices) -> tuple[int, int, int]:
    """The two choices whose images differ in the fewest bits, after that number."""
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
                distance = 0
                for word in range(words):
                    distance += np.int64(bit_count(tile[index, word] ^ image[word]))
                if distance < best[0]:
                    best = (distance, few[begin + index], choice)
    return best


@inlined
def _write_image(image: Words, tables: Words, choice: int) -> None:
    image[:] = 0
    for byte in range(len(tables)):
        value = choice >> 8 * byte & 255
        for word in range(len(image)):
            image[word] ^= tables[byte, value, word]
