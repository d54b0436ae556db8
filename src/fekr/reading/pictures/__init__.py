"""Screenshots into grids of tiles. It knows no puzzle, and no program by name.

1. `opening` turns a file or an array into pixels.
2. `finding` proposes grids: `pitches` from the picture's `edges`, `fitting` to its lines, and their `extent`.
3. A `Sighting` cuts one into `tiles`, and groups those that look alike. `glyphs` names what is drawn on them.
4. The puzzle gives the tiles their meaning, and says how much they look like its own.
"""
