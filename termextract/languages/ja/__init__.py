"""Japanese, segmented by Sudachi. Kanji keep their form in keys."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import count, takewhile
from typing import Any, ClassVar, override

import numpy as np

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.lexicon import TAGS
from termextract.languages.multilingual import SegmentedDefinition
from termextract.languages.tagging import Morphemes, SegmenterInput, import_extra
from termextract.languages.token_spans import TokenSpans

# The first entry whose fields all occur in a Sudachi part of speech gives its tag.
_TAG_BY_FIELDS = {
    ("名詞", "数詞"): "number",
    ("名詞", "固有名詞"): "name",
    ("名詞", "副詞可能"): "time",
    ("名詞", "助数詞可能"): "position",
    ("名詞", "サ変可能"): "verbal noun",
    ("名詞", "形状詞可能"): "idiom",
    ("名詞", "助動詞語幹"): "particle",
    ("名詞",): "noun",
    ("記号",): "technical",
    ("接頭辞",): "preposition",
    ("接尾辞", "助数詞"): "measure",
    ("接尾辞", "副詞可能"): "measure",
    ("接尾辞", "名詞的"): "bound",
    ("接尾辞", "形状詞的"): "bound",
    ("形状詞", "助動詞語幹"): "particle",
    ("形状詞",): "adjective",
    ("動詞", "一般", "連用形-一般"): "participle",
    ("動詞",): "verb",
    ("形容詞",): "verb",
    ("代名詞",): "pronoun",
    ("連体詞",): "pronoun",
    ("副詞",): "adverb",
    ("接続詞",): "conjunction",
    (): "particle",
}

SHORT_SPELLINGS = "short-spellings"  # the word list of loanwords whose final ー is optional: サーバ
SHORT_SPELLING_LENGTHS = range(3, 11)


class Japanese(SegmentedDefinition):
    subtag = "ja"
    name = Message("Japanese")
    native_name = "日本語"
    source_tags = ("ja",)
    target_tags = ("ja",)
    has_spaced_words = False
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag
    fonts: ClassVar[dict[str, str]] = {
        "win32": "Yu Gothic UI",
        "darwin": "Hiragino Sans",
        "linux": "Noto Sans CJK JP",
    }

    @override
    def compute_word_key(self, surface_form: str) -> str:
        """Drop the optional ー of each loanword, so that a compound has one key however it is segmented."""
        key = super().compute_word_key(surface_form)
        return re.sub("ー", _fold_long_vowel_mark, key) if "ー" in key else key

    @override
    def find_inflected(self, surface_forms: Sequence[str], keys: Sequence[str]) -> list[bool]:
        """Only half-width and full-width variants count, so a row shows the job's usual spelling."""
        return [not unicodedata.is_normalized("NFKC", form) for form in surface_forms]

    @override
    def find_tagged_spans(self, codes: np.ndarray, classes: np.ndarray) -> tuple[TokenSpans, np.ndarray]:
        dictionary, tag_by_id = _load_dictionary()
        tokenizer, source = dictionary.tokenizer(fields={"pos"}), SegmenterInput(codes, classes)
        starts: list[int] = []
        ids: list[int] = []
        for offset, text in source.iter_chunks():
            for morpheme in tokenizer.tokenize(text):
                starts.append(offset + morpheme.begin())
                ids.append(morpheme.part_of_speech_id())
        start, tags = np.array(starts, np.intp), tag_by_id[ids]
        # A verb stem is a noun inside a compound (読み込み時間), but not before an auxiliary.
        is_stem = tags == TAGS.index("participle")
        is_nominal = np.isin(
            tags, [TAGS.index(name) for name in ("noun", "verbal noun", "bound", "position")]
        )
        precedes_case_particle = np.isin(
            np.roll(source.codes[start.clip(max=len(source.codes) - 1)], -1), [*map(ord, "のをが")]
        )
        tags[is_stem & ~np.roll(is_nominal, -1) & ~precedes_case_particle] = TAGS.index("verb")
        is_inside = start < len(source.codes)
        return source.create_spans(Morphemes(start[is_inside], tags[is_inside]))

    @override
    def update_collation_weights(self, weights: np.ndarray) -> None:
        """Sort katakana together with hiragana."""
        weights[ord("ァ") : ord("ヶ") + 1] = weights[ord("ぁ") : ord("ゖ") + 1]


def _fold_long_vowel_mark(match: re.Match[str]) -> str:
    end, spellings = match.start(), _load_short_spellings()
    stems = (match.string[max(end - length, 0) : end] for length in SHORT_SPELLING_LENGTHS)
    return match[0] if spellings.isdisjoint(stems) else ""


@cache
def _load_short_spellings() -> frozenset[str]:
    return frozenset(DEFINITION.read_words(SHORT_SPELLINGS))


@cache
def _load_dictionary() -> tuple[Any, np.ndarray]:
    """Return Sudachi's dictionary, and the index in `TAGS` of each of its part-of-speech ids."""
    import_extra("sudachidict_small", Japanese.name, "ja")
    dictionary = import_extra("sudachipy", Japanese.name, "ja").Dictionary(dict="small")
    names = [
        next(name for fields, name in _TAG_BY_FIELDS.items() if part_of_speech.issuperset(fields))
        for part_of_speech in map(set, takewhile(bool, map(dictionary.pos_of, count())))
    ]
    return dictionary, np.array(list(map(TAGS.index, names)), np.uint8)


DEFINITION = Japanese()
