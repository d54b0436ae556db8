"""Five-letter English words from SCOWL, under the licence in `COPYRIGHT.txt`, made by `tools/english.py`."""

from pathlib import Path

BUNDLED = COMMON, EVERY = "english", "english-all"
"""The names of the two lists of secrets. Under either, every word is a legal guess."""


def english_words(name: str) -> tuple[list[str], list[str]]:
    """The secrets of a list, and the other legal guesses."""
    common, others = (
        Path(__file__).with_name(f"{part}.txt").read_text().split() for part in ("common", "others")
    )
    return (common, others) if name == COMMON else (sorted(common + others), [])
