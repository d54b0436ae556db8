"""A position from a picture. The network names the marks, and the rules settle what it cannot."""
