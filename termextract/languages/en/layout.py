"""English headings and hyphenation."""

import re
from collections.abc import Mapping, Sequence
from typing import override

from termextract.languages import lexicon
from termextract.languages.definition import Analyzer
from termextract.languages.layout import HeadingCandidate, LayoutRules
from termextract.text import hashing

_MIN_COMMON_ZIPF = 3.3
_MIN_COMPOUND_ZIPF_GAP = 1.5  # how much rarer than its halves a joined word must be to keep its hyphen
_FUNCTION_WORD_ENDINGS = (" the", " a", " an", " of", " and", " or", " its", " their")
_MIN_SENTENCE_START_ZIPF = 3.6
_MINOR_WORDS = "a an and as at by for from in into of on or per the to under versus via vs with without &"
_TITLE_MINOR_WORDS = frozenset(
    [*_MINOR_WORDS.split(), "after", "before", "between", "during", "over", "through"]
)
_NON_FINAL_WORD = re.compile(
    "this|these|those|that|which|any|each|every|all|such|its|their|your|our|if|is|are"
)
# These words begin sentences, but never continue a name.
_SENTENCE_START = re.compile(
    r"(?:The|An?|This|These|Th[ao][ts]e?|It|We|They|There|Each|Every|All|If|When|Before|After|Do|Never"
    r"|Always|In|For|To|On|Most|Some) [a-z]"
)
_SENTENCE_WORDS = re.compile(
    r"^(?:The|An?|This|These|It|We|You|They|There|If|When|In|On|At|By|Do|Please|See)\b"
    r"|\b(?:is|are|was|were|be|been|has|have|had|can|may|must|shall|should|will|would|that|which|not|it|we"
    r"|they|its|their|than|the)\b"
)
_NAME_ENDING = re.compile(
    r"(?:[A-Z]\w+ ){0,2}(?:Act|Administration|Agency|Association|Authority|Bank|Board|Bureau|Co|Commission"
    r"|Committee|Company|Corporation|Council|Foundation|Group|Inc|Institute|Licen[cs]e|Limited|Ltd|Organi[sz]ation"
    r"|Society|Union|University)\b"
)
_NUMBERING = re.compile(r"\s*(?:\d+(?:\.\d+)*\.?|[A-Z]\.|[IVX]+\.|(?:Chapter|Section|Part) \w+[:.]?)\s+")


class EnglishLayoutRules(LayoutRules):
    page_prefixes = ("page",)
    page_total_prefixes = ("of",)

    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer

    @override
    def is_heading(self, candidate: HeadingCandidate) -> bool:
        heading, next_line = candidate.text, candidate.next_line
        numbering = _NUMBERING.match(heading)
        heading = heading[numbering.end() :] if numbering else heading
        words = heading.split()
        if not (next_line[0].isupper() and heading[0].isupper()) or re.search(r"[.;!?] |\d$", heading):
            return False
        if _NON_FINAL_WORD.fullmatch(words[-1]) or (
            words[-1].lower() in _TITLE_MINOR_WORDS and words[-1] != "A"
        ):
            return False
        if candidate.has_heading_layout:
            return True
        if re.match(r"\w+\.(?: |$)", next_line):
            return False
        if _is_title_case(next_line) and not (heading.isupper() and not next_line.isupper()):
            return False  # the second line of a title
        if _is_title_case(heading):
            is_name = _NAME_ENDING.match(next_line) or (words[0] == "The" and len(words) < 6)
            return bool(_SENTENCE_START.match(next_line)) or not is_name
        if _SENTENCE_START.match(next_line):
            return True
        # In sentence case only the capital of a common word shows that a new sentence starts.
        first_word = re.match(r"([A-Z][a-z]+)(?:-[a-z]+)*,? [a-z]", next_line)
        if (
            not first_word
            or words[-1][0].isupper()
            or "," in heading
            or _SENTENCE_WORDS.search(heading.replace(" of the ", " "))
        ):
            return False
        return (
            bool(numbering)
            or self.get_word_frequencies([first_word[1]])[first_word[1]] >= _MIN_SENTENCE_START_ZIPF
        )

    @override
    def ends_in_function_word(self, line: str) -> bool:
        return line.endswith(_FUNCTION_WORD_ENDINGS)

    @override
    def get_word_frequencies(self, words: Sequence[str]) -> dict[str, float]:
        distinct = list(set(words))
        keys = [self._analyzer.compute_word_key(word.lower()) + " " if word else " " for word in distinct]
        frequencies = self._analyzer.look_up_entries(hashing.hash_strings(keys))["zipf"] / lexicon.STEPS
        return dict(zip(distinct, frequencies.tolist(), strict=True))

    @override
    def add_inflections(self, words: set[str]) -> set[str]:
        return words | {word.removesuffix("s") for word in words} | {word + "s" for word in words}

    @override
    def resolve_hyphen(self, left: str, right: str, frequencies: Mapping[str, float]) -> str:
        """Join "con-" and "denser", but keep the hyphen between "load-" and "bearing"."""
        joined_zipf = frequencies[left + right]
        if right in ("and", "or", "to") and joined_zipf < _MIN_COMMON_ZIPF - 1:
            return "-" if right == "to" else "- "  # pre- and post-war
        if len(left) == 1 or left[-1:].isupper() != right[:1].isupper():
            return "" if len(left) > 1 and joined_zipf >= _MIN_COMMON_ZIPF else "-"
        min_half_zipf = min(frequencies[left], frequencies[right])
        if joined_zipf:
            is_rare = joined_zipf < min(_MIN_COMMON_ZIPF, min_half_zipf - _MIN_COMPOUND_ZIPF_GAP)
            is_compound = is_rare and min(len(left), len(right)) > 3
        else:
            is_compound = min_half_zipf >= 2.5 and (len(right) > 3 or frequencies[right] > 5)
        return "-" if is_compound else ""


def _is_title_case(line: str) -> bool:
    return not any(
        word.islower() and word[0].isalpha() and word not in _TITLE_MINOR_WORDS for word in line.split()
    )
