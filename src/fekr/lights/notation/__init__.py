"""Readers of boards, rule tables, graphs, moves and level files. `assembly` combines their results."""
