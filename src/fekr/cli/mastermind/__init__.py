"""`fekr mastermind`."""
