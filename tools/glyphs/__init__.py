"""Draws tiles in made-up styles, and trains the network that reads them."""
