"""Removes typesetting artifacts. Meaningful forms, such as 10⁶, CO₂ or Ⅱ, are preserved."""

import re
import unicodedata
from functools import cache

from termextract.resources import read_word_file

_INVISIBLE = (
    "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff\ufff9-\ufffc\ufffe\uffff\U000e0000-\U000e01ef"
)
_SPACES = "\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
# Combining accents, radicals, compatibility ideographs and Latin ligatures.
_COMPATIBILITY_FORMS = "\u0300-\u036f\u2e80-\u2fd5\uf900-\ufb06\U0002f800-\U0002fa1d"
_ARTIFACT_PATTERN = f"[{_INVISIBLE}{_SPACES}{_LINE_ENDS}{_COMPATIBILITY_FORMS}]"


def clean_text(text: str) -> str:
    """Return `text` with radicals, ligatures, spaces and line ends normalized, and invisibles removed."""
    artifacts = set()

    def replace_artifact(match: re.Match[str]) -> str:
        artifacts.add(match[0])
        return _get_replacement(match[0])

    text = re.sub(_ARTIFACT_PATTERN, replace_artifact, text.replace("\r\n", "\n"))
    return unicodedata.normalize("NFC", text) if any(map(unicodedata.combining, artifacts)) else text


@cache
def _get_replacement(character: str) -> str:
    if character in _LINE_ENDS:
        return "\n"
    category = unicodedata.category(character)
    if category == "Zs":
        return " "
    if "\u2e80" <= character <= "\u2fd5":
        return _load_radicals().get(character, character)
    if category in ("Ll", "Lo") or unicodedata.combining(character):
        return unicodedata.normalize("NFKC", character)
    return ""


@cache
def _load_radicals() -> dict[str, str]:
    return {pair[0]: pair[1] for pair in read_word_file("tables/radicals.txt")}
