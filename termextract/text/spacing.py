"""Per-character classification of scripts by whether they separate words with spaces."""

_FIRST_CJK_CHARACTER = "\u2e80"


def is_unspaced(character: str) -> bool:
    """Return whether `character` is in or above the CJK blocks, where a word can start at any character."""
    return character >= _FIRST_CJK_CHARACTER
