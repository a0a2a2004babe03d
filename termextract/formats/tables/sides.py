"""Selection of the columns that hold a job's source language, and of those that hold its translations."""

import re
from typing import NamedTuple

from termextract.errors import Message, UserError
from termextract.formats.tables.cells import is_sentence
from termextract.formats.tables.columns import TermColumn, find_term_columns
from termextract.formats.tables.headings import Heading, Role
from termextract.formats.tables.statuses import FileStatus
from termextract.formats.tables.table import Row, Table
from termextract.languages.locales import (
    DEFAULT_TARGETS,
    LANGUAGE_LABEL,
    Locale,
    LocaleDistance,
    get_max_term_length,
    get_primary_subtag,
    measure_locale_distance,
    parse_locale,
)
from termextract.languages.registry import get_language

_COMMENT = (
    r"(?i:^(?:see|cf|note|use|used|only|also|not|per|from|as in|e\.g|i\.e)\b)|\S+(?: \S+){4}|[:：，]"
    r"|^(?:[参參详詳]?[见見]|用[于於]|[请請]|客[户戶])"
)

type Side = list[list[int]]  # groups of synonyms' columns; in each row, the first non-empty group counts


class Sides(NamedTuple):
    source: Side
    target: Side  # empty if nothing is translated yet
    notices: list[Message]


def select_source_side(table: Table, language: str, file_name: str) -> Side:
    columns = find_term_columns(table)
    is_monolingual = len({column.language for column in columns}) == 1
    if is_monolingual and (len(columns) == 1 or _have_same_term_heading(columns)):
        columns = [column._replace(language=get_primary_subtag(language)) for column in columns]
    side = _select_side(columns, language, file_name)
    if not side and columns:
        raise create_missing_language_error(language, file_name)
    return side


def select_sides(table: Table, language: str, target: str, file_name: str) -> Sides:
    """Select the columns of `language` and of its translations, and drop the rows of other locales."""
    _filter_rows_by_locale(table, language, target)
    columns = find_term_columns(table)
    subtag = get_primary_subtag(language)
    term_heading_count = sum(heading.has_terms for heading in table.headings)
    if len(columns) < 2 and term_heading_count > 1:
        source = [
            [column.position]
            for column in columns
            if column.heading.role is Role.TERM
            and get_primary_subtag(column.heading.language) in ("", subtag)
        ]
        return Sides(source, [], [])
    if len(columns) < 2:
        raise UserError("{name} has one column only, so it holds no translations.", name=file_name)
    source = _select_side(columns, language, file_name)
    if not source:
        raise create_missing_language_error(language, file_name)
    other_languages = [column.language for column in columns if column.language != subtag]
    if term_heading_count and not other_languages:
        return Sides(source, [], [])
    default_targets = [tag for tag in DEFAULT_TARGETS if tag != subtag]
    for candidate in (target, *default_targets, *other_languages):
        if get_primary_subtag(candidate) == subtag:
            continue
        if side := _select_side(columns, candidate, file_name, is_target=True):
            locale = table.headings[side[0][0]].locale
            return Sides(source, side, list_locale_notices(locale, target, file_name))
    raise create_missing_language_error(target or default_targets[0], file_name)


def list_filled_columns(side: Side, row: Row) -> list[int]:
    """Return the non-empty columns of the first group of `side` that has any in `row`."""
    return next((filled for group in side if (filled := [index for index in group if row[index]])), [])


def list_locale_notices(locale: Locale, target: str, file_name: str) -> list[Message]:
    """Return a notice if `locale`, whose translations are used, is not compatible with `target`."""
    if not target or measure_locale_distance(locale, target) < LocaleDistance.OTHER_REGION:
        return []
    notice = Message(
        "{name} has no translations in {target}, so those in {language} were used.",
        name=file_name,
        target=target,
        language=locale.tag if locale.region else locale.language,
    )
    return [notice]


def create_missing_language_error(language: str, file_name: str) -> UserError:
    return UserError(
        "{name} has no column in {language}.", name=file_name, language=_get_display_name(language)
    )


def _filter_rows_by_locale(table: Table, language: str, target: str) -> None:
    """If a column names each row's target language, keep the rows that match `target` best."""
    if not target or len(table.headings) < 3:
        return
    for index, heading in enumerate(table.headings):
        if heading.language or not all(re.fullmatch(LANGUAGE_LABEL, row[index]) for row in table.rows):
            continue
        locales = {tag: parse_locale(tag) for tag in {row[index] for row in table.rows}}
        if get_primary_subtag(language) in {get_primary_subtag(tag) for tag, _ in locales.values()}:
            continue
        distances = {tag: measure_locale_distance(locale, target) for tag, locale in locales.items()}
        max_distance = max(min(distances.values(), default=0), LocaleDistance.UNSPECIFIED)
        table.rows = [row for row in table.rows if distances[row[index]] <= max_distance]


