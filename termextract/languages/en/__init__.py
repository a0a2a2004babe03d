"""English."""

import re
from collections.abc import Sequence
from typing import override

import numpy as np

from termextract.errors import Message
from termextract.languages import lexicon
from termextract.languages.annotations import BoundaryMasks, DetectionSample, Vocabulary, count_by_paragraph
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY, Analyzer, Definition, TermhoodSpec
from termextract.languages.definition_patterns import DefinitionFinder
from termextract.languages.en import candidate_rules, scraps, word_keys
from termextract.languages.layout import LayoutRules
from termextract.languages.named_entities import NameFinder
from termextract.languages.phrases import Phrases
from termextract.text.arrays import shift_left
from termextract.text.hashing import hash_strings
from termextract.text.tokens import GLUED

_LEXICON_DIRECTORY = LANGUAGE_RESOURCE_DIRECTORY / "zh-en"
_MAX_FOREIGN_FRACTION = 0.2  # of a paragraph's words; running text in French or German has twice that


class English(Definition):
    subtag = "en"
    name = Message("English")
    delegate_subtags = ("zh",)
    source_tags = ("en",)
    target_tags = ("en", "en-US", "en-GB")
    default_target_tag = "zh-CN"
    lexicon_directory = _LEXICON_DIRECTORY
    termhood = TermhoodSpec(
        LANGUAGE_RESOURCE_DIRECTORY / "en" / "termhood",
        has_embeddings=True,
        min_likely_termhood=0.175,
        min_singleton_termhood=(0.275, 0.2),
        calibration=(1, 0),
    )

    @override
    def get_display_name(self, tag: str) -> Message:
        names = {"en-US": Message("English (United States)"), "en-GB": Message("English (United Kingdom)")}
        return names.get(tag, self.name)

    @override
    def create_name_finder(self, text: str, vocabulary: Vocabulary) -> NameFinder:
        from termextract.languages.en.named_entities import EnglishNameFinder

        return EnglishNameFinder(text, vocabulary)

    @override
    def create_definition_finder(self) -> DefinitionFinder:
        from termextract.languages.en.definition_patterns import EnglishDefinitionFinder

        return EnglishDefinitionFinder()

    @override
    def create_layout_rules(self, analyzer: Analyzer) -> LayoutRules:
        from termextract.languages.en.layout import EnglishLayoutRules

        return EnglishLayoutRules(analyzer)

    @override
    def compute_word_key(self, surface_form: str) -> str:
        return word_keys.compute_word_key(surface_form)

    @override
    def find_key_overrides(
        self, surface_forms: list[str], surface_index: np.ndarray, link: np.ndarray
    ) -> dict[int, str]:
        tokens = word_keys.find_upper_case_stop_words(surface_forms, surface_index, link)
        return {token: surface_forms[surface_index[token]].lower() + " " for token in tokens}

    @override
    def find_inflected(self, surface_forms: Sequence[str], keys: Sequence[str]) -> list[bool]:
        return list(map(word_keys.is_inflected, surface_forms, keys, strict=True))

    @override
    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        vocabulary.is_stop_token[candidate_rules.find_converted_stop_words(vocabulary)] = False

    @override
    def update_boundaries(self, masks: BoundaryMasks, vocabulary: Vocabulary) -> None:
        masks.is_detachable |= vocabulary.find_listed_words("detachable-endings")[
            vocabulary.tokens.word_index
        ]

    @override
    def find_scraps(
        self, vocabulary: Vocabulary, first: np.ndarray, length: np.ndarray, frequency: np.ndarray
    ) -> np.ndarray:
        return scraps.find_scraps(Phrases(vocabulary, first, length), frequency)

    @override
    def get_ending_pattern(self, term: str) -> str:
        return r"(?:e?s\b)?" if re.search(r"\W.*[a-z]{4}$", term) else ""

    @override
    def get_fallback_vector_keys(self, keys: list[str]) -> tuple[np.ndarray, np.ndarray]:
        return hash_strings(list(map(word_keys.get_ending_key, keys))), np.ones(len(keys), np.intp)

    @override
    def count_words(self, sample: DetectionSample) -> float:
        """Count the paragraphs with few words of other European languages, or with as many stop words."""
        tokens, stop_words = sample.tokens, word_keys.load_stop_words()
        is_foreign = lexicon.read_entries(_LEXICON_DIRECTORY, tokens.hashes)["flags"] & lexicon.FOREIGN > 0
        is_lower_case = np.array([form.islower() for form in tokens.surface_forms], bool)  # excludes names
        is_prefix = shift_left(tokens.link) == GLUED  # the non of non-return
        is_foreign_token = is_foreign[tokens.word_index] & is_lower_case[tokens.surface_index] & ~is_prefix
        is_stop = np.array([len(word) > 3 and word[:-1] in stop_words for word in tokens.words], bool)
        foreign_counts = count_by_paragraph(sample.paragraph_index, tokens.start[is_foreign_token])
        stop_counts = count_by_paragraph(sample.paragraph_index, tokens.start[is_stop[tokens.word_index]])
        is_english = foreign_counts < _MAX_FOREIGN_FRACTION * sample.latin_word_counts
        return float(sample.latin_word_counts[is_english | (foreign_counts <= stop_counts)].sum())


DEFINITION = English()
