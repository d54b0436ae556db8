"""Drills: the themes of mistakes, positions in disguise, and a course."""
