"""`InflectionRules`: which words are forms of one another, in a language."""

import re
import unicodedata
from collections.abc import Sequence

from termextract.languages.base import Language
from termextract.languages.inflection import english

# Inflectional endings without diacritics. They catch the forms that a lemma table lacks or splits.
_ENDINGS = {
    "de": "e en em er es n s ns se sen ses ern nen t st et te ten tem ter tes ete eten eter etes",
    "es": "s es o a os as e an en ar er ir ado ada ados adas ido ida idos idas ando iendo amos aron",
    "fr": "s x e es l ux le les ne nes f ve ves se ses er ent ez ons ee ees ant ait aient era eront ir is it",
    "it": "o a i e hi he are ere ire ato ata ati ate ito ita iti ite ando endo ano ono iamo",
    "nl": "e en s n t de te den ten d eren",
    "pl": "a e i o u y em om ie ow owi ami ach ego emu ej ym im ych ich ymi imi ia iu iom iach iami",
    "pt": "s es o a os as e ao oes aes l is m ns am em ar er ir ado ada ados adas ido ida idos idas ando",
    "ru": """а я у ю е и ы о ь ом ем ои еи ою ею ью ов ев ам ям ами ями ах ях ии ыи ая яя ое ее ые ие ого
        его ому ему ым им ыми ими ых их ую юю ия ию ием ть ет ют ит ят ут л ла ло ли ться ется ются""",
}
_CONJUNCTIONS = {"en": "and or", "de": "und oder", "es": "y o", "fr": "et ou", "it": "e o", "nl": "en of"}
_COMPOUNDING_LANGUAGES = frozenset({"da", "de", "et", "fi", "hu", "is", "ko", "nb", "nl", "nn", "no", "sv"})
_HAN_PREFIXES = frozenset("不非无未反子小超元多半预再重伪亚副次微协")  # normalized to Simplified
# The ending of a verb's or adjective's dictionary form, where conjugation leaves the rest unchanged.
_CITATION_ENDINGS = {
    "ja": r"(?<=..)する$|(?<=..)[うくぐすつぬぶむるい]$",
    "ko": r"(?<=..)[하되]다$|(?<=..)다$",
}
_MIN_STEM_LENGTH = 3
_MIN_UNLISTED_STEM_LENGTH, _MAX_UNLISTED_ENDING_LENGTH = 4, 3  # in a language without `_ENDINGS`


class InflectionRules:
    def __init__(self, language: Language) -> None:
        self._language = language
        subtag = language.primary_subtag
        self._has_english_words = any(definition.subtag == "en" for definition in language.definitions)
        self._endings = frozenset(["", *_ENDINGS[subtag].split()]) if subtag in _ENDINGS else None
        # Whether a term can be a part of a written word: a compound, or a noun with its particle.
        self.has_compounds = subtag in _COMPOUNDING_LANGUAGES
        self.has_verbal_nouns = subtag in ("zh", "ja", "ko")  # one form is both noun and verb: 定义
        self.conjunctions = frozenset(_CONJUNCTIONS.get(subtag, "").split())
        self.prefixes = _HAN_PREFIXES if subtag in ("zh", "ja") else frozenset()
        self.has_endings = language.has_spaced_words and not self._has_english_words

    def compute_base_forms(self, words: Sequence[str]) -> list[str]:
        """Return for each word key, without its trailing space, the key that its verb forms share."""
        return english.compute_base_forms(words, self._language) if self._has_english_words else list(words)

    def find_verbs(self, words: Sequence[str]) -> list[bool]:
        """Return whether each word key is usually a verb."""
        return english.find_verbs(words, self._language) if self._has_english_words else [False] * len(words)

    def is_verb_form(self, word: str) -> bool:
        """Return whether the inflected `word` can only be a verb, unlike setting or ground."""
        return self._has_english_words and word.endswith("ed")

    def list_verbs_of_noun(self, word: str) -> list[str]:
        """Return the base forms of the verbs whose action the word key `word` names."""
        return english.list_verbs_of_noun(word, self._language) if self._has_english_words else []

    def remove_citation_ending(self, term: str) -> str:
        """Return the part of `term` that all its conjugated forms start with: 呼び出 for 呼び出す."""
        pattern = _CITATION_ENDINGS.get(self._language.primary_subtag)
        return re.sub(pattern, "", term, count=1) if pattern else term

    def is_same_word(self, word: str, other: str) -> bool:
        """Return whether two lower-case words, both without diacritics, differ only in their endings."""
        length = measure_common_prefix(word, other)
        if self._endings is None:
            ending_length = max(len(word), len(other)) - length
            return word == other or (
                length >= _MIN_UNLISTED_STEM_LENGTH and ending_length <= _MAX_UNLISTED_ENDING_LENGTH
            )
        return word == other or any(
            word[index:] in self._endings and other[index:] in self._endings
            for index in range(length, _MIN_STEM_LENGTH - 1, -1)
        )


def measure_common_prefix(word: str, other: str) -> int:
    differences = (index for index, pair in enumerate(zip(word, other, strict=False)) if pair[0] != pair[1])
    return next(differences, min(len(word), len(other)))


def remove_diacritics(word: str) -> str:
    if word.isascii():
        return word
    letters = (letter for letter in unicodedata.normalize("NFD", word) if not "\u0300" <= letter <= "\u036f")
    return unicodedata.normalize("NFC", "".join(letters))
