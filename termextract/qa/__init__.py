"""Checking a translation: missing, forbidden and inconsistent terms."""
