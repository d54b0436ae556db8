"""Tools for a level designer: count the boards of a size, make new ones, and audit a file of them."""
