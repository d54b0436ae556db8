"""`fekr mines`."""
