"""Readers of files that hold segments with their translations."""
