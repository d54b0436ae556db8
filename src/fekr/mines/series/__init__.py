"""Autoplay: measures a strategy on a seeded series of fields."""
