"""The interface of a language pair. The base classes are the neutral defaults for any pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from termextract.errors import Message
from termextract.languages.base import Language
from termextract.text.hashing import find_sorted_indexes, hash_strings

type Span = tuple[int, int]


class WordClasses(NamedTuple):
    """Boolean masks over a vocabulary."""

    is_stop_word: np.ndarray
    is_prefix: np.ndarray
    is_suffix: np.ndarray
    is_optional_affix: np.ndarray  # a translation need not have a word for it


class WordRules:
    """What word alignment needs from one language. A `word` is a key of `Tokens.words`."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def is_ideographic(self, word: str) -> bool:
        """Return whether `word` is in a script without spaces. Every other key ends in a space."""
        return word[-1] != " "

    def stem_word(self, word: str) -> str:
        """Return the form under which `word` shares alignment statistics with its derivations."""
        return word

    def split_compounds(self, words: Sequence[str]) -> list[list[str]]:
        """Return the parts of each word that are aligned separately."""
        return [[word] for word in words]

    def estimate_word_sizes(self, lengths: np.ndarray, is_ideographic: np.ndarray) -> np.ndarray:
        """Return each word's size, where 1 is an average word of a language with spaces."""
        return np.ones(len(lengths))

    def classify_words(self, hashes: np.ndarray) -> WordClasses:
        stop_keys = self.language.compute_term_keys(sorted(self.language.stop_words))
        no_words = np.zeros(len(hashes), bool)
        return WordClasses(match_keys(hashes, stop_keys), no_words, no_words, no_words)

    def look_up_tags(self, hashes: np.ndarray) -> np.ndarray:
        """Return each word's part of speech as an index into `lexicon.TAGS`, where 0 is unknown."""
        return self.language.look_up_entries(hashes)["tag"]

    def find_inline_glosses(self, text: str) -> list[Span]:
        """Return the spans of an ideographic `text` that repeat a word in the other language."""
        return []

    def is_prose(self, text: str) -> bool:
        """Return whether `text` needs a translation, unlike a name or a code."""
        return text.count(" ") > 2

    def starts_with_article(self, text: str) -> bool:
        return False

    def remove_plural_suffix(self, text: str) -> str:
        return text

    def check_script(self, file_name: str, is_ideographic: bool) -> Message | None:
        """Return a notice if a file's translations cannot be in this language."""
        return None


class DictionaryPriors(NamedTuple):
    """One item for each pair of stems. The strengths of a repeated pair add up."""

    source_index: np.ndarray
    target_index: np.ndarray
    strength: np.ndarray  # from 0 to 1


class Dictionary:
    """A general bilingual dictionary, which guides alignment. The default is empty."""

    def look_up_priors(self, source_stems: Sequence[str], target_stems: Sequence[str]) -> DictionaryPriors:
        return DictionaryPriors(np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros(0))


class Bracket(NamedTuple):
    head_end: int  # the end of the preceding words, excluding spaces and closing quotes
    start: int  # of the content
    end: int


class Parenthetical(NamedTuple):
    """A bracket in a document."""

    path: str
    text: str
    bracket: Bracket

    def get_text(self, span: Span) -> str:
        return self.text[span[0] : span[1]]


class GlossPair(NamedTuple):
    """Two spans that a parenthetical declares to be equivalent."""

    parenthetical: Parenthetical
    first: Span
    second: Span
    confidence: float
    is_abbreviation: bool  # `second` abbreviates `first`
    is_translation: bool

    @property
    def first_text(self) -> str:
        return self.parenthetical.get_text(self.first)

    @property
    def second_text(self) -> str:
        return self.parenthetical.get_text(self.second)


class GlossRules(Protocol):
    """The rules for translations and abbreviations in brackets."""

    def find_brackets(self, text: str) -> list[Bracket]:
        """Return the brackets that may gloss the words before them."""

    def find_pairs(
        self, parentheticals: Sequence[Parenthetical], termhood: Mapping[str, float]
    ) -> list[GlossPair]:
        """Return the pairs, best first. `termhood`, by term key, helps to find where a term starts."""

    def orient_translation(self, pair: GlossPair) -> GlossPair | None:
        """Return `pair` with the target language second, or `None` if it is no translation into it."""


@dataclass(frozen=True, kw_only=True)
class LanguagePair:
    source: WordRules
    target: WordRules
    dictionary: Dictionary
    glosses: GlossRules


def match_keys(hashes: np.ndarray, keys: Sequence[str]) -> np.ndarray:
    """Return whether each of `hashes` is the hash of one of `keys`."""
    return find_sorted_indexes(np.sort(hash_strings(keys)), hashes) >= 0
