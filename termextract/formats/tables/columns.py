"""The columns of a table that can hold terms, each with its language."""

import re
from itertools import islice, product
from typing import NamedTuple

from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.table import Table
from termextract.languages.locales import LANGUAGE_LABEL, detect_column_language, get_primary_subtag

SAMPLE_ROW_COUNT = 500
_MAX_SCORE_LOSS = 6.0  # a log10 likelihood; about two words of another language

_PART_OF_SPEECH = (
    r"(?i:(?:(?:n|v|vt|vi|a|adj|adv|prep|conj|pron|num|abbr|phr|np|vp|noun|verb|adjective|adverb|phrase"
    r"|proper noun|noun phrase|abbreviation|acronym)\b[ ./,&]*)+)"
    r"|(?:[专專]有)?(?:名|[动動]|形容?|副|介|量)[词詞]?|短[语語]|[词詞][组組]"
)
_IDENTIFIER = (
    r"[A-Za-z]{1,6}[-_.]?\d[-\d._]*|[A-Za-z0-9]+(?:[._][A-Za-z0-9]+)+|[a-z]+(?:[A-Z][a-z]+)+"
    r"|https?://\S+|[-\da-f]{16,}"
)
_CATEGORY = (
    r"(?i:general|common|misc|other|safety|technical|legal|medical|financ(?:e|ial)|marketing|ui|it|engineering)"
    r"|.{1,6}[类類]|通用|一般|其他|.{1,6}[术術][语語]"
)


class TermColumn(NamedTuple):
    position: int  # the index in the table
    heading: Heading
    language: str  # a primary subtag
    median_length: int
    cells: list[str]  # a sample of those that contain a letter

    @property
    def distinct_fraction(self) -> float:
        return len(set(self.cells)) / len(self.cells)


def find_term_columns(table: Table) -> list[TermColumn]:
    """Return the columns that can hold terms: no running numbers, codes, categories or notes."""
    sample = table.sample_rows(SAMPLE_ROW_COUNT)
    columns = []
    for index, heading in enumerate(table.headings):
        if not (heading.has_terms or heading.role is Role.UNKNOWN):
            continue
        cells = [row[index] for row in sample if row[index]]
        cells = cells or list(islice((row[index] for row in table.rows if row[index]), SAMPLE_ROW_COUNT))
        texts = [cell for cell in cells if any(map(str.isalpha, cell))]
        is_numeric = len(texts) < len(cells) / 2 and not heading.has_terms and len(table.headings) > 1
        if not texts or is_numeric or (len(table.headings) > 2 and _is_metadata(heading, texts)):
            continue
        language = detect_column_language(texts, heading.language)
        median_length = sorted(map(len, texts))[len(texts) // 2]
        columns.append(TermColumn(index, heading, language, median_length, texts))
    columns = _prefer_expected_languages(columns, set(map(get_primary_subtag, table.expected_languages)))
    # A column that resembles categories stays if no other is in its language.
    term_languages = {column.language for column in columns if not _is_category(column)}
    columns = [
        column for column in columns if not _is_category(column) or column.language not in term_languages
    ]
    columns = [column for column in columns if not _is_superseded(column, columns, table)]
    if len({column.language for column in columns}) == 1:  # only the headings can tell them apart
        return [
            column._replace(language=get_primary_subtag(column.heading.language) or column.language)
            for column in columns
        ]
    return columns


def _prefer_expected_languages(columns: list[TermColumn], expected: set[str]) -> list[TermColumn]:
    """Give a column that declares no language an `expected` one, if its cells fit that nearly as well."""
    detected = [column.language for column in columns]
    if all(column.heading.language for column in columns) or (
        expected.issuperset(detected) and expected <= {"zh", "en", *detected}
    ):
        return columns
    from termextract.languages.identification import score_languages

    choices: list[dict[str, float]] = []  # each column's possible languages, with their cost
    for column in columns:
        costs = {column.language: 0.0 if column.language in expected else _MAX_SCORE_LOSS}
        is_declared = bool(column.heading.language)
        if column.language == "zh" and not is_declared and "ja" in expected.difference(detected):
            text = "".join(column.cells)  # Japanese terms can be all kanji
            costs |= {"ja": -1.0} if text.encode("cp932", "ignore").decode("cp932") == text else {}
        elif not is_declared and column.language in (scores := score_languages(column.cells)):
            costs |= {tag: max(scores.values()) - scores[tag] for tag in sorted(expected & scores.keys())}
        choices.append(costs)
    languages = [min(costs, key=costs.__getitem__) for costs in choices]
    if len(columns) == 2:  # they are usually in two languages
        languages = list(
            min(
                product(*choices),
                key=lambda tags: (
                    choices[0][tags[0]] + choices[1][tags[1]] + _MAX_SCORE_LOSS * (tags[0] == tags[1])
                ),
            )
        )
    return [column._replace(language=tag) for column, tag in zip(columns, languages, strict=True)]


def _is_metadata(heading: Heading, cells: list[str]) -> bool:
    if heading.language:
        return False
    if all(re.fullmatch(LANGUAGE_LABEL, cell) for cell in cells):
        return True
    return (heading.role is Role.UNKNOWN or heading.ambiguity > 0) and any(
        sum(bool(re.fullmatch(pattern, cell)) for cell in cells) > 0.7 * len(cells)
        for pattern in (_PART_OF_SPEECH, _IDENTIFIER)
    )


def _is_category(column: TermColumn) -> bool:
    cells = column.cells
    is_repetitive = len(cells) > 1 and len(set(cells)) <= max(len(cells) / 3, 1)
    return column.heading.role is Role.UNKNOWN and (
        is_repetitive or all(re.fullmatch(_CATEGORY, cell) for cell in cells)
    )


def _is_superseded(column: TermColumn, columns: list[TermColumn], table: Table) -> bool:
    """Return whether another heading, even that of an empty column, claims the role of `column`."""
    heading = column.heading
    if heading.language or not (heading.ambiguity or heading.role is Role.UNKNOWN):
        return False
    languages = {other.position: other.language for other in columns}
    for index, other in enumerate(table.headings):
        if not other.has_terms or other.ambiguity:
            continue
        if other.language and languages.get(index, get_primary_subtag(other.language)) == column.language:
            return True
        if heading.ambiguity == 1 and other == Heading(Role.TERM) and index < column.position:  # Term, Source
            return True
    is_untranslated = any(index not in languages for index in table.list_columns(Role.TRANSLATION))
    return is_untranslated and column is not columns[0]
