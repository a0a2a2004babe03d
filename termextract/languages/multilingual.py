"""The base classes of the languages that share one termhood model."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import ClassVar, override

import numpy as np

from termextract.languages import suffix_table
from termextract.languages.annotations import BoundaryMasks, Vocabulary
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY, Definition, TermhoodSpec, WordList
from termextract.languages.lexicon import ADJECTIVE, NOUN, TAGS, VERB
from termextract.languages.tagging import TaggedTokens, has_tag
from termextract.languages.token_spans import IS_UNSPACED_CLASS, ScriptGroup, TokenSpans
from termextract.resources import read_word_file
from termextract.text.arrays import shift_left, shift_right
from termextract.text.characters import NAME_DOT, decode_code_points
from termextract.text.tokens import BREAK, GLUED, Tokens

DIRECTORY = LANGUAGE_RESOURCE_DIRECTORY / "multilingual"

_FEATURE_GROUPS = (  # `MultilingualFeatureExtractor` adds its own
    *(
        "dispersion",
        "case and number",
        "neighbors",
        "frames",
        "entropy",
        "edge words",
        "general language",
        "form",
    ),
)
_SENTENCE_END_PATTERN = r"""[。！？]+[”’」』）]*|(?:[.!?…]+(?:\s?»|["'”“’«)\]])*)(?=\s)|\n|$"""


class MultilingualDefinition(Definition):
    """A language whose word lists include those in `DIRECTORY`: units, and words of quoted English."""

    native_name: ClassVar[str]
    termhood = TermhoodSpec(
        DIRECTORY, _FEATURE_GROUPS, is_multilingual=True, min_likely_termhood=0.008, calibration=(2.5, -0.6)
    )
    has_leading_heads: ClassVar[bool] = False  # a noun precedes its modifiers: pompe à chaleur
    has_capitalized_nouns: ClassVar[bool] = False
    has_dotted_ordinals: ClassVar[bool] = False  # as in German: am 3. Mai

    @override
    def read_words(self, name: str) -> tuple[str, ...]:
        return super().read_words(name) + _read_shared_words(name)

    @override
    def get_native_name(self, tag: str) -> str:
        return self.native_name

    def tag_tokens(self, tokens: Tokens) -> np.ndarray:
        """Return the index in `lexicon.TAGS` of each token's part of speech."""
        return tokens.tags if isinstance(tokens, TaggedTokens) else np.zeros(len(tokens), np.uint8)

    @override
    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        vocabulary.takes_number &= vocabulary.has_inner_capital  # ISO 9001, but not Abbildung 3
        vocabulary.entry["tag"] = self.tag_tokens(vocabulary.tokens)[vocabulary.sample_token]

    @override
    def split_sentences(self, text: str) -> list[tuple[int, int]]:
        abbreviations, spans, start = set(self.read_words("abbreviations")), [], 0
        for match in re.finditer(_SENTENCE_END_PATTERN, text):
            if match[0] == "." and not re.match(r"[^\S\n]*(?:\n|$)", text[match.end() : match.end() + 20]):
                word = re.split(r"[^\w.]", text[max(match.start() - 12, 0) : match.start()])[-1]
                is_initial = len(word) == 1 and word.isalpha() and word.upper() != word.lower()
                is_ordinal = self.has_dotted_ordinals and word.isdigit() and len(word) < 3
                continues = text[match.end() : match.end() + 4].lstrip()[:1].islower()
                if is_initial or is_ordinal or continues or word.lower() in abbreviations:
                    continue
            sentence = text[start : match.end()]
            if stripped := sentence.strip():
                first = start + len(sentence) - len(sentence.lstrip())
                spans.append((first, first + len(stripped)))
            start = match.end()
        return spans


class InflectedDefinition(MultilingualDefinition):
    """A spaced language whose keys and parts of speech come from a suffix table."""

    elided_words: ClassVar[dict[str, str]] = {}  # the key of each word that ends in an apostrophe

    @override
    def find_token_spans(self, codes: np.ndarray, classes: np.ndarray, *, segment: bool) -> TokenSpans:
        spans = super().find_token_spans(codes, classes, segment=segment)
        if not self.elided_words:
            return spans
        pattern = rf"(?i)'(?=\w)(?:{'|'.join(rf"(?<=\b{word}')" for word in self.elided_words)})"
        cuts = np.array([match.end() for match in re.finditer(pattern, decode_code_points(codes))], np.intp)
        start, end = np.sort(spans.start), np.sort(spans.end)
        cuts = cuts[start.searchsorted(cuts - 1) > end.searchsorted(cuts, "right")]  # inside a token
        return TokenSpans.from_offsets(np.sort(np.append(start, cuts)), np.sort(np.append(end, cuts)))

    @override
    def compute_word_keys(self, surface_forms: Sequence[str]) -> list[str]:
        return self._analyze_words(surface_forms)[0]

    @override
    def tag_tokens(self, tokens: Tokens) -> np.ndarray:
        return self._analyze_words(tokens.surface_forms)[1][tokens.surface_index]

    @override
    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        super().annotate_vocabulary(vocabulary)
        tags = vocabulary.entry["tag"]
        # These flags let a sentence-initial capital be shown in lower case.
        flags = ADJECTIVE * has_tag(tags, "adjective", "participle") + VERB * has_tag(tags, "verb")
        if not self.has_capitalized_nouns:
            flags += NOUN * has_tag(tags, "noun", "verbal noun")
        vocabulary.entry["flags"] = flags * (vocabulary.entry["zipf"] > 0)

    def fold_spelling(self, word: str) -> str:
        """Return the lower-case base form `word` in the spelling that its variants share."""
        return word

    def _analyze_words(self, surface_forms: Sequence[str]) -> tuple[list[str], np.ndarray]:
        """Return the key and the tag of each of `surface_forms`."""
        stop_words = _get_stop_words(self)
        forms = [
            (form if form.isascii() else unicodedata.normalize("NFKC", form).replace("\u0301", "")).rstrip(
                "."
            )
            for form in surface_forms
        ]
        words = [form.lower().removesuffix("'s") or "'s" for form in forms]
        keys, tags = suffix_table.analyze_words(
            self.resource_directory,
            [
                suffix_table.reverse_word(word, self.has_capitalized_nouns and form[:1].isupper())
                for word, form in zip(words, forms, strict=True)
            ],
        )
        for index, (form, word) in enumerate(zip(forms, words, strict=True)):
            if word in stop_words or word.endswith("'"):
                keys[index], tags[index] = (
                    self.elided_words.get(word[:-1], word) if word.endswith("'") else word,
                    0,
                )
            elif len(form) > 2 and form[-1] == "s" and form[:-1].isupper():  # LEDs
                keys[index], tags[index] = word[:-1], TAGS.index("technical")
            elif len(word) < 3 or not word.isalpha() or (len(word) == 3 and form.isupper()):
                keys[index], tags[index] = word, 0
        return list(map(self.fold_spelling, keys)), tags


class SegmentedDefinition(MultilingualDefinition):
    """A language whose segmenter finds words and parts of speech. Its keys ignore spaces."""

    scripts = (ScriptGroup.HAN, ScriptGroup.OTHER_UNSPACED, ScriptGroup.LATIN)
    detection_weight = 3  # their texts quote much English, but not the reverse
    fonts: ClassVar[dict[str, str]]  # by `sys.platform`; "linux" is the default

    @override
    def get_font_family(self, tag: str, platform: str) -> str:
        return self.fonts.get(platform, self.fonts["linux"])

    @override
    def find_token_spans(self, codes: np.ndarray, classes: np.ndarray, *, segment: bool) -> TokenSpans:
        """Return each unspaced run as one token; `find_tagged_spans` segments them."""
        edges = np.flatnonzero(np.diff(IS_UNSPACED_CLASS[classes], prepend=False, append=False))
        latin = Definition().find_token_spans(codes, classes, segment=segment)
        return TokenSpans.concatenate([latin, TokenSpans.from_offsets(edges[::2], edges[1::2])])

    @override
    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        super().annotate_vocabulary(vocabulary)
        tokens, tags = vocabulary.tokens, self.tag_tokens(vocabulary.tokens)
        is_unspaced = vocabulary.is_unspaced[tokens.word_index]
        is_function_word = has_tag(tags, "verb", "adverb", "pronoun", "conjunction", "particle")
        vocabulary.is_stop_token = vocabulary.is_stop[tokens.word_index] | is_function_word
        number_counts = np.bincount(tokens.word_index[has_tag(tags, "number")], minlength=len(tokens.words))
        vocabulary.is_numeral = 2 * number_counts > vocabulary.frequency
        # A middle dot separates list items, except between katakana words: 入力・出力, データ・ベース.
        is_katakana = np.array(["ァ" <= word[0] <= "ー" for word in tokens.words], bool)[tokens.word_index]
        is_list_item = (tokens.link == GLUED) & (tokens.character_classes[tokens.start - 1] == NAME_DOT)
        is_list_item &= is_unspaced & ~(is_katakana & shift_right(is_katakana))
        tokens.link[is_list_item], vocabulary.is_glued[is_list_item] = BREAK, False

    @override
    def update_boundaries(self, masks: BoundaryMasks, vocabulary: Vocabulary) -> None:
        tokens, tags = vocabulary.tokens, self.tag_tokens(vocabulary.tokens)
        masks.is_dependent |= has_tag(tags, "bound", "measure") & (tokens.link != BREAK)
        masks.is_leading_number |= shift_left(
            has_tag(tags, "noun", "bound") & (tokens.link != BREAK)
        )  # 2進数


@cache
def _read_shared_words(name: str) -> tuple[str, ...]:
    path = DIRECTORY / f"{name}.txt"
    return tuple(read_word_file(str(path))) if path.exists() else ()


@cache
def _get_stop_words(definition: Definition) -> frozenset[str]:
    return frozenset(definition.read_words(WordList.STOP_WORDS))
