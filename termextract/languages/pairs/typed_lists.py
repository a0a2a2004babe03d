"""Chinese and English term lists that were typed line by line, with no tab or comma between cells."""

import re

_MAX_LINE_LENGTH = 200
_SAMPLE_LINE_COUNT = 200
_MIN_MATCH_FRACTION = 0.7
_LIST_MARKER = r"^(?:[(（]?\d+(?:[)）、]|[.．](?!\d))\s*|[-•*]\s+)"
_FREQUENCY_SUFFIX = (
    r" \d+(?: [a-z]{1,4})?$"  # a segmenter's dictionary: the word, its count and its part of speech
)
_HAN, _LATIN = "[\u3400-\u9fff]", "[A-Za-z][ -~]*?"
_CHINESE = f"[^=\u3400-\u9fff]*+{_HAN}[^=]*?"
_PAIR_SEPARATOR = r"(?:[-=]+>|-{2,}| - |\s\s|[=:：，；|—–→])++"
_PAIR_PATTERNS = (
    rf"({_CHINESE}){_PAIR_SEPARATOR}\s*({_LATIN})|({_LATIN}){_PAIR_SEPARATOR}({_CHINESE})"
    rf"|([^=]*{_HAN}[）)]?)\s({_LATIN})|({_LATIN})\s({_HAN}[^=]*)",
    rf"({_CHINESE})[(（]({_LATIN})[)）]|({_LATIN})[(（]({_CHINESE})[)）]",
)
_PAIR_EVIDENCE = r"[=:：，；|—–→>]|\s\s| - |--|[a-z] [a-z]|[)）]$"
_TERM_SEPARATOR = r"[、，；](?:(?<![A-Z0-9].)|(?![A-Z0-9]))"  # not as in 1，2-丙二醇


def parse_typed_lines(lines: list[str]) -> list[list[str]]:
    """Return `lines` as rows without list markers or frequencies. 正极 = cathode gives two cells."""
    if _matches_most_lines(lines, _LIST_MARKER):
        lines = [re.sub(_LIST_MARKER, "", line) for line in lines]
    if _matches_most_lines(
        lines, rf"^\S*[\u3400-\u9fff]{_FREQUENCY_SUFFIX}"
    ):  # and not a name, such as ISO 9001
        lines = [re.sub(_FREQUENCY_SUFFIX, "", line) for line in lines]
    # Python 语言 and 维生素 C are single terms.
    may_be_pairs = _matches_most_lines(lines, " [a-z-]{4,}$") or any(
        re.search(_PAIR_EVIDENCE, line) for line in lines[:_SAMPLE_LINE_COUNT]
    )
    for pair in _PAIR_PATTERNS if may_be_pairs else ():
        if _matches_most_lines(lines, f"^(?:{pair})$"):
            return [_split_pair(line, pair) for line in lines]
    if _matches_most_lines(lines, _TERM_SEPARATOR) and not any("。" in line for line in lines):
        lines = [term.strip() for line in lines for term in re.split(_TERM_SEPARATOR, line)]
    return [[line] for line in lines if line]


def repair_swapped_rows(rows: list[list[str]], sample: list[list[str]]) -> None:
    """Put the Chinese cell first in all two-cell `rows`, if both orders are common in `sample`."""

    def is_english_first(first: str, second: str) -> bool:
        return first.isascii() and bool(re.search(_HAN, second))

    english_first_count = sum(is_english_first(first, second) for first, second in sample if first)
    chinese_first_count = sum(is_english_first(second, first) for first, second in sample if second)
    if min(english_first_count, chinese_first_count) > len(sample) / 10:
        for row in rows:
            if is_english_first(*row):
                row.reverse()


def _matches_most_lines(lines: list[str], pattern: str) -> bool:
    sample = lines[:_SAMPLE_LINE_COUNT]
    return sum(
        bool(re.search(pattern, line[:_MAX_LINE_LENGTH])) for line in sample
    ) > _MIN_MATCH_FRACTION * len(sample)


def _split_pair(line: str, pair: str) -> list[str]:
    match = re.fullmatch(pair, line) if len(line) < _MAX_LINE_LENGTH else None
    return [cell.strip() for cell in match.groups() if cell] if match else [line]
