"""The parts that sentences are made of: clues and replies, facts, and the terms of a word game."""
