"""Fonts with their own encoding: "m" in the Symbol font is μ, and "l" in Wingdings is a bullet."""

import re
from functools import lru_cache

PRIVATE_USE_OFFSET = 0xF000  # Windows also maps a symbol font's byte n to U+F000 + n

# The Symbol font's characters from 0x20 and from 0xA0. Its minus sign is used as a hyphen, as in β-lactam.
_SYMBOL_LOW = (
    " !∀#∃%&∋()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"
)
_SYMBOL_HIGH = (
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
)
_SYMBOL = dict(enumerate(_SYMBOL_LOW, 0x20)) | dict(enumerate(_SYMBOL_HIGH, 0xA0))
_DINGBATS = dict.fromkeys(range(0x21, 0x100), "\t") | {0x20: " "}
# Pasted text loses its font. These codes are then Office's Wingdings bullets, and the others are Symbol's.
_UNKNOWN_FONT = _SYMBOL | dict.fromkeys(b"lnpquv\xa7\xa8\xb2\xd8\xfc", "\t")
_PRIVATE_USE = re.compile("[\uf020-\uf0ff]")


def decode_symbols(text: str, font: str, private_use_font: str = "") -> str:
    """Return the characters that `text` shows in `font`, one for each. A dingbat becomes a tab.

    `private_use_font`, if given, replaces `font` for U+F020 to U+F0FF.
    """
    if font and (table := get_symbol_table(font)):
        text = text.translate(table | {0xA0: " ", 0xB5: "µ"})  # typed as such, not as Symbol's codes
    if text.isascii() or not _PRIVATE_USE.search(text):
        return text
    table = get_symbol_table(private_use_font) or get_symbol_table(font) or _UNKNOWN_FONT
    return _PRIVATE_USE.sub(lambda match: table.get(ord(match[0]) - PRIVATE_USE_OFFSET, "\t"), text)


@lru_cache(256)
def get_symbol_table(font: str) -> dict[int, str] | None:
    """Return the characters of `font` by byte, or None for a Unicode font."""
    name = font.lower().partition(",")[0].partition(";")[0]
    if re.search("wingdings|webdings|dingbats|monotype sorts|marlett|mt extra", name):
        return _DINGBATS
    return _SYMBOL if "symbol" in name and not re.search("segoe|open|star|noto|apple|symbola", name) else None
