"""The terms in one glossary cell: synonyms, stem marks and inline status labels."""

import re
from enum import Enum, auto

from termextract.formats.tables.statuses import FileStatus, parse_status
from termextract.languages.locales import IDEOGRAPH
from termextract.text.cleaning import clean_text

_MAX_TERM_LENGTH = 60
_MAX_TERM_WORD_COUNT = 7
_MAX_TERM_IDEOGRAPH_COUNT = 16
_INFLECTION = r"(?:e?[sd]?|y|ies|ied|[eo]rs?|ing|(?:at|t)?ions?|ive|al|um|us|is|a|on|ment|ity|ly|fe?|[sz]e)"
_WILDCARD = rf"(?:(?<=[a-z]{{2}})|(?<={IDEOGRAPH}))\*|\*(?=[a-z]{{2}})"
_TEXT_SEPARATOR = "\ufdd0"  # a Unicode noncharacter
_BRACKETED = r"[(（][^()（）]*[)）]|&#?\w+;"


class CellSyntax(Enum):
    """What `|` and `;` mean in a table's cells."""

    LITERAL = auto()  # segments of a translation memory
    SEMICOLONS = auto()  # `;` separates synonyms
    SYNONYMS = auto()  # `;` and `|` separate synonyms
    STEMS = auto()  # memoQ and Phrase: `|` ends a stem, and `*` is a wildcard
    STEMS_OR_SYNONYMS = auto()  # the tool is unknown: `|` ends a stem only before an inflectional ending


def is_sentence(cell: str) -> bool:
    """Return whether `cell` is running text, in which `|` and `;` separate no synonyms."""
    if re.search(r'[。！？!?]|[a-z]{4}\.$|\w "\w', cell):
        return True
    return any(
        len(part) > _MAX_TERM_LENGTH
        or part.strip().count(" ") >= _MAX_TERM_WORD_COUNT
        or len(re.findall(IDEOGRAPH, part)) > _MAX_TERM_IDEOGRAPH_COUNT
        for part in re.split("[|｜;；\n]", cell)
    )


def split_terms(cell: str, syntax: CellSyntax) -> list[str]:
    if syntax is CellSyntax.LITERAL or not re.search("[|｜;；*]", cell):
        return [cell]
    if syntax is CellSyntax.STEMS:
        cell = re.sub(rf"(?<! )\||{_WILDCARD}", "", cell)
    elif syntax is CellSyntax.STEMS_OR_SYNONYMS:
        cell = re.sub(rf"(?<=[^\W\d_])\|(?={_INFLECTION}(?:$|[ ;]))", "", cell)
    if is_sentence(cell):
        return [cell]
    separators = ";；" if syntax is CellSyntax.SEMICOLONS else ";；|｜"
    parts = re.findall(f"(?:{_BRACKETED}|[^{separators}])+", cell)
    return [part.strip() for part in parts if part.strip()]


def split_status_label(text: str) -> tuple[str, FileStatus]:
    """Split `anode material (deprecated)` into the term and its status."""
    if text.endswith((")", "）", "]", "】")) and (match := re.search(r"[(（\[【]([^(（\[【]{2,20}).$", text)):
        label = match[1].lower()
        # Other status words, such as "standard" or "disabled", are also qualifiers within terms.
        is_label = re.search(r"deprec|forbid|obsol|use|avoid|prefer|admit|recomm|[用选選荐薦废廢]", label)
        if is_label and match.start() and (status := parse_status(label, is_exact=True)):
            return text[: match.start()].strip(), status
    return text, FileStatus.UNSPECIFIED


def clean_texts(texts: list[str]) -> list[str]:
    """Apply `clean_text` to all `texts` in one pass, and put each on one line."""
    joined = _TEXT_SEPARATOR.join(text.replace(_TEXT_SEPARATOR, "") for text in texts)
    joined = clean_text(joined).replace("\n", " ")
    while "  " in joined:
        joined = joined.replace("  ", " ")
    return list(map(str.strip, joined.split(_TEXT_SEPARATOR))) if texts else []
