"""Whole strategies: a guess for every position that can arise, as a tree."""
