"""Readers and writers of fields, positions and moves."""
