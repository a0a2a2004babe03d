"""Layout rules by script: a file is read before its language is detected, and may mix scripts."""

from enum import StrEnum
from functools import cache

from termextract.languages.layout import LayoutRules

_CHARACTERS_PER_ARTICLE = 300  # English prose has more


class Script(StrEnum):
    """The value is the tag of the language whose rules apply to the script."""

    LATIN = "en"
    HAN = "zh"


def detect_script(text: str) -> Script:
    """Return `HAN` if the non-empty `text` has a character from U+3400 on, else `LATIN`."""
    return Script.HAN if max(text) >= "\u3400" else Script.LATIN


@cache
def get_layout_rules(script: Script) -> LayoutRules:
    from termextract.languages.registry import get_language  # imports numpy, which most files do not need

    return get_language(script).layout_rules


def detect_hyphenation_rules(text: str) -> LayoutRules:
    """Return the rules for the words of `text` that a line break splits."""
    from termextract.languages.detection import detect_language
    from termextract.languages.multilingual_layout import MultilingualLayoutRules
    from termextract.languages.registry import get_language

    is_english = _CHARACTERS_PER_ARTICLE * text.count(" the ") > len(text)  # this saves the detection
    if is_english or (language := get_language(detect_language(text))).primary_subtag in Script:
        return get_layout_rules(Script.LATIN)
    return MultilingualLayoutRules(language)
