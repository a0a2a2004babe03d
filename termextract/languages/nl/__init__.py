"""Dutch. A key is the lemma."""

from typing import override

import numpy as np

from termextract.errors import Message
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.multilingual import InflectedDefinition
from termextract.languages.token_spans import TokenSpans
from termextract.text.arrays import shift_left, shift_right


class Dutch(InflectedDefinition):
    subtag = "nl"
    name = Message("Dutch")
    native_name = "Nederlands"
    source_tags = ("nl",)
    target_tags = ("nl",)
    lexicon_directory = LANGUAGE_RESOURCE_DIRECTORY / subtag

    @override
    def find_token_spans(self, codes: np.ndarray, classes: np.ndarray, *, segment: bool) -> TokenSpans:
        """Keep the plural ending of accu's in its word."""
        start, end, _ = super().find_token_spans(codes, classes, segment=segment)
        is_ending = (classes[start] == ord("'")) & (start == shift_right(end))
        return TokenSpans.from_offsets(start[~is_ending], end[~shift_left(is_ending)])


DEFINITION = Dutch()
