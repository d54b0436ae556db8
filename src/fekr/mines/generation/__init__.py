"""Makes fields and pencil puzzles that need no guess."""
