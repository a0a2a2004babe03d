"""Rebuild the shared and the Chinese characters.npz, from Unicode's data and OpenCC (Apache-2.0)."""

import unicodedata

import numpy as np
from opencc import OpenCC

from termextract.resources import RESOURCE_DIRECTORY
from termextract.text import characters as codes

CODE_POINT_COUNT = 0x33500  # past the last Han block
HAN, OTHER, DOT, FOREIGN, LIST_COMMA, UNSPACED, MARK = map(
    chr, (codes.HAN, codes.OTHER, codes.NAME_DOT, codes.FOREIGN, codes.LIST_COMMA, codes.UNSPACED, codes.MARK)
)
# Prefixes of character names. Hangul is here because its particles attach to the noun.
UNSPACED_SCRIPTS = (
    *("HIRAGANA", "KATAKANA", "HENTAIGANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC", "YI "),
    *("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN"),
)
MAPPINGS = {"’": "'", "ʼ": "'", "‐": "-", "‑": "-", "–": "-", "−": "-", "，": "，", "著": "着", "µ": "μ"}
CHARACTERS_BY_CLASS = {
    DOT: "·‧・•･",
    LIST_COMMA: "、",
    ";": "，",
    "!": "。…",
    '"': "“”‘「」『』《》〈〉【】«»",
    HAN: "〇",
}


def is_han(character: str) -> bool:
    code = ord(character)
    return 0x3400 <= code < 0x4DC0 or 0x4E00 <= code < 0xA000 or 0xF900 <= code < 0xFB00 or code >= 0x20000


def classify_character(character: str) -> str:
    """Return the ASCII character class, so that one small pattern over bytes can find words."""
    if character.isascii():
        return character if character.isprintable() or character in "\n\t" else OTHER
    if is_han(character):
        return HAN
    for character_class, characters in CHARACTERS_BY_CLASS.items():
        if character in characters:
            return character_class
    name, category = unicodedata.name(character, ""), unicodedata.category(character)
    if category[0] == "M":
        return MARK
    if name.split(" ")[0] in ("LATIN", "GREEK", "ROMAN") and category[0] in "LN":
        return "A" if character.isupper() else "a"
    if character.isalpha() or character.isdecimal():
        return UNSPACED if name.startswith(UNSPACED_SCRIPTS) else FOREIGN
    return OTHER


def main() -> None:
    simplifiers = [OpenCC(name) for name in ("tw2s", "hk2s")]
    to_simplified, to_traditional = OpenCC("t2s"), OpenCC("s2t")

    def simplify(character: str) -> str:
        forms = [converter.convert(character) for converter in simplifiers]
        common = character.encode("gb2312", "ignore") and to_simplified.convert(character) == character
        return character if common else next((form for form in forms if form != character), character)

    def normalize_character(character: str) -> str:
        if character in MAPPINGS:
            return MAPPINGS[character]
        if is_han(character):
            return simplify(simplify(character))
        replacement = unicodedata.normalize("NFKC", character)
        is_bullet = unicodedata.decomposition(character).startswith("<circle>")
        return replacement if len(replacement) == 1 and not is_bullet else character

    characters = [chr(code) for code in range(CODE_POINT_COUNT)]
    normalized = [normalize_character(character) for character in characters]
    pairs = [(ord(a), ord(b)) for a, b in zip(characters, normalized, strict=True) if a != b]
    classes = np.array([ord(classify_character(character)) for character in normalized], np.uint8)
    classes[[ord("⁺"), ord("⁻")]] = codes.CHARGE
    classes[-1] = ord(OTHER)  # represents every later code point
    # A character indicates a variant if the other variant's standard character set lacks it.
    variant_marks = np.zeros(CODE_POINT_COUNT, np.int8)
    for character, replacement in zip(characters, normalized, strict=True):
        if is_han(character) and replacement != character and not character.encode("gb2312", "ignore"):
            variant_marks[ord(character)] = -1
        elif is_han(character) and to_traditional.convert(character) != character:
            variant_marks[ord(character)] = not character.encode("big5", "ignore")
    han_pairs = np.array([pair for pair in pairs if is_han(chr(pair[0]))], np.uint32)
    other_pairs = np.array([pair for pair in pairs if not is_han(chr(pair[0]))], np.uint32)
    np.savez_compressed(RESOURCE_DIRECTORY / "tables/characters.npz", mappings=other_pairs, classes=classes)
    np.savez_compressed(
        RESOURCE_DIRECTORY / "languages/zh/characters.npz", mappings=han_pairs, variant_marks=variant_marks
    )


if __name__ == "__main__":
    main()
