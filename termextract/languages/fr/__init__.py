"""French. A key is the singular, and an elided article or preposition is a token of its own."""

from typing import ClassVar, override

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition


class French(InflectedDefinition):
    subtag = "fr"
    name = Message("French")
    native_name = "Français"
    source_tags = ("fr",)
    target_tags = ("fr", "fr-CA")
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    has_leading_heads = True
    elided_words: ClassVar[dict[str, str]] = {
        word: word + "e"
        for word in ("l", "d", "j", "m", "n", "s", "t", "c", "qu", "jusqu", "lorsqu", "puisqu")
    }

    @override
    def get_display_name(self, tag: str) -> Message:
        return Message("French (Canada)") if tag == "fr-CA" else self.name

    @override
    def fold_spelling(self, word: str) -> str:
        return word.replace("œ", "oe")


DEFINITION = French()
