"""Readers of boards, rule tables, moves, level files and Flip IDs. `positions` combines their results."""