def _select_side(
    columns: list[TermColumn], language: str, file_name: str, *, is_target: bool = False
) -> Side:
    candidates = [column for column in columns if column.language == get_primary_subtag(language)]
    if named := [column for column in candidates if column.heading.has_terms]:
        return _group_named_columns(named, language, is_target)
    return [[select_unnamed_column(candidates, columns, language, file_name).position]] if candidates else []


def _group_named_columns(columns: list[TermColumn], language: str, is_target: bool) -> Side:
    def rank_heading(heading: Heading) -> tuple[bool, int, bool]:
        is_other_role = not heading.language and (heading.role is Role.TRANSLATION) != is_target
        return not heading.language, heading.ambiguity, is_other_role

    headings = {column.position: column.heading for column in columns}
    # A column such as "Admitted translation" adds to the main one, and never competes with it.
    ranks = [rank_heading(heading) for heading in headings.values() if heading.status != FileStatus.ADMITTED]
    groups: dict[tuple[LocaleDistance, str], list[int]] = {}  # by distance and region
    for index, heading in headings.items():
        if heading.status is not FileStatus.UNSPECIFIED or rank_heading(heading) == min(ranks):
            key = measure_locale_distance(heading.locale, language), heading.region if is_target else ""
            groups.setdefault(key, []).append(index)
    best_key, *other_keys = sorted(groups, key=lambda key: key[0])
    # An empty cell falls back to a compatible locale, and never to another region's translation.
    max_distance = max(best_key[0], LocaleDistance.UNSPECIFIED)
    side = [groups[best_key]]
    for key in other_keys:
        group_headings = [headings[index] for index in groups[key]]
        if all(
            heading.status != FileStatus.UNSPECIFIED and not heading.language for heading in group_headings
        ):
            side[0] += groups[key]
        elif not is_target or key[0] <= max_distance:
            side.append(groups[key])
    return side


def select_unnamed_column(
    candidates: list[TermColumn], columns: list[TermColumn], language: str, file_name: str
) -> TermColumn:
    """Select the terms among `candidates`, the members of `columns` in `language`, which have no heading."""
    min_length = min(column.median_length for column in candidates)
    max_length = max(2.5 * min_length, get_max_term_length(language))  # longer cells are definitions
    candidates = [column for column in candidates if column.median_length <= max_length]
    if len(candidates) == 1:
        return candidates[0]
    first, second = candidates[:2]
    is_ambiguous = columns[0].language == columns[1].language or first not in columns[:2]
    is_repetitive = first.distinct_fraction <= 0.75 and second.distinct_fraction > 0.9
    if len(second.cells) >= len(first.cells):
        if is_repetitive and first is columns[0] and len(candidates) == 2:  # category, term, translation
            return second
        is_ambiguous |= is_repetitive or _is_only_capitalized_column(first, second)
    if first is not columns[0] and not _is_comment_column(second, first):  # term, category, translation
        is_ambiguous |= is_repetitive or len(second.cells) > len(first.cells) / 2
    if is_ambiguous:
        raise UserError(
            "{name} is ambiguous: columns {first} and {second} are both in {language}. "
            "Add a header row that names the columns, such as Chinese, English and Note.",
            name=file_name,
            first=first.position + 1,
            second=second.position + 1,
            language=_get_display_name(language),
        )
    return first  # term, translation, comment


def _is_only_capitalized_column(column: TermColumn, other: TermColumn) -> bool:
    return all(cell[0].isupper() for cell in column.cells) and not any(
        cell.istitle() or cell == cell.capitalize() for cell in other.cells
    )


def _is_comment_column(column: TermColumn, previous: TermColumn) -> bool:
    """Return whether `column` holds remarks or categories, which leaves the translations to `previous`."""
    remark_count = sum(is_sentence(cell) or bool(re.search(_COMMENT, cell)) for cell in column.cells)
    is_repetitive = column.distinct_fraction <= 0.75 and previous.distinct_fraction > 0.9
    return is_repetitive or remark_count >= len(column.cells) / 2


def _have_same_term_heading(columns: list[TermColumn]) -> bool:
    return columns[0].heading.has_terms and all(column.heading == columns[0].heading for column in columns)


def _get_display_name(tag: str) -> Message:
    return get_language(get_primary_subtag(tag)).display_name
