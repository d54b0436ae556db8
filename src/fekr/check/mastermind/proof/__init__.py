"""Proves a least total. `search` is the definition, `bounds` and `symmetry` are all that it skips by."""
