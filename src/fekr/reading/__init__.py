"""Turns files and pasted text into lines, grids and JSON. It knows no puzzle."""
