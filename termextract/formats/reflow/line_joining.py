"""Chooses the separator between two lines of one paragraph: none, a space or a hyphen."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from termextract.languages.scripts import Script, detect_hyphenation_rules, get_layout_rules

# Unicode noncharacters that mark ambiguous separators until `resolve_line_breaks` has the whole text.
_HYPHEN_MARKER, _SPACE_MARKER, _BREAK_MARKER = "\ufdd0", "\ufdd1", "\ufdd3"
PAGE_MARKER = "\ufdd2"  # may follow any of them
FIRST_CJK = "\u2e80"  # CJK characters and their punctuation start at this code point

_SENTENCE_ENDS = tuple(".!?:;。！？：；…")
_FULL_STOP = r"[。！？]|[.!?](?<!\n\d.)(?<!^\d.)(?<![\n.]\d\d.)(?<!\.\d.)[\"”’)]*(?:\s|$)"
_CLOSING_PUNCTUATION = "\"'”’)]）」』》】"
_HYPHENS = "-‐\xad"
_SPACED_WORD = re.compile("[A-Za-zÀ-ɏЀ-ӿ가-힣0-9]*")
_KOREAN_ENDING = r"(?:[을를은는의에로와과가다]|에서|으로|니다)\b"
_LIST_ITEM = re.compile(
    r"[-*+•·●○■□◆◇▪►➢√※–—#>|]\s|[•●■◆▪►➢※①-⒛\ue000-\uf8ff]|[(（\[](?:\d{1,3}|[a-z]|[ivx]+|[一二三四五六七八九十]+)[)）\]](?![,.，。、；])"
    r"|(?:\d{1,2}|[a-h]|[一二三四五六七八九十]+)(?:[)）、．]|\.(?:\s|(?=[^\x00-\x7f])))(?!\d)"
    r"|[1-9]\d?(?:\.\d{1,2})+\.?\s+(?:[A-Z][a-z]{2}|[\u4e00-\u9fff]{2})"
)


def get_display_width(line: str) -> int:
    """Return the width in monospace columns, where a CJK character (three UTF-8 bytes) takes two."""
    return (len(line) + len(line.encode(errors="replace"))) // 2


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSING_PUNCTUATION).endswith(_SENTENCE_ENDS)


def is_prose(lines: Iterable[str]) -> bool:
    return bool(re.search(_FULL_STOP, "\n".join(lines)))


def is_punctuated(line: str) -> bool:
    """Return whether a clause ends inside `line`."""
    return bool(re.search(r"[，。；！？].|[,.;!?] ", line))


def starts_item(line: str) -> bool:
    """Return whether `line` starts with a bullet, or with the number of a list item or section."""
    if _LIST_ITEM.match(line):
        return True
    return line >= FIRST_CJK and get_layout_rules(Script.HAN).starts_section(line)


def is_note_number(preceding_text: str, superscript: str) -> bool:
    """Return whether `superscript` is a note's number, and not an exponent as in m2."""
    return superscript[:1].isdigit() and bool(re.fullmatch("[A-Za-z]{3}", preceding_text[-3:]))


def format_superscript(preceding_text: str, superscript: str) -> str:
    """Return `superscript`, after a tab if it is a note's number and so no part of the preceding word."""
    return "\t" + superscript if is_note_number(preceding_text, superscript) else superscript


def ends_in_hyphen(line: str) -> bool:
    return line[-1] in _HYPHENS and line[-2:-1].isalnum()


