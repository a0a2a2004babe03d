"""Chinese. Traditional characters are normalized to Simplified, so both variants have the same keys."""

from typing import override

import numpy as np

from termextract.errors import Message
from termextract.languages.annotations import BoundaryMasks, DetectionSample, Vocabulary
from termextract.languages.definition import Analyzer, Definition, TermhoodSpec
from termextract.languages.definition_patterns import DefinitionFinder
from termextract.languages.layout import LayoutRules
from termextract.languages.named_entities import NameFinder
from termextract.languages.phrases import Phrases
from termextract.languages.token_spans import ScriptGroup, TokenSpans, find_default_spans
from termextract.languages.zh import (
    candidate_rules,
    marked_terms,
    names,
    partial_matches,
    scraps,
    segmentation,
    tables,
)
from termextract.text.characters import encode_code_points
from termextract.text.hashing import get_string_lengths, hash_substrings

_MAX_OTHER_SCRIPT_RATIO = 0.2  # to a paragraph's Han words; Japanese has more kana than that
_FIRST_HAN_WEIGHT = 0x4E00


class Chinese(Definition):
    subtag = "zh"
    name = Message("Chinese")
    scripts = (ScriptGroup.HAN,)
    delegate_subtags = ("en",)
    source_tags = ("zh-Hans", "zh-Hant")
    target_tags = ("zh-CN", "zh-TW", "zh-HK")
    has_spaced_words = False
    lexicon_directory = tables.LEXICON_DIRECTORY
    termhood = TermhoodSpec(
        tables.DIRECTORY / "termhood",
        has_embeddings=True,
        min_likely_termhood=0.2,
        min_singleton_termhood=(0.35, 0.3),
        calibration=(1, 0),
    )
    detection_weight = 3  # Chinese texts quote much English, but not the reverse

    @override
    def get_display_name(self, tag: str) -> Message:
        return names.get_display_name(tag)

    @override
    def get_native_name(self, tag: str) -> str:
        return "繁體中文" if names.is_traditional(tag) else "简体中文"

    @override
    def get_font_family(self, tag: str, platform: str) -> str:
        return names.get_font_family(tag, platform)

    @override
    def create_name_finder(self, text: str, vocabulary: Vocabulary) -> NameFinder:
        from termextract.languages.zh.named_entities import ChineseNameFinder

        return ChineseNameFinder(text, vocabulary)

    @override
    def create_definition_finder(self) -> DefinitionFinder:
        from termextract.languages.zh.definition_patterns import ChineseDefinitionFinder

        return ChineseDefinitionFinder()

    @override
    def create_layout_rules(self, analyzer: Analyzer) -> LayoutRules:
        from termextract.languages.zh.layout import ChineseLayoutRules

        return ChineseLayoutRules(analyzer)

    @override
    def load_character_mappings(self) -> np.ndarray:
        return tables.load_character_tables().mappings

    @override
    def find_token_spans(self, codes: np.ndarray, classes: np.ndarray, *, segment: bool) -> TokenSpans:
        if segment:
            return segmentation.segment_han(codes, classes)
        return find_default_spans(classes, self.scripts, segment=False)

    @override
    def compute_word_key(self, surface_form: str) -> str:
        return surface_form.translate(tables.load_variant_characters())

    @override
    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        candidate_rules.annotate_vocabulary(vocabulary)

    @override
    def update_boundaries(self, masks: BoundaryMasks, vocabulary: Vocabulary) -> None:
        candidate_rules.update_boundaries(masks, vocabulary)

    @override
    def find_scraps(
        self, vocabulary: Vocabulary, first: np.ndarray, length: np.ndarray, frequency: np.ndarray
    ) -> np.ndarray:
        return scraps.find_scraps(Phrases(vocabulary, first, length), frequency)

    @override
    def find_marked_terms(self, text: str) -> dict[str, float]:
        return marked_terms.find_marked_terms(text)

    @override
    def is_valid_partial_match(self, prefix: str, parts: tuple[str, ...], suffix: str) -> bool:
        return partial_matches.is_valid_partial_match(prefix, parts, suffix)

    @override
    def get_fallback_vector_keys(self, keys: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """A Han word gets the mean of its characters, with the last counted twice; any other word, zeros."""
        expanded = [" " if key[-1] == " " else key + key[-1] for key in keys]
        codes = encode_code_points("".join(expanded))
        return hash_substrings(codes, np.ones(len(codes), np.intp)), get_string_lengths(expanded)

    @override
    def count_words(self, sample: DetectionSample) -> float:
        is_chinese = sample.other_word_counts < _MAX_OTHER_SCRIPT_RATIO * sample.han_word_counts
        return float(sample.han_word_counts[is_chinese].sum())

    @override
    def detect_variant(self, text: str) -> str:
        marks = tables.load_character_tables().variant_marks.take(encode_code_points(text), mode="clip")
        return "zh-Hant" if marks.sum() < 0 else "zh-Hans"

    @override
    def update_collation_weights(self, weights: np.ndarray) -> None:
        codes = encode_code_points("".join(self.read_words("pinyin-order")))
        weights[codes] = _FIRST_HAN_WEIGHT + np.arange(len(codes))


DEFINITION = Chinese()
