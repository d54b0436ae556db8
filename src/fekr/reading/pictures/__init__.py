"""Screenshots into grids of tiles. It knows no puzzle, and no program by name.

1. `opening` turns a file or an array into pixels.
2. `finding` proposes grids, after any `straightening`. Most are `lined`: they have `pitches` and a `fitting`
   by the picture's `edges`, and then an `extent`. Others are only `spaced`.
3. A `Sighting` cuts one into `tiles`, and groups those that look alike. `glyphs` reads the `marks` on them.
4. The puzzle gives the tiles their meaning, and `searching` takes the first grid that looks enough like it.

| Word | Meaning |
|---|---|
| pitch | The distance from one cell to the next, in pixels |
| ruler, lattice | Evenly spaced cells along one axis, and along both |
| level, upright | Horizontal and vertical lines |
| face | What lies inside a cell's borders |
| tile, thumb | A cell resampled to 32 by 32 pixels, and a thumbnail of it |
| look | A cluster of tiles that are all but identical, and are read once for all |
| sighting | One candidate for the grid, with its tiles |
"""
