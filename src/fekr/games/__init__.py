"""A game in progress, its record, its store and its review, written once for every puzzle."""
