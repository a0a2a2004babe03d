"""The window that checks a translation."""
