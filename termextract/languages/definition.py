"""`Definition`: what a language package supplies. Every member has a default that suits any script."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

import numpy as np

from termextract.errors import Message
from termextract.languages.annotations import BoundaryMasks, DetectionSample, Vocabulary
from termextract.languages.definition_patterns import DefinitionFinder
from termextract.languages.layout import LayoutRules
from termextract.languages.named_entities import NameFinder
from termextract.languages.token_spans import ScriptGroup, TokenSpans, find_default_spans
from termextract.resources import RESOURCE_DIRECTORY, read_word_file
from termextract.text.characters import build_class_mask
from termextract.text.tokens import Tokens

LANGUAGE_RESOURCE_DIRECTORY = RESOURCE_DIRECTORY / "languages"

_SENTENCE_PATTERN = r"""\S.*?(?:[。！？]+[”’」』）]*|[.!?]+["'”’)\]]*(?=\s)|(?=[^\S\n]*$))"""


class WordList(StrEnum):
    """The word files that shared code reads from a language's resource directory. Each is optional."""

    STOP_WORDS = "stop-words"  # no term starts or ends with one
    LINKERS = "linkers"  # stop words that may occur inside a term
    ARTICLES = "articles"  # stop words that mark a noun phrase
    CUES_BEFORE = "cues-before"  # words that precede a term where it is defined
    CUES_AFTER = "cues-after"
    UNITS = "units"  # words that form a quantity with a number
    LABELS = "labels"  # words whose number is a cross-reference: Figure 3
    BOUND_WORDS = "bound-words"  # words that belong to the previous word: the vitro of in vitro
    SUFFIXES = "suffixes"  # suffixes that the tokenizer splits off


class TermhoodSpec(NamedTuple):
    """Where a termhood model is stored, and its inputs. Several languages can share one model."""

    directory: Path  # contains first.npy
    feature_groups: tuple[str, ...] | None = None  # the first-stage groups that it uses; None for all
    has_embeddings: bool = False  # if so, `directory` also contains second.npy, words.npy and vectors.npy
    is_multilingual: bool = False  # if so, it has the features of `termhood.multilingual`, and one stage
    min_likely_termhood: float = 0.05  # the default list has the candidates that reach it
    calibration: tuple[float, float] = (1.8, -1.3)  # the scale and offset of the networks' logit
    # For a candidate that occurs once, in a short job and in a long one; None for `min_likely_termhood`
    min_singleton_termhood: tuple[float, float] | None = None


class Analyzer(Protocol):
    """The methods of `Language` that layout rules use."""

    def tokenize(self, text: str) -> Tokens: ...

    def compute_word_key(self, surface_form: str) -> str: ...

    def look_up_entries(self, hashes: np.ndarray) -> np.ndarray: ...


@dataclass(frozen=True)
class Definition:
    """The rules of one language, for text in its own `scripts`. Instances are stateless.

    Text in another script goes to the language of `delegate_subtags` that has that script; no
    two of them may share a script. Any remaining text gets default tokens, and no candidate contains it.
    """

    subtag: ClassVar[str]
    name: ClassVar[Message]
    scripts: ClassVar[tuple[ScriptGroup, ...]] = (ScriptGroup.LATIN,)
    delegate_subtags: ClassVar[tuple[str, ...]] = ()
    # Increment it when tokens or term keys change: stored corpora and projects are then reindexed.
    analyzer_revision: ClassVar[int] = 1
    source_tags: ClassVar[tuple[str, ...]] = ()  # the variants that a job can be in
    target_tags: ClassVar[tuple[str, ...]] = ()  # the variants that are offered as target languages
    default_target_tag: ClassVar[str] = "en"
    has_spaced_words: ClassVar[bool] = True
    lexicon_directory: ClassVar[Path | None] = None  # contains lexicon.npy and lexicon-hashes.npy
    termhood: ClassVar[TermhoodSpec | None] = None  # a language that a job can be in must have one
    detection_weight: ClassVar[float] = 1  # multiplies `count_words` when languages are compared

    @property
    def resource_directory(self) -> Path:
        return LANGUAGE_RESOURCE_DIRECTORY / self.subtag

    def read_words(self, name: str) -> tuple[str, ...]:
        """Return the entries of the word file `name` in `resource_directory`, or none if it is absent."""
        return _read_optional_words(self.resource_directory / f"{name}.txt")

    # Display and file layout

    def get_display_name(self, tag: str) -> Message:
        """Return the translatable name of the variant `tag`."""
        return self.name

    def get_native_name(self, tag: str) -> str:
        """Return the name of the variant `tag` in that variant."""
        return str(self.name)

    def get_font_family(self, tag: str, platform: str) -> str | None:
        """Return the font that the variant `tag` needs on `sys.platform`, or `None` for the default font."""
        return None

    def create_layout_rules(self, analyzer: Analyzer) -> LayoutRules:
        return LayoutRules()

    # Tokens and keys

    def load_character_mappings(self) -> np.ndarray:
        """Return rows of (code point, replacement) that extend the language-neutral normalization."""
        return np.empty((0, 2), np.uint32)

    def find_token_spans(self, codes: np.ndarray, classes: np.ndarray, *, segment: bool) -> TokenSpans:
        """Return the tokens in `scripts`, given normalized code points and their character classes.

        Without `segment`, load no segmenter. A term must have the same key with and without it.
        """
        return find_default_spans(classes, self.scripts, segment=segment)

    def find_tagged_spans(
        self, codes: np.ndarray, classes: np.ndarray
    ) -> tuple[TokenSpans, np.ndarray] | None:
        """Return the unspaced tokens and their indexes in `lexicon.TAGS`, if a segmenter supplies both.

        They replace the unspaced tokens of `find_token_spans`.
        """
        return None

    def compute_word_keys(self, surface_forms: Sequence[str]) -> list[str]:
        """Return `compute_word_key` of each form. Override it for keys that come from a table."""
        return list(map(self.compute_word_key, surface_forms))

    def compute_word_key(self, surface_form: str) -> str:
        """Return the key that all forms of a word share, without the trailing space of spaced scripts."""
        return unicodedata.normalize("NFKC", surface_form).rstrip(".").lower()

    def find_key_overrides(
        self, surface_forms: list[str], surface_index: np.ndarray, link: np.ndarray
    ) -> dict[int, str]:
        """Return, by token index, the keys that depend on context, with any trailing space."""
        return {}

    def find_inflected(self, surface_forms: Sequence[str], keys: Sequence[str]) -> list[bool]:
        """Return whether each of `surface_forms` is inflected. A row prefers to show an uninflected form."""
        return [form.lower() != key.rstrip().lower() for form, key in zip(surface_forms, keys, strict=True)]

    def split_sentences(self, text: str) -> list[tuple[int, int]]:
        """Return the (start, end) of each sentence of `text`."""
        return [match.span() for match in re.finditer(_SENTENCE_PATTERN, text, re.MULTILINE)]

    # Candidates

    def annotate_vocabulary(self, vocabulary: Vocabulary) -> None:
        """Update the flags of `vocabulary` that word lists cannot express."""
        return

    def update_boundaries(self, masks: BoundaryMasks, vocabulary: Vocabulary) -> None:
        """Update `masks` with this language's rules on where a term may start and end."""
        return

    def find_scraps(
        self, vocabulary: Vocabulary, first: np.ndarray, length: np.ndarray, frequency: np.ndarray
    ) -> np.ndarray:
        """Return a mask of the n-grams of `length` tokens from `first` that have the form of a clause."""
        return np.zeros(len(first), bool)

    def find_marked_terms(self, text: str) -> dict[str, float]:
        """Return the terms whose extent `text` marks, such as titles, each with its minimum termhood."""
        return {}

    def is_valid_partial_match(self, prefix: str, parts: tuple[str, ...], suffix: str) -> bool:
        """Return whether a listed term occurs where it starts or ends inside an unspaced token.

        `parts` is the term, split at token boundaries; `prefix` and `suffix` complete its edge tokens.
        """
        return False

    def get_ending_pattern(self, term: str) -> str:
        """Return a pattern for the optional inflection of a lower-case `term` that is matched literally."""
        return ""

    # Names and definitions

    def create_name_finder(self, text: str, vocabulary: Vocabulary) -> NameFinder:
        return NameFinder(text, vocabulary)

    def create_definition_finder(self) -> DefinitionFinder:
        return DefinitionFinder()

    # Termhood

    def compute_features(
        self, vocabulary: Vocabulary, first: np.ndarray, length: np.ndarray
    ) -> dict[str, list[np.ndarray]]:
        """Return additional first-stage feature groups for the n-grams of `length` tokens from `first`."""
        return {}

    def get_fallback_vector_keys(self, keys: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """For word `keys` without an embedding: return the key hashes to average, and their count a word."""
        return np.zeros(len(keys), np.uint64), np.ones(len(keys), np.intp)

    # Detection and collation

    def count_words(self, sample: DetectionSample) -> float:
        """Return an estimate of the words of `sample` in this language. Only Chinese and English have one."""
        return 0

    def detect_variant(self, text: str) -> str:
        """Return the tag of the variant that `text` is written in."""
        return self.subtag

    def update_collation_weights(self, weights: np.ndarray) -> None:
        """Update `weights`, which has the sort weight of each code point of the Basic Multilingual Plane."""
        return


@cache
def _read_optional_words(path: Path) -> tuple[str, ...]:
    return tuple(read_word_file(str(path))) if path.exists() else ()


@cache
def build_owner_table(definitions: tuple[Definition, ...]) -> np.ndarray:
    """Return, by character class, the index of the first of `definitions` that has its script, or -1."""
    owners = np.full(128, -1, np.int8)
    for index, definition in enumerate(definitions):
        for script in definition.scripts:
            owners[build_class_mask(script.value) & (owners < 0)] = index
    return owners
