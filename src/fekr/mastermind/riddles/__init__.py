"""Padlock riddles: making them, and solving them as a person would."""
