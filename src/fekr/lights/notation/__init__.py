"""Readers of boards, rule tables, graphs, moves and level files. `positions` combines their results."""
