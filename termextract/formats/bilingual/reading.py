"""XLIFF, TMX, PO and tables as a `Bitext`."""

import re
from collections.abc import Iterable
from pathlib import Path

from termextract.errors import Message, UserError
from termextract.formats.bilingual.registry import BILINGUAL_FORMATS, BilingualFormat, read_units
from termextract.formats.bilingual.units import Unit
from termextract.formats.source import open_source
from termextract.formats.tables.cells import clean_texts
from termextract.formats.tables.columns import find_term_columns
from termextract.formats.tables.headings import UNKNOWN_HEADING, Role
from termextract.formats.tables.reading import (
    TABLE_EXTENSIONS,
    collect_from_tables,
    list_encoding_languages,
    read_sheets,
)
from termextract.formats.tables.sides import (
    Side,
    Sides,
    create_missing_language_error,
    list_filled_columns,
    list_locale_notices,
    select_sides,
)
from termextract.formats.tables.statuses import FileStatus, parse_status
from termextract.formats.tables.table import Row, Table
from termextract.languages.locales import (
    LocaleDistance,
    format_tag,
    get_primary_subtag,
    measure_locale_distance,
    parse_tag,
)
from termextract.model.bitext import DOUBTFUL_STATUS, Bitext, Segment
from termextract.progress import Run

_ID_LABEL = r"(?i)(?:(?:string|resource|segment|unit)[ _]?)?(?:id|key)"


def read_bitext(
    path: Path, language: str = "", run: Run | None = None, *, target: str = "", encoding: str | None = None
) -> Bitext:
    """Return the segments of `path` in file order, with repeated and untranslated ones.

    `language` selects the source side, which is by default the file's own or its first. `target` selects
    among several target languages.
    """
    extension = path.suffix.lower()
    languages = list_encoding_languages(language, target)
    with open_source(path, run, encoding=encoding, languages=languages) as source:
        source.report_progress(0)
        builder = _BitextBuilder(path, language, target, source.notices)
        if file_format := BILINGUAL_FORMATS.get(extension):
            units = list(read_units(source, file_format))
            is_multilingual = file_format is BilingualFormat.TMX
            segments = builder.convert_memory(units) if is_multilingual else builder.convert_pairs(units)
        elif extension in TABLE_EXTENSIONS:
            segments = builder.convert_tables(read_sheets(source))
        else:
            raise UserError(
                "{name} is not a bilingual file: save it as XLIFF, .tmx, .po, .xlsx or .csv.", name=path.name
            )
    return builder.build_bitext(segments)


