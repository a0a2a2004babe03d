"""Translations for terms: from glossaries, from glosses in brackets, and by word alignment."""
