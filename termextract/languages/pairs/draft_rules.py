"""What the composition of drafts needs from a language pair. The base class serves any pair."""

import re
from collections.abc import Sequence

from termextract.languages.base import Language
from termextract.model.terms import Category

type Translation = tuple[int, str]  # the cost, in tenths of the negative log probability, and the text

UNSPACED_CHARACTERS = "\u0e00-\u0eff\u1780-\u17ff\u2e80-\ua4cf\uf900-\ufaff\U00020000-\U0003ffff"

_UNIT = f"[^ {UNSPACED_CHARACTERS}]+ *|[^ ] *"
_SPACE_BESIDE_UNSPACED = f" (?=[{UNSPACED_CHARACTERS}])|(?<=[{UNSPACED_CHARACTERS}]) "
_HEAD_INITIAL_SUBTAGS = frozenset(
    ["ar", "ca", "es", "fa", "fr", "gl", "he", "id", "it", "ms", "pt", "ro", "th", "vi"]
)


class DraftRules:
    """Keys are term keys of the source language. A head is the main word of a term; others are modifiers."""

    dictionary_name = ""

    def __init__(self, source: Language, target: Language) -> None:
        self.source, self.target = source, target
        self.is_order_reversed = (source.primary_subtag in _HEAD_INITIAL_SUBTAGS) != (
            target.primary_subtag in _HEAD_INITIAL_SUBTAGS
        )

    def look_up(self, key: str, is_head: bool) -> Sequence[Translation]:
        """Return the general dictionary's translations of `key`, best first."""
        return ()

    def get_copy_cost(self, word: str) -> int | None:
        """Return the cost of leaving the spaced `word` untranslated, or `None` if it needs a translation."""
        return 0 if word.isupper() or not word.isalpha() else None

    def split_inverted(self, text: str) -> tuple[str, str] | None:
        """Return (modifier, head) if a preposition puts the head first in the key or translation `text`."""
        return None

    def stem_translation(self, text: str) -> str:
        """Return a form that the inflections and derivations of `text` share."""
        return text.casefold().replace(" ", "").replace("-", "")

    def remove_title_case(self, key: str, text: str) -> str:
        """Return `text`, a part of a translation that translates `key`, with common words in lower case."""
        return text

    def remove_affixes(self, text: str) -> list[str]:
        """Return the translation `text` without each affix that changes its meaning."""
        return []

    def format_draft(self, text: str) -> str:
        """Return the final form of `text`, whose parts are separated by spaces."""
        return re.sub(_SPACE_BESIDE_UNSPACED, "", " ".join(text.split()))

    def transliterate(self, key: str, category: Category) -> tuple[str, str] | None:
        """Return the romanized start of a name, and the key of the rest, which needs a translation."""
        return None

    def list_completions(self, prefix: str) -> Sequence[str]:
        """Return general words of the target language that start with `prefix`, most frequent first."""
        return ()


def split_units(text: str) -> list[str]:
    """Return the spaced words and unspaced characters of `text`, each with its trailing spaces."""
    return re.findall(_UNIT, text)
