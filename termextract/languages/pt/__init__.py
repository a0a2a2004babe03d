"""Portuguese. A key is the singular."""

from typing import override

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition


class Portuguese(InflectedDefinition):
    subtag = "pt"
    name = Message("Portuguese")
    native_name = "Português"
    source_tags = ("pt",)
    target_tags = ("pt-BR", "pt-PT")
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    has_leading_heads = True

    @override
    def get_display_name(self, tag: str) -> Message:
        names = {"pt-BR": Message("Portuguese (Brazil)"), "pt-PT": Message("Portuguese (Portugal)")}
        return names.get(tag, self.name)


DEFINITION = Portuguese()
