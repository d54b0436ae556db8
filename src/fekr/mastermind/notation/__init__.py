"""Readers and writers for codes, replies and clues."""
