"""Word rules for alignment. Either language's segments can contain words of the other."""

import re
from collections.abc import Sequence
from typing import override

import numpy as np

from termextract.errors import Message
from termextract.languages import lexicon
from termextract.languages.definition import WordList
from termextract.languages.pairs.base import Span, WordClasses, WordRules, match_keys
from termextract.languages.pairs.zh_en import dictionary
from termextract.languages.pairs.zh_en.brackets import has_han
from termextract.text.hashing import hash_strings

# These are not stop words here: a translation without its negation has the opposite meaning.
_NEGATION_WORDS = "no not never without cannot 不能 不得 不要 不会 无法 没有 尚未 勿 请勿"
_PREFIXES = "非不无未可反超半亚准副多单双自抗防预再子"
_OPTIONAL_AFFIXES = "化性器者式子型度量值符"  # English expresses these by derivation, or not at all
_INLINE_GLOSS = (  # the English in 隔膜（separator） or list（串列）
    r"(?<=[㐀-鿿]) ?[(（][A-Za-z][-A-Za-z ,，]+[)）]"
    r"|(?<![-A-Za-z ]) ?[A-Za-z][-A-Za-z ]{2,40}(?=[(（][㐀-鿿]{2,10}[)）])"
)


class EnglishWordRules(WordRules):
    @override
    def stem_word(self, word: str) -> str:
        return dictionary.stem_word(word)

    @override
    def split_compounds(self, words: Sequence[str]) -> list[list[str]]:
        """Split long Chinese words into parts that correspond to single English words."""
        stop_words = self.language.stop_words
        compounds = [
            word for word in words if len(word) > 2 and dictionary.is_han(word) and word not in stop_words
        ]
        bigrams = list({word[index : index + 2] for word in compounds for index in range(len(word) - 1)})
        entries = self.language.look_up_entries(hash_strings(bigrams))
        log_frequencies = dict(zip(bigrams, entries["dictionary"].tolist(), strict=True))
        parts = {word: _split_compound(word, log_frequencies) for word in compounds}
        return [parts.get(word) or [word] for word in words]

    @override
    def estimate_word_sizes(self, lengths: np.ndarray, is_ideographic: np.ndarray) -> np.ndarray:
        return np.where(is_ideographic, lengths / dictionary.HAN_PER_WORD, 1)

    @override
    def classify_words(self, hashes: np.ndarray) -> WordClasses:
        stop_words = self.language.stop_words.difference(_NEGATION_WORDS.split())
        stop_keys = [
            word if word >= "㐀" else self.language.compute_word_key(word) + " " for word in stop_words
        ]
        return WordClasses(
            is_stop_word=match_keys(hashes, stop_keys),
            is_prefix=match_keys(hashes, list(_PREFIXES)),
            is_suffix=match_keys(hashes, list(self.language.get_words(WordList.SUFFIXES))),
            is_optional_affix=match_keys(hashes, list(_OPTIONAL_AFFIXES)),
        )

    @override
    def find_inline_glosses(self, text: str) -> list[Span]:
        if "(" not in text and "（" not in text:
            return []
        return [match.span() for match in re.finditer(_INLINE_GLOSS, text)]

    @override
    def is_prose(self, text: str) -> bool:
        return has_han(text) or super().is_prose(text)

    @override
    def starts_with_article(self, text: str) -> bool:
        return text.startswith(("The ", "A ", "An "))

    @override
    def remove_plural_suffix(self, text: str) -> str:
        return text.removesuffix("s")


class ChineseWordRules(EnglishWordRules):
    @override
    def check_script(self, file_name: str, is_ideographic: bool) -> Message | None:
        if is_ideographic:
            return None
        return Message(
            "{name} does not translate into Chinese, so its suggestions are marked weak.", name=file_name
        )


def _split_compound(word: str, log_frequencies: dict[str, int]) -> list[str]:
    """Split `word` from the left into dictionary bigrams and, if its length is odd, one character."""
    if len(word) < 3:
        return [word]
    first_frequency, second_frequency = log_frequencies[word[:2]], log_frequencies[word[1:3]]
    is_odd = len(word) % 2 == 1
    if first_frequency and (not is_odd or first_frequency >= second_frequency - lexicon.STEPS * 3):
        return [word[:2], *_split_compound(word[2:], log_frequencies)]
    if second_frequency and is_odd:
        return [word[0], *_split_compound(word[1:], log_frequencies)]
    return [word]
