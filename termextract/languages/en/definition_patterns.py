"""The wordings with which English texts define a term."""

import re
from collections.abc import Iterator
from typing import override

from termextract.languages.definition_patterns import (
    QUOTED,
    DefinitionFinder,
    Span,
    find_glossary_entries,
    get_line_start,
)

_NUMBER = r"(?:\(\w{1,5}\)|\d[\d.]*\)?(?=\s)|[a-zA-Z][.)](?=\s)|[-•*])"
_LABEL = rf"(?:{_NUMBER}\s*){{0,3}}"
_VERB = (
    r"(?:(?:shall|will|also|each) )*(?:means?\b|ha(?:s|ve) (?:the|its|their) (?:\w+ ){0,2}meanings?"
    r"|(?:is|are|be) (?:as )?defined|refers? (?:\w+ly )?to|denotes?\b|be (?:construed|interpreted|deemed))"
)
_QUOTED = re.compile(rf"{QUOTED}|'(?<!\w')(\w[^'\n]{{0,60}})'(?!\w)")
_ALTERNATIVES = r"""(?:,? ?\(?(?:or|and|/)? ?(?:the |an? )?[“"‘][^“”"\n]{1,60}[”"’]\)?){0,8}+\)?"""
_QUALIFIER = r"""(?: \([^()\n]{1,80}\)|,? (?:of|in|for|with|as|when|where|wherever)\b[^.;“”"\n]{1,110}?)?"""
_DEFINING_VERB = rf"{_ALTERNATIVES}{_QUALIFIER}[,:]?\s+{_VERB}"
_ENTRY_VERB = (
    rf"{_ALTERNATIVES}(?:{_QUALIFIER},? (?:shall |does not )?includes?\b"
    rf"| (?:is|are|shall be|consists)\b| ?:| [-–—] |[^.;“”\"\n]{{1,100}} means?\b)"
)
_ENTRY_START = (
    rf"""(?:^{_LABEL}|\. |, (?:an?|the) |\b(?:terms?|expression|word) )(?:(?:An?|The|To) )?"""
    r"""(?:[“"][^“”"]+[”"],? (?:or |and )?)*$"""
)
_NAMING = (
    r"(?i:herein(?:after)?|hereafter|(?:referred to|defined)(?: \w+){0,4} as"
    r"|collectively|individually|together|(?:is|are) called)"
)
_NAMING_END = rf"{_NAMING}(?: called| as)?[,:]?(?: (?:the|an?))? $"
_PARENTHESIS_END = (
    r"""\((?!e\.g|i\.e|see\b|such as|for example|like\b|including [“"])(?:[^()]|\([^()]*\))*?"""
    r"""(?:(?<=\()|(?:\b(?:[Tt]he|[Tt]his|an?|each|its|our|your|being|called)|,|[”"],? (?:or|and)) )$"""
)
_UNQUOTED_VERB = re.compile(
    r"mean(?<=\smean)(?:s\b(?! (?:of|to|by|that|for)\b)|(?<=shall mean)|(?<=the mean)ing)"
)
_WORDS = r"[^\W\d][\w'’/&-]*(?: [\w'’/&-]+){0,5}?"
_UNQUOTED_ENTRY = (
    rf"{_LABEL}(?:[Tt]he term )?({_WORDS})(?: \([^()\n]+\))?(?:, (?:in|of|for|with) [^.\n]+,)?:?\s+{_VERB}"
)
_NOT_A_TERM = (
    r"(?i:this|that|it|which|what|he|she|they|we|you|i|there|these|those"
    r"|if|in|by|for|the|an?|and|but|so|no|all|note|example|see)\b"
)
_HEADING = re.compile(
    r"\n(?i:(?:(?:article|section|appendix|annex|schedule) \w+\W+|[\d.]+\s+)?(?:(?:key|terms and|certain) )?"
    r"(?:definitions?|defined terms|glossary)(?: (?:and|of) \w+)?)[.:]?(?=\n)"
)
_GLOSSARY_ENTRY = rf"{_LABEL}({_WORDS})(?: \([^()\n]+\))?(?::| [-–—]|\.(?= (?:An?|The|Any) )) +\S"
_MIN_UNQUOTED_ENTRY_COUNT = 3  # fewer lines of the form `x means y` may be prose


class EnglishDefinitionFinder(DefinitionFinder):
    sentence_end = (
        r"""[.!?](?<!\b[A-Z]\.)(?<!\b(?:Inc|Ltd|etc|e\.g|i\.e|Mrs)\.)"""
        r"""(?<!\b(?:No|Co|Mr|Dr|St)\.)["”’)]* (?=[A-Z“"])"""
    )
    list_item = _NUMBER

    @override
    def find_terms(self, text: str) -> Iterator[Span]:
        for match in _QUOTED.finditer(text):
            span = match.span(match.lastindex or 1)
            if _is_defined(text, match, text[span[0] : span[1]]):
                yield span
        for match in re.finditer(
            r"hereinafter,? (?:referred to as |called )?(?:the )?([A-Z][\w-]*(?: [A-Z][\w-]*)*)", text
        ):
            yield match.span(1)
        heading_ends = [max(match.end() - 1, 0) for match in _HEADING.finditer("\n" + text)]
        entries = list(find_glossary_entries(text, heading_ends, _GLOSSARY_ENTRY, r"\(\w+\)"))
        yield from (span for span in entries if not re.compile(_NOT_A_TERM).match(text, *span))
        yield from _find_unquoted_terms(text, has_heading=bool(heading_ends))


def _is_defined(text: str, quoted: re.Match[str], term: str) -> bool:
    start, end = quoted.span()
    if len(term.split()) > (9 if term.istitle() else 6) or not term[0].isalnum() or term[-1] in "!?—":
        return False
    before = text[get_line_start(text, start, 250) : start]
    if quoted[0][-2] in ",." and "(" not in before and not text.startswith((" mean", " shall", " as "), end):
        return False  # a line of dialogue
    if re.compile(_DEFINING_VERB).match(text, end):
        return True
    if (
        re.compile(_ENTRY_VERB).match(text, end)
        and quoted[0][-2] not in ",."
        and re.compile(_ENTRY_START).search(before)
    ):
        return True
    if re.compile(_NAMING_END).search(before[-60:]):
        return True
    return (not term.islower() and "(" in before and bool(re.compile(_PARENTHESIS_END).search(before))) or (
        before.endswith(("(the ", "(each a ")) or bool(re.search(rf"\({_NAMING}[^()]*$", before))
    )


def _find_unquoted_terms(text: str, *, has_heading: bool) -> list[Span]:
    """Find the X of the lines that start with `X means`."""
    starts = {get_line_start(text, verb.start() - 1, 200) for verb in _UNQUOTED_VERB.finditer(text)}
    matches = filter(None, (re.compile(_UNQUOTED_ENTRY).match(text, start) for start in starts))
    spans = [match.span(1) for match in matches if not re.compile(_NOT_A_TERM).match(match[1])]
    if has_heading or len(spans) >= _MIN_UNQUOTED_ENTRY_COUNT:
        return spans
    return [(start, end) for start, end in spans if " " in text[start:end] and text[start:end].istitle()]