def join_lines(line: str, next_line: str) -> str:
    """Return `line` with the separator, or separator marker, required before `next_line`."""
    last, first = line[-1], next_line[0]
    if ends_in_hyphen(line):
        if last == "\xad":
            return line[:-1]
        may_split_word = line[-2].isalpha() and first.isalpha() and max(line[-2], first) < FIRST_CJK
        return line[:-1] + _HYPHEN_MARKER if may_split_word else line
    is_between_words = last.isalnum() and first.isalnum()
    if "가" <= last <= "힣" or "가" <= first <= "힣":  # Korean has spaces, but may wrap inside a word
        if re.match(_KOREAN_ENDING, next_line) or first in ",.)":
            return line
        return line + (_SPACE_MARKER if is_between_words else " ")
    if max(last, first) >= FIRST_CJK:
        if not is_between_words or min(last, first) >= FIRST_CJK:
            return line
        has_spaces_around_latin = re.search("[\u4e00-\u9fff] [A-Za-z0-9]", line + next_line)
        return line + " " if has_spaces_around_latin else line
    if not line.isascii() and max(line) >= FIRST_CJK:  # CJK text wraps anywhere, even inside a Latin word
        if is_between_words:
            return line + _SPACE_MARKER
        return line + " " if last in ",.;:" else line
    return line if last in "/—–" and line[-2:-1] != " " else line + " "


def mark_ambiguous_break(line: str, next_line: str) -> str:
    """Return `line` with a line break, which `resolve_line_breaks` removes if it splits a Han word."""
    is_han = "\u3400" <= line[-1] <= "\u9fff" and "\u3400" <= next_line[0] <= "\u9fff"
    return line + (_BREAK_MARKER if is_han else "\n")


def resolve_line_breaks(text: str) -> str:
    """Replace the markers of `join_lines` and `mark_ambiguous_break` in `text` with separators."""
    if _BREAK_MARKER in text:
        lines = text.split(_BREAK_MARKER)
        line_pairs = [(line, next_line[:9].lstrip(PAGE_MARKER)) for line, next_line in pairwise(lines)]
        separators = ["" if is_split else "\n" for is_split in find_split_words(line_pairs)]
        text = "".join(line + separator for line, separator in zip(lines, [*separators, ""], strict=True))
    return _resolve_word_markers(text) if _HYPHEN_MARKER in text or _SPACE_MARKER in text else text


def find_split_words(line_pairs: Sequence[tuple[str, str]]) -> list[bool]:
    """Return for each pair of lines whether the break between them is inside a Han word."""
    return get_layout_rules(Script.HAN).find_split_words(line_pairs)


def _resolve_word_markers(text: str) -> str:
    """Resolve hyphen and space markers by the spelling elsewhere in `text`, or else by the lexicon."""
    rules = detect_hyphenation_rules(text)
    pieces = re.split(f"([{_HYPHEN_MARKER}{_SPACE_MARKER}])", text)
    halves = [
        (_get_last_word(before), _get_first_word(after[:40].lstrip(PAGE_MARKER)))
        for before, after in pairwise(pieces[::2])
    ]
    document_words = rules.add_inflections(_collect_words(text))
    frequencies = rules.get_word_frequencies(
        [word for left, right in halves for word in (left, right, left + right)]
    )

    def choose_separator(marker: str, left: str, right: str) -> str:
        joined = left + right
        if marker == _HYPHEN_MARKER and f"{left}-{right}".lower() in document_words:
            return "-"
        if joined.lower() in document_words:
            return ""
        if marker == _HYPHEN_MARKER:
            return rules.resolve_hyphen(left, right, frequencies)
        is_one_word = joined.isdigit() or frequencies[joined] > min(frequencies[left], frequencies[right])
        return "" if is_one_word else " "

    pieces[1::2] = [
        choose_separator(marker, left, right)
        for marker, (left, right) in zip(pieces[1::2], halves, strict=True)
    ]
    return "".join(pieces)


def _get_first_word(text: str) -> str:
    return match[0] if (match := _SPACED_WORD.match(text)) else ""


def _get_last_word(text: str) -> str:
    reversed_ending = text[:-40:-1]
    return _get_first_word(reversed_ending)[::-1]


def _collect_words(text: str) -> set[str]:
    """Return the lowercase words and hyphenated word pairs of `text`."""
    distinct = " ".join(set(text.split())).lower()
    words = set(re.findall(f"[a-zà-ɏа-ӿ가-힣0-9{_HYPHEN_MARKER}{_SPACE_MARKER}-]+", distinct))
    for parts in [word.split("-") for word in words if "-" in word]:
        words.update(parts, map("-".join, pairwise(parts)))
    return words
