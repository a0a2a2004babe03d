"""Italian. A key is the singular, and an elided article or preposition is a token of its own."""

from typing import ClassVar

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition


class Italian(InflectedDefinition):
    subtag = "it"
    name = Message("Italian")
    native_name = "Italiano"
    source_tags = ("it",)
    target_tags = ("it",)
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    has_leading_heads = True
    elided_words: ClassVar[dict[str, str]] = {
        **{
            word: word + "a"
            for word in ("l", "dell", "all", "dall", "nell", "sull", "un", "quest", "quell", "senz")
        },
        **{word: word + "i" for word in ("d", "c", "s")},
    }


DEFINITION = Italian()
