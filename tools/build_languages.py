"""Rebuild the tables of the languages other than Chinese and English: `build_languages [SUBTAG...]`.

Sources: wordfreq (frequencies), stopwordsiso (stop words), simplemma (German, French, Spanish, Italian and
Dutch lemmas), spacy-lookups-data (Portuguese lemmas) and pymorphy3 (Russian).
THIRD-PARTY.md has their licences.
"""

import sys

from termextract.languages.multilingual import InflectedDefinition, MultilingualDefinition
from termextract.languages.registry import get_language, list_primary_subtags
from tools.language_tables import analyses, frequencies, stop_words, suffixes

_MAX_WORD_COUNT = 200_000


def main() -> None:
    for language in map(get_language, sys.argv[1:] or list_primary_subtags()):
        definition = language.definition
        if isinstance(definition, InflectedDefinition):
            words = dict(analyses.iter_analyses(language.tag, _MAX_WORD_COUNT))
            stop_words.write_stop_words(definition.resource_directory, language.tag, words)
            suffixes.write_suffix_table(definition.resource_directory, words)
        if language.tag == "ja":
            frequencies.write_short_spellings()
        if isinstance(definition, MultilingualDefinition):
            frequencies.write_lexicon(language)
    if not sys.argv[1:]:
        frequencies.write_identification_tables()


if __name__ == "__main__":
    main()
