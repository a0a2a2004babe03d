"""Reconstruction of paragraphs from hard-wrapped lines."""
