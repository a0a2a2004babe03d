"""Column mappings: headings that give every term column its language, inferred or set by the user."""

import re
from collections import defaultdict

from termextract.errors import Message, UserError
from termextract.formats.tables.columns import TermColumn, find_term_columns
from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.sides import select_unnamed_column
from termextract.formats.tables.statuses import FileStatus
from termextract.formats.tables.table import Table
from termextract.languages.locales import Locale, get_primary_subtag, parse_tag
from termextract.languages.registry import UNDETERMINED, get_language

IGNORED_HEADING = Heading(Role.OTHER)
_ROLES_BY_NAME = {
    "definition": Role.DEFINITION,
    "domain": Role.DOMAIN,
    "note": Role.NOTE,
    "status": Role.STATUS,
    "part-of-speech": Role.PART_OF_SPEECH,
    "ignore": Role.OTHER,
}
_TERM_COLUMN = r"(?:(admitted|forbidden):)?([a-z]{2,3}(?:[-_][a-z0-9]{2,8})*)"


def infer_mapping(table: Table, file_name: str) -> tuple[list[Heading], Message | None]:
    """Return the likeliest headings of `table`, and the reason if they are ambiguous."""
    columns = find_term_columns(table)
    headings = [IGNORED_HEADING if heading.has_terms else heading for heading in table.headings]
    by_language: dict[str, list[TermColumn]] = defaultdict(list)
    for column in columns:
        by_language[column.language].append(column)
    ambiguity = None
    for language, candidates in by_language.items():
        selected = [column for column in candidates if column.heading.has_terms]
        if language == UNDETERMINED and not selected and len(by_language) > 2:  # pinyin, for example
            continue
        try:
            selected = selected or [select_unnamed_column(candidates, columns, language, file_name)]
        except UserError as error:
            selected, ambiguity = candidates[:2], error.message
        main_columns = [
            column
            for column in selected
            if not column.heading.language and column.heading.status is FileStatus.UNSPECIFIED
        ]
        has_both_sides = len({column.heading.role for column in main_columns}) > 1
        if (
            language == UNDETERMINED
            or has_both_sides
            or (len(columns) > 1 == len(by_language) == len(selected))
        ):
            ambiguity = ambiguity or Message(
                "{name} is ambiguous: the language of column {column} is not clear. "
                "Add a header row that names the languages, such as German and English.",
                name=file_name,
                column=selected[-1].position + 1,
            )
        declared = [column for column in selected if get_primary_subtag(column.heading.language) == language]
        default_locale = declared[0].heading.locale if declared else Locale(language)
        for column in selected:
            locale = column.heading.locale if column in declared else default_locale
            if locale == Locale(language) and language != UNDETERMINED:
                locale = _detect_variant(language, column.cells)
            headings[column.position] = Heading(Role.TERM, *locale, column.heading.status)
    if not table.labels:  # the comment column of a list of pairs
        remaining = [column for column in columns if headings[column.position].role is Role.UNKNOWN]
        for column in remaining:
            headings[column.position] = Heading(Role.NOTE)
    return headings, ambiguity


def parse_column_use(text: str) -> Heading:
    """Parse a language tag, which `admitted:` or `forbidden:` may precede, or the name of a field."""
    text = text.strip().lower()
    if role := _ROLES_BY_NAME.get(text):
        return Heading(role)
    if not (match := re.fullmatch(_TERM_COLUMN, text)) or not (locale := parse_tag(match[2])).language:
        raise UserError(
            "“{text}” is not a language tag, or one of: {choices}.",
            text=text,
            choices=", ".join(_ROLES_BY_NAME),
        )
    status = FileStatus[match[1].upper()] if match[1] else FileStatus.UNSPECIFIED
    return Heading(Role.TERM if status.is_usable else Role.FLAG, *locale, status)


def _detect_variant(language: str, cells: list[str]) -> Locale:
    """Return the script of a language that has several."""
    analyzer = get_language(language)
    if len(analyzer.source_tags) < 2:
        return Locale(language)
    return parse_tag(analyzer.definition.detect_variant("\n".join(cells)))
