"""English word keys, which ignore case, width, the plural and British spelling."""

import re
import unicodedata
from functools import cache

import numpy as np

from termextract.resources import read_word_file
from termextract.text.tokens import OPEN

_VOWELS = frozenset("aeiouy")
_MILLI_UNIT_PATTERN = r"[\d.,]*m(?:W|Wh|V|VA|Hz|Pa|J|N|Ω|eV|Bq)"  # in upper case, the prefix is mega
_EXPONENT_PATTERN = r"(?<=[0-9])(?=[⁰¹²³⁴-⁹])"


@cache
def load_stop_words() -> frozenset[str]:
    return frozenset(read_word_file("languages/en/stop-words.txt"))


@cache
def _load_case_sensitive_words() -> frozenset[str]:
    return frozenset(read_word_file("languages/en/case-sensitive-words.txt"))


@cache
def _load_singulars() -> dict[str, str]:
    """Return the keys of the words to which `singularize_regular` does not apply."""
    words = read_word_file("languages/en/plurals.txt")
    invariant = load_stop_words().union(read_word_file("languages/en/invariant-plurals.txt"))
    return dict(zip(words[::2], words[1::2], strict=True)) | {word: word for word in invariant}


@cache
def _load_american_spellings() -> dict[str, str]:
    words = read_word_file("languages/en/spellings.txt")
    return dict(zip(words[::2], words[1::2], strict=True))


def singularize(word: str) -> str:
    return _load_singulars().get(word) or singularize_regular(word)


def is_inflected(form: str, key: str) -> bool:
    lower = form.lower()
    return (
        form.isascii() and _load_american_spellings().get(lower, lower.replace(". ", ".")) != key[:-1].lower()
    )


def singularize_regular(word: str) -> str:
    if word[-1] != "s" or len(word) < 4 or word.endswith(("ss", "us", "is")):
        return word
    if not word.isalpha() or _VOWELS.isdisjoint(word):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith("yses"):
        return word[:-2] + "is"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def compute_word_key(form: str) -> str:
    """Return the lower-case singular of `form`, unless it is a case-sensitive word such as IT or AIDS."""
    if not form.isascii():
        form = unicodedata.normalize("NFKC", re.sub(_EXPONENT_PATTERN, "^", form))  # 10² is not 102
    form = form.rstrip(".")  # U.S. equals U.S
    lower = form.lower()
    if lower != form:
        is_plural_acronym = len(form) > 2 and form[-1] == "s" and form[:-1].isupper()
        if is_plural_acronym:
            form, lower = form[:-1], lower[:-1]
        if form in _load_case_sensitive_words() or ("m" in form and re.fullmatch(_MILLI_UNIT_PATTERN, form)):
            return form
        lower = lower.replace(". ", ".")  # E. coli equals E.coli
        # A short upper-case word is an acronym (CMOS), unless it is a listed plural (FEES).
        if is_plural_acronym or (len(form) < 5 and form[1:].isupper() and lower not in _load_singulars()):
            return lower
    singular = singularize(lower)
    return _load_american_spellings().get(singular, singular)


def get_ending_key(key: str) -> str:
    """Return the key of the embedding for unknown words with the last three letters of `key`."""
    return "-" + key[-4:]


def find_upper_case_stop_words(forms: list[str], form_index: np.ndarray, link: np.ndarray) -> list[int]:
    """Return the tokens where IT, US etc. are stop words in upper-case text: HOW IT WORKS, CONTACT US."""
    stop_words = load_stop_words()
    ambiguous = {
        form for form in _load_case_sensitive_words().intersection(forms) if form.lower() in stop_words
    }
    if not ambiguous:
        return []
    tokens = []
    for token in np.flatnonzero(np.array([form in ambiguous for form in forms])[form_index]).tolist():
        left = forms[form_index[token - 1]] if link[token] == OPEN else ""
        right = forms[form_index[token + 1]] if token + 1 < len(link) and link[token + 1] == OPEN else ""
        neighbors = [form.lower() for form in (left, right) if len(form) > 1 and form.isupper()]
        if not stop_words.isdisjoint(neighbors) or (len(left) > 3 and left.isupper() and not right):
            tokens.append(token)
    return tokens
