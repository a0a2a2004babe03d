"""The window that aligns a document with its translation."""
