"""German. A key is the lemma, and a capitalized form takes its reading as a noun."""

import re
from collections.abc import Sequence
from typing import override

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition

# These match the last letters of a key, a space, and the ending that a form adds to it.
_ADJECTIVE_BASE_PATTERN, _NOUN_BASE_PATTERN = ".* (?:e[rs]?)?", ".* |(?:al|iv) e"


class German(InflectedDefinition):
    subtag = "de"
    name = Message("German")
    native_name = "Deutsch"
    source_tags = ("de",)
    target_tags = ("de",)
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    has_capitalized_nouns = True
    has_dotted_ordinals = True

    @override
    def fold_spelling(self, word: str) -> str:
        """Unify Swiss and upper-case spellings with ß, except where they name another word."""
        return word if word == "buße" else word.replace("ß", "ss")

    @override
    def find_inflected(self, surface_forms: Sequence[str], keys: Sequence[str]) -> list[bool]:
        """An adjective with the ending -e, -er or -es can be nominative, as can a noun such as Diagonale."""
        return [
            not re.fullmatch(
                _ADJECTIVE_BASE_PATTERN if form.islower() else _NOUN_BASE_PATTERN,
                f"{key[-3:]}{form.casefold().removeprefix(key[:-1])}",
            )
            for form, key in zip(surface_forms, keys, strict=True)
        ]


DEFINITION = German()
