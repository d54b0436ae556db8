"""Replays of games played in other programs.

A format's module turns bytes into a `Recording`: a field, and what the mouse buttons did. `mouse` turns
those events into clicks, `screen` shows what each click did in the other program, and `playback` makes the
moves that do the same under Fekr's rules.
"""
