"""Writes SVG and HTML: pictures, charts, and the cards of a notebook."""
