"""Counts the layouts of mines that fit a position, which gives each cell's chance."""
