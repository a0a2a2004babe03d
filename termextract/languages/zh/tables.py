"""The Chinese resource tables."""

from functools import cache
from typing import NamedTuple

import numpy as np

from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.resources import read_word_file

DIRECTORY = LANGUAGE_RESOURCE_DIRECTORY / "zh"
LEXICON_DIRECTORY = LANGUAGE_RESOURCE_DIRECTORY / "zh-en"


class CharacterTables(NamedTuple):
    mappings: np.ndarray  # rows of (Traditional, Simplified) code points
    variant_marks: np.ndarray  # by code point: 1 if only Simplified has it, -1 if only Traditional, else 0


@cache
def load_character_tables() -> CharacterTables:
    with np.load(DIRECTORY / "characters.npz") as arrays:
        return CharacterTables(arrays["mappings"], arrays["variant_marks"])


@cache
def load_variant_characters() -> dict[int, str]:
    """Return a table for `str.translate`. It applies after segmentation, which knows the variants."""
    return {ord(pair[0]): pair[1] for pair in read_word_file("languages/zh/variant-characters.txt")}
