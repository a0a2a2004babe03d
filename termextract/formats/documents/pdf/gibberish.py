"""Detect a PDF page whose fonts have a missing or wrong character map."""

import re
import unicodedata
from itertools import pairwise

from termextract.formats.reflow.line_joining import FIRST_CJK
from termextract.languages.scripts import Script, get_layout_rules

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_SAMPLE_LENGTH = 600
_MIN_SAMPLE_COUNT = 20  # characters or words
_MIN_VOWEL_RATIO = 0.25  # languages in Latin script have about 0.4


def is_gibberish(text: str) -> bool:
    """Return whether `text` is implausible in any language. It does not detect a few wrong characters."""
    if len(_UNMAPPED.findall(text)) > len(text.replace(" ", "")) / 3 > 2:
        return True
    step = max(len(text) // 3, _SAMPLE_LENGTH)
    return all(
        _has_random_han(sample) or _has_random_scripts(sample) or _has_random_letters(sample)
        for sample in (
            text[start : start + _SAMPLE_LENGTH] for start in range(0, max(len(text) - 99, 1), step)
        )
    )


def _has_random_han(text: str) -> bool:
    """Return whether too few Han characters are in a regional basic set, which is under a third of all."""
    characters = "".join(set(re.findall("[\u3400-\u9fff]", text)))
    if len(characters) < _MIN_SAMPLE_COUNT:
        return False
    common_counts = (
        len(characters.encode("gb2312", "ignore")) // 2,
        sum(lead < 0xC7 for lead in characters.encode("big5", "ignore")[::2]),  # level 1
        sum(lead < 0x99 for lead in characters.encode("shift_jis", "ignore")[::2]),  # level 1
    )
    return max(common_counts) < 0.6 * len(characters)


def _has_random_scripts(text: str) -> bool:
    """Return whether the script changes within words, as when glyph indexes are read as code points."""
    letters = [letter for letter in re.findall("[\u0370-\u1dff\ua000-\uabff]", text) if letter.isalpha()]
    scripts = [unicodedata.name(letter, "").partition(" ")[0] for letter in letters]
    change_count = sum(script != next_script for script, next_script in pairwise(scripts))
    return len(letters) > max(_MIN_SAMPLE_COUNT, len(text) / 4) and change_count > len(letters) / 2


def _has_random_letters(text: str) -> bool:
    words = list(set(re.findall(r"(?<![^\W\d])[a-z]{4,}(?![^\W\d])", text.lower())))
    letters = "".join(words)
    if len(words) < _MIN_SAMPLE_COUNT / 2 or len(letters) < len(text) / 8 or max(text) >= FIRST_CJK:
        return False
    if sum(map(letters.count, "aeiouy")) >= _MIN_VOWEL_RATIO * len(letters):
        return False
    has_only_codes = not re.search(r"[a-z\x00-\x08]|[\[\\\]]", text) and bool(re.search(r"[A-Z]-?\d", text))
    if has_only_codes:
        return False
    frequencies = get_layout_rules(Script.LATIN).get_word_frequencies(words)
    known_word_count = sum(map(bool, frequencies.values()))
    return known_word_count < len(words) / 5
