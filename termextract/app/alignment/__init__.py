"""Aligning documents with their translations, and correcting and saving the result."""
