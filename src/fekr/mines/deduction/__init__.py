"""Finds the easiest deduction, and explains it as a person would."""
