"""Alignment of a text with its translation."""
