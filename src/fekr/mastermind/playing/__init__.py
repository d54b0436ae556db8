"""Around a game's state: its variant, its sentences, a maker's hint, and games from elsewhere."""
