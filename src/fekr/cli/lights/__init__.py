"""`fekr lights`."""
