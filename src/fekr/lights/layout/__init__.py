"""Where a board's cells are: in squares, in hexagons or on a graph. Every drawing follows from this."""
