"""`Language`: the interface through which other packages get all language-specific behavior."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from termextract.errors import Message
from termextract.languages import boundaries, collation, lexicon
from termextract.languages.annotations import Vocabulary
from termextract.languages.definition import Definition, WordList, build_owner_table
from termextract.languages.encodings import LEGACY_ENCODINGS
from termextract.languages.layout import LayoutRules
from termextract.languages.locale_names import LANGUAGE_NAMES
from termextract.languages.locales import get_primary_subtag
from termextract.languages.token_spans import IS_UNSPACED_CLASS
from termextract.languages.tokenizer import get_tokenizer
from termextract.languages.vocabulary import assign_owners, build_vocabulary
from termextract.progress import Run
from termextract.text.tokens import Tokens

_SHARED_ANALYZER_REVISION = 1  # increment it when shared code changes tokens or term keys


@dataclass(frozen=True)
class Language:
    """A stateless, picklable value. Get one from `registry.get_language`."""

    tag: str  # as requested, such as zh-TW
    definitions: tuple[Definition, ...] = field(repr=False)  # its own, then those of its delegates

    @property
    def definition(self) -> Definition:
        return self.definitions[0]

    @property
    def primary_subtag(self) -> str:
        return get_primary_subtag(self.tag)

    @property
    def is_generic(self) -> bool:
        """Whether `tag` has no language package."""
        return self.definition.subtag != self.primary_subtag

    @property
    def display_name(self) -> Message:
        """The translatable name of the variant, such as Chinese (Simplified)."""
        return Message(self.name) if self.is_generic else self.definition.get_display_name(self.tag)

    @property
    def name(self) -> str:
        """The name in English; the tag if it is unknown."""
        return (
            LANGUAGE_NAMES.get(self.primary_subtag, self.tag)
            if self.is_generic
            else str(self.definition.name)
        )

    @property
    def native_name(self) -> str:
        return self.tag if self.is_generic else self.definition.get_native_name(self.tag)

    @property
    def legacy_encodings(self) -> tuple[str, ...]:
        """The codecs other than Unicode that files in this language use; empty if they are unknown."""
        return LEGACY_ENCODINGS.get(self.primary_subtag, ())

    @property
    def layout_rules(self) -> LayoutRules:
        return self.definition.create_layout_rules(self)

    @property
    def analyzer_id(self) -> str:
        """Tokens and term keys are comparable only if `analyzer_id` and `analyzer_version` are equal."""
        return "-".join(sorted((definition.subtag for definition in self.definitions), reverse=True))

    @property
    def analyzer_version(self) -> int:
        return _SHARED_ANALYZER_REVISION + sum(
            definition.analyzer_revision for definition in self.definitions
        )

    @property
    def source_tags(self) -> tuple[str, ...]:
        return self.definition.source_tags

    @property
    def target_tags(self) -> tuple[str, ...]:
        return self.definition.target_tags

    @property
    def default_target_tag(self) -> str:
        return self.definition.default_target_tag

    @property
    def has_spaced_words(self) -> bool:
        return self.definition.has_spaced_words

    @property
    def stop_words(self) -> frozenset[str]:
        return self.get_words(WordList.STOP_WORDS)

    @property
    def segmented_classes(self) -> np.ndarray:
        """A mask over character classes: the unspaced scripts of this language and its delegates."""
        return IS_UNSPACED_CLASS & (build_owner_table(self.definitions) >= 0)

    def get_font_family(self, platform: str) -> str | None:
        """Return the font that this language needs on `sys.platform`, or `None` for the default font."""
        return self.definition.get_font_family(self.tag, platform)

    def get_words(self, word_list: WordList) -> frozenset[str]:
        """Return the entries of `word_list` for this language and its delegates."""
        return _collect_words(self.definitions, word_list)

    def normalize(self, text: str) -> str:
        """Return `text` with equivalent characters unified. Length and case are preserved."""
        return get_tokenizer(self.definitions).normalize(text)

    def tokenize(self, text: str, run: Run | None = None, *, segment: bool = True) -> Tokens:
        """Without `segment`, no segmenter is loaded and a run of unspaced text may be one token."""
        return get_tokenizer(self.definitions).tokenize(text, run, segment=segment)

    def compute_term_keys(self, terms: Sequence[str]) -> list[str]:
        """Return for each term the key that all its surface forms share; empty if it has no word.

        Punctuation is ignored, but symbols are part of the key, as in 5% and A*.
        """
        return get_tokenizer(self.definitions).compute_term_keys(terms)

    def compute_word_key(self, surface_form: str) -> str:
        """Return the key of one word, without the trailing space of spaced scripts."""
        return get_tokenizer(self.definitions).compute_token_keys([surface_form])[0].removesuffix(" ")

    def look_up_entries(self, hashes: np.ndarray) -> np.ndarray:
        """Return a `lexicon.ENTRY` for each key hash; all zeros if the key is unknown."""
        directories = dict.fromkeys(definition.lexicon_directory for definition in self.definitions)
        return lexicon.read_first_entries([path for path in directories if path], hashes)

    def split_sentences(self, text: str) -> list[tuple[int, int]]:
        """Return the (start, end) of each sentence. A line break always ends one."""
        return self.definition.split_sentences(text)

    def compute_collation_ranks(self, texts: Sequence[str]) -> np.ndarray:
        """Return the index of each text in dictionary order."""
        return collation.compute_collation_ranks(texts, self.definitions)

    def build_vocabulary(self, tokens: Tokens) -> Vocabulary:
        return build_vocabulary(tokens, self.definitions, self.look_up_entries(tokens.hashes))

    def find_term_boundaries(self, vocabulary: Vocabulary) -> tuple[np.ndarray, np.ndarray]:
        """Return token masks of where a term may start, and where it may end."""
        return boundaries.find_term_boundaries(vocabulary, self.definitions)

    def assign_owners(self, vocabulary: Vocabulary, first: np.ndarray, last: np.ndarray) -> np.ndarray:
        """Return the index in `definitions` of the language that scores each n-gram (`first`, `last`)."""
        return assign_owners(vocabulary, self.definitions, first, last)

    def is_valid_partial_match(self, prefix: str, parts: tuple[str, ...], suffix: str) -> bool:
        """See `Definition.is_valid_partial_match`."""
        return any(
            definition.is_valid_partial_match(prefix, parts, suffix) for definition in self.definitions
        )

    def get_ending_pattern(self, term: str) -> str:
        """See `Definition.get_ending_pattern`."""
        return "".join(definition.get_ending_pattern(term) for definition in self.definitions)


@cache
def _collect_words(definitions: tuple[Definition, ...], word_list: WordList) -> frozenset[str]:
    return frozenset(word for definition in definitions for word in definition.read_words(word_list))
