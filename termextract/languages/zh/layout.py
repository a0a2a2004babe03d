"""Chinese headings, and line breaks inside words."""

import re
from collections.abc import Sequence
from typing import override

from termextract.languages.definition import Analyzer
from termextract.languages.layout import HeadingCandidate, LayoutRules

_CONTEXT_LENGTH = 8  # characters that are tokenized on each side of a line break
_SECTION_NUMBER = re.compile(r"第[\d一二三四五六七八九十百]+[章节節条條]\s")
_CHAPTER = re.compile(r"第[\d一二三四五六七八九十百]+(?:[章节節篇]|部分)")
_HEADING_ENDING = re.compile(
    "(?:要求|方法|[规規][范範定程]|[说說]明|概[述况況]|[简簡]介|措施|分析|研究|事[项項]|指南|步[骤驟]|原[理则則]|流程"
    "|[现現][状狀]|[进進]展|[总總][结結则則]|[结結][论論]|背景|展望|[维維][护護]|保[养養]|管理|[设設][计計]|[应應]用)$"
)
_PREDICATE = re.compile(
    "[，。；！？,;是了将將把被这這该該我]|[应應](?!用|急|力)|必[须須]|可以|需要|包括|通[过過]|根[据據]|[为為]了?"
)
_CONTINUATION = re.compile(
    r"[\W的和与與及或等是中时時后後上下为為在有应應可需将將对對均都也]|包括|主要|[进進]行|必[须須]|如下|以及"
)


class ChineseLayoutRules(LayoutRules):
    page_prefixes = ("第",)
    page_suffixes = ("页", "頁")
    page_total_prefixes = ("共",)

    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer

    @override
    def is_heading(self, candidate: HeadingCandidate) -> bool:
        heading, last_line, next_line = candidate.text, candidate.last_line, candidate.next_line
        if re.search("[，；,;]", heading) or (
            _CONTINUATION.match(next_line) and not candidate.has_heading_layout
        ):
            return False
        if candidate.has_heading_layout or _CHAPTER.match(heading):
            return True
        if _PREDICATE.search(heading) or candidate.precedes_list_item:
            return False
        # Chinese wraps at any character, so a wrapped line is short only by an indent of two, or by a
        # punctuation mark that may not start a line.
        shortfall = len(next_line) - len(last_line)
        is_wide_only = min(last_line + next_line) >= "\u2e80"
        is_short = is_wide_only and next_line[-1].isalpha() and next_line[1:2].isalpha() and shortfall > 0
        is_indented = shortfall == 2 or candidate.is_list_item
        return (is_short and not is_indented) or bool(_HEADING_ENDING.search(heading))

    @override
    def starts_section(self, line: str) -> bool:
        return bool(_SECTION_NUMBER.match(line))

    @override
    def find_split_words(self, line_pairs: Sequence[tuple[str, str]]) -> list[bool]:
        # All pairs are tokenized in one call, as fixed-length records with the break in the middle.
        records = (
            line[-_CONTEXT_LENGTH:].rjust(_CONTEXT_LENGTH)
            + next_line[:_CONTEXT_LENGTH].ljust(_CONTEXT_LENGTH)
            for line, next_line in line_pairs
        )
        tokens = self._analyzer.tokenize("".join(record + "\n" for record in records))
        record_length = 2 * _CONTEXT_LENGTH + 1
        pair_indexes, offsets = tokens.start // record_length, tokens.start % record_length
        spans_break = (offsets < _CONTEXT_LENGTH) & (offsets + tokens.end - tokens.start > _CONTEXT_LENGTH)
        split_indexes = set(pair_indexes[spans_break].tolist())
        return [
            index in split_indexes and line[-1:] >= "\u2e80" for index, (line, _) in enumerate(line_pairs)
        ]
