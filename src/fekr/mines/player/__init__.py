"""The one player: it chooses the guesses of `solve`, `hint`, review and `autoplay`."""
