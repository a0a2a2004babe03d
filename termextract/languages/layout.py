"""`LayoutRules`: the words and rules of a language that readers use to rebuild paragraphs from lines."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple


class HeadingCandidate(NamedTuple):
    text: str  # its lines, joined by spaces
    last_line: str
    next_line: str
    has_heading_layout: bool  # whether font, size or indentation distinguishes it from `next_line`
    is_list_item: bool
    precedes_list_item: bool


class LayoutRules:
    """The defaults use no vocabulary. A language overrides them in its own `layout.py`."""

    # The words around the numbers of a page number, as in "page 2 of 9".
    page_prefixes: ClassVar[tuple[str, ...]] = ()
    page_suffixes: ClassVar[tuple[str, ...]] = ()
    page_total_prefixes: ClassVar[tuple[str, ...]] = ()

    def is_heading(self, candidate: HeadingCandidate) -> bool:
        return candidate.has_heading_layout

    def starts_section(self, line: str) -> bool:
        """Return whether `line` starts with a section number that is written in words."""
        return False

    def ends_in_function_word(self, line: str) -> bool:
        """Return whether the last word of `line` cannot end a sentence."""
        return False

    def get_word_frequencies(self, words: Sequence[str]) -> dict[str, float]:
        """Return each word's Zipf frequency (log10 of occurrences per billion words); 0 if it is unknown."""
        return dict.fromkeys(words, 0.0)

    def add_inflections(self, words: set[str]) -> set[str]:
        """Return the lowercase `words` together with their regular inflections."""
        return words

    def resolve_hyphen(self, left: str, right: str, frequencies: Mapping[str, float]) -> str:
        """Return the text that replaces a line-final hyphen between `left` and `right`.

        `frequencies` has the Zipf frequencies of `left`, `right` and `left + right`.
        """
        return "-"

    def find_split_words(self, line_pairs: Sequence[tuple[str, str]]) -> list[bool]:
        """Return for each pair of unspaced lines whether the break between them is inside a word."""
        return [False] * len(line_pairs)
