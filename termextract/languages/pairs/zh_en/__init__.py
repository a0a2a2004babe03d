"""The dictionary, word rules and gloss rules for Chinese and English, in either direction."""
