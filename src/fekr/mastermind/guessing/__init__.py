"""Chooses the next guess in one position: from the opening book, by exact search, or by estimate."""