class _BitextBuilder:
    """Converts a file's content to segments, and records the languages of the sides that it selects."""

    def __init__(self, path: Path, language: str, target: str, notices: list[Message]) -> None:
        self._path, self._language, self._target, self._notices = path, language, target, notices
        self._source_tag = self._target_tag = ""

    def build_bitext(self, segments: list[Segment]) -> Bitext:
        sources = clean_texts([segment.source for segment in segments])
        targets = clean_texts([segment.target for segment in segments])
        cleaned = [
            segment._replace(source=source, target=target)
            for segment, source, target in zip(segments, sources, targets, strict=True)
            if source or target
        ]
        tags = format_tag(self._source_tag), format_tag(self._target_tag)
        return Bitext(str(self._path), *tags, cleaned, self._notices)

    def convert_pairs(self, units: list[Unit]) -> list[Segment]:
        """Convert units whose fields are the source, the target and, if it was rejected, a status."""
        if not units:
            return []
        (first_tag, _), (second_tag, _), *_ = units[0].fields
        is_reversed = _is_same_language(second_tag, self._language) and not _is_same_language(
            first_tag, self._language
        )
        source_index, target_index = (1, 0) if is_reversed else (0, 1)
        self._source_tag = units[0].fields[source_index][0]
        # The `file` elements of one XLIFF document can have different target languages.
        target_tags = dict.fromkeys(unit.fields[target_index][0] for unit in units)
        selected_tags = self._select_target_tags(list(target_tags))
        return [
            Segment(fields[source_index][1], fields[target_index][1], unit_id, is_rejected=len(fields) > 2)
            for unit_id, fields, *_ in units
            if fields[target_index][0] in selected_tags
        ]

    def convert_memory(self, units: list[Unit]) -> list[Segment]:
        """Convert units that have their texts in any order and in any number of languages."""
        if not units:
            return []
        tags = list(dict.fromkeys(tag for unit in units for tag, _ in unit.fields))
        declared = units[0].source_language
        language = self._language or (declared if _rank_tags(tags, declared) else tags[0])
        if not (source_tags := _rank_tags(tags, language)):
            raise create_missing_language_error(language, self._path.name)
        other_languages = [tag for tag in tags if not _is_same_language(tag, language)]
        if not other_languages or _is_same_language(self._target, language):  # such as zh-CN to zh-TW
            source_tags, other_languages = source_tags[:1], [tag for tag in tags if tag != source_tags[0]]
        self._source_tag = source_tags[0]
        target_tags = self._select_target_tags(other_languages)
        segments = []
        for unit in units:
            texts = dict(reversed(unit.fields))  # the first text of each language wins
            source, target = (
                next(filter(None, map(texts.get, side_tags)), "") for side_tags in (source_tags, target_tags)
            )
            segments.append(Segment(source, target, unit.id, _get_confidence(unit.is_doubtful)))
        return segments

    def convert_tables(self, tables: list[Table]) -> list[Segment]:
        def convert_table(table: Table) -> list[Segment]:
            return self._convert_table(table, f"{table.name}!" if len(tables) > 1 else "")

        return collect_from_tables(tables, self._path.name, convert_table, self._notices)

    def _convert_table(self, table: Table, location_prefix: str) -> list[Segment]:
        columns = find_term_columns(table)
        if (
            table.headings == [UNKNOWN_HEADING] * 2
            and len(columns) == 2
            and (not self._language or columns[0].language == columns[1].language)
        ):
            sides = Sides([[0]], [[1]], [])
        else:
            language = self._language or next((column.language for column in columns), "")
            sides = select_sides(table, language, self._target, self._path.name)
        self._notices += sides.notices
        if table.headings == [UNKNOWN_HEADING] * 2 and sides.source == [[1]]:
            notice = Message(
                "The sides of {name} are swapped, so its second column was read as the source.",
                name=self._path.name,
            )
            self._notices.append(notice)
        source_tag, target_tag = (
            table.headings[side[0][0]].locale.tag if side else "" for side in (sides.source, sides.target)
        )
        self._source_tag, self._target_tag = self._source_tag or source_tag, self._target_tag or target_tag
        id_columns = [index for index, label in enumerate(table.labels) if re.fullmatch(_ID_LABEL, label)]
        status_columns = table.list_columns(Role.STATUS)
        return [
            Segment(
                _get_side_text(sides.source, row),
                _get_side_text(sides.target, row),
                _get_side_text([id_columns], row) or f"{location_prefix}{row_number}",
                _get_confidence(any(row[index] == DOUBTFUL_STATUS for index in status_columns)),
                is_rejected=any(_is_rejection(row[index]) for index in status_columns),
            )
            for row, row_number in zip(table.rows, table.list_row_numbers(), strict=True)
        ]

    def _select_target_tags(self, tags: list[str]) -> list[str]:
        """Return the members of `tags` that serve the requested target, or else the first of `tags`."""
        if not tags:
            return []
        selected = _rank_tags(tags, self._target) or _rank_tags(tags, tags[0])
        self._target_tag = next(iter(selected), "")
        self._notices += list_locale_notices(parse_tag(self._target_tag), self._target, self._path.name)
        return [*selected, ""]  # a text with no tag can be in any language


def _rank_tags(tags: Iterable[str], language: str) -> list[str]:
    """Return the `tags` that are closest to `language` or compatible with it, best first."""
    distances = {
        tag: measure_locale_distance(parse_tag(tag), language)
        for tag in tags
        if _is_same_language(tag, language)
    }
    max_distance = max(min(distances.values(), default=0), LocaleDistance.UNSPECIFIED)
    return sorted((tag for tag in distances if distances[tag] <= max_distance), key=distances.__getitem__)


def _is_same_language(tag: str, other_tag: str) -> bool:
    return bool(tag) and get_primary_subtag(tag) == get_primary_subtag(other_tag)


def _get_side_text(side: Side, row: Row) -> str:
    return next((row[index] for index in list_filled_columns(side, row)), "")


def _get_confidence(is_doubtful: bool) -> float:
    return 0.5 if is_doubtful else 1.0


def _is_rejection(cell: str) -> bool:
    return not (parse_status(cell) or FileStatus.UNSPECIFIED).is_usable
