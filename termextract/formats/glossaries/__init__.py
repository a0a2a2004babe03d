"""Word lists, glossaries, termbases and translation memories: one reader for all their layouts."""

from termextract.formats.glossaries.concepts import ConceptList, read_concepts
from termextract.formats.glossaries.files import LIST_EXTENSIONS
from termextract.formats.glossaries.lists import Translations, read_terms, read_translations

__all__ = [
    "LIST_EXTENSIONS",
    "ConceptList",
    "Translations",
    "read_concepts",
    "read_terms",
    "read_translations",
]
