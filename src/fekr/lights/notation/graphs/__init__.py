"""Reads a graph. `forms` tells which form it is in, and the other modules each read one."""
