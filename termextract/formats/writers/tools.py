"""Each translation tool's own layout. None guards against formulas: the apostrophe would join the term."""

from collections.abc import Sequence

from termextract.errors import Message, UserError
from termextract.formats.writers.delimited import render_quoted, render_unquoted
from termextract.formats.writers.glossary import Glossary, GlossaryRow, flatten_text
from termextract.formats.writers.recognition import OMEGAT_COMMENT
from termextract.formats.writers.workbook import Column, render_workbook

_MAX_DEEPL_TERM_BYTES = 1024
_MAX_DEEPL_FILE_BYTES = 10_000_000

type _TextColumn = tuple[str, list[str]]  # a heading and its cells


def render_memoq(glossary: Glossary, extension: str) -> bytes:
    """A language's column repeats for synonyms. NonTerm in Term_Info forbids the term before it."""
    source, target = (names.memoq for names in glossary.tool_names)
    rows = glossary.build_rows()
    columns = [
        ("Entry_Note", [row.concept.note for row in rows]),
        (source, [row.source for row in rows]),
        ("Term_Example", [row.context for row in rows]),
        *_build_repeated_columns(source, [row.variants for row in rows]),
        *_build_flagged_columns(source, [row.forbidden_sources for row in rows], "Term_Info", "NonTerm"),
        *_build_repeated_columns(target, [row.translations or [""] for row in rows]),
        *_build_flagged_columns(target, [row.forbidden_translations for row in rows], "Term_Info", "NonTerm"),
        *_build_optional_column(f"{source}_Def", [row.concept.definition for row in rows]),
        *_build_optional_column("Entry_Domain", [row.concept.domain for row in rows]),
    ]
    return _render_columns(glossary, extension, columns)


def render_trados(glossary: Glossary, extension: str) -> bytes:
    """Synonyms share a cell, separated by |. If any term is forbidden, Status lists the status of each."""

    def build_language_columns(
        heading: str, terms: list[tuple[list[str], Sequence[str]]]
    ) -> list[_TextColumn]:
        statuses = [
            dict.fromkeys(usable[:1], "preferred")
            | {text: "admitted" for text in usable[1:] if "|" not in text}
            | {text: "forbidden" for text in forbidden if "|" not in text}
            for usable, forbidden in terms
        ]
        status_column = ("Status", ["|".join(cell.values()) for cell in statuses])
        return [(heading, list(map("|".join, statuses))), *[status_column] * _has_forbidden_terms(rows)]

    source, target = (names.trados for names in glossary.tool_names)
    all_rows = glossary.build_rows()
    rows = [row for row in all_rows if "|" not in row.source]
    if omitted_count := len(all_rows) - len(rows):
        reason = Message(
            "Rows left out because Trados would split the term at its |: {count:,}.", count=omitted_count
        )
        _report_omitted_rows(glossary, [reason], len(rows))
    columns = [
        *build_language_columns(
            source, [([row.source, *row.variants], row.forbidden_sources) for row in rows]
        ),
        *build_language_columns(target, [(row.translations, row.forbidden_translations) for row in rows]),
        ("Note", [row.concept.note for row in rows]),
        ("Context", [row.context for row in rows]),
        *_build_optional_column("Definition", [row.concept.definition for row in rows]),
        *_build_optional_column("Domain", [row.concept.domain for row in rows]),
    ]
    return _render_columns(glossary, extension, columns)


def render_phrase(glossary: Glossary, extension: str) -> bytes:
    """Language codes head the columns, and repeat for synonyms. A flag describes the term before it."""

    def build_language_columns(
        heading: str, usable: list[list[str]], forbidden: list[Sequence[str]]
    ) -> list[_TextColumn]:
        if not _has_forbidden_terms(rows):
            return _build_repeated_columns(heading, usable)
        return [
            *_build_flagged_columns(heading, usable, "forbidden", "false"),
            *_build_flagged_columns(heading, forbidden, "forbidden", "true"),
        ]

    source, target = (names.phrase for names in glossary.tool_names)
    rows = glossary.build_rows()
    columns = [
        *build_language_columns(
            source, [[row.source, *row.variants] for row in rows], [row.forbidden_sources for row in rows]
        ),
        *build_language_columns(
            target, [row.translations or [""] for row in rows], [row.forbidden_translations for row in rows]
        ),
        ("concept_note", [row.concept.note for row in rows]),
        *_build_optional_column("concept_definition", [row.concept.definition for row in rows]),
        *_build_optional_column("concept_domain", [row.concept.domain for row in rows]),
    ]
    return _render_columns(glossary, extension, columns)


def render_omegat(glossary: Glossary) -> bytes:
    """Each translation has a line. OmegaT skips lines that start with #, or have only a source."""
    lines = [[OMEGAT_COMMENT]]
    for row in glossary.iter_with_progress(glossary.build_rows()):
        warning = "; ".join(f"Not “{text}”" for text in row.forbidden_translations)
        comment = flatten_text(" – ".join(filter(None, (row.concept.note, row.concept.definition, warning))))
        targets = list(filter(None, map(flatten_text, row.translations)))
        for text in map(flatten_text, (row.source, *row.synonyms)):
            source = " " + text if text.startswith("#") else text
            lines += [[source, target, comment] for target in targets]
            if not targets:
                lines.append([source, "", comment or flatten_text(row.context) or "To translate"])
    return render_unquoted(lines)


def render_deepl(glossary: Glossary, extension: str) -> bytes:
    """One invalid row fails the whole upload, and a BOM would become part of the first term."""
    pairs: dict[str, str] = {}
    empty_count = repeated_count = oversized_count = 0
    rows = glossary.build_rows()
    entries = [(row.source, row.translation) for row in rows]
    entries += [(synonym, row.translation) for row in rows if row.translation for synonym in row.synonyms]
    for entry in glossary.iter_with_progress(entries):
        source, target = map(flatten_text, entry)
        if not source or not target:
            empty_count += 1
        elif max(len(source.encode()), len(target.encode())) > _MAX_DEEPL_TERM_BYTES:
            oversized_count += 1
        elif source in pairs:
            repeated_count += 1
        else:
            pairs[source] = target
    reasons = [
        Message("Rows left out because DeepL needs a translation: {count:,}.", count=empty_count),
        Message("Rows left out because DeepL takes each term once: {count:,}.", count=repeated_count),
        Message(
            "Rows left out because DeepL takes at most 1,024 bytes a side: {count:,}.", count=oversized_count
        ),
    ]
    _report_omitted_rows(glossary, [reason for reason in reasons if reason.values["count"]], len(pairs))
    if extension == ".csv":
        content = render_quoted(pairs.items(), extension, with_bom=False)
    else:
        content = render_unquoted(pairs.items())
    if len(content) > _MAX_DEEPL_FILE_BYTES:
        glossary.notices.append(Message("This glossary is over DeepL's limit of 10 MB. Export fewer rows."))
    return content


def _build_repeated_columns(heading: str, texts_by_row: Sequence[Sequence[str]]) -> list[_TextColumn]:
    column_count = max(map(len, texts_by_row), default=0)
    return [
        (heading, [texts[index] if index < len(texts) else "" for texts in texts_by_row])
        for index in range(column_count)
    ]


def _build_flagged_columns(
    heading: str, texts_by_row: Sequence[Sequence[str]], flag_heading: str, flag: str
) -> list[_TextColumn]:
    """Return `_build_repeated_columns`, each followed by a column that has `flag` beside every term."""
    return [
        column
        for _, cells in _build_repeated_columns(heading, texts_by_row)
        for column in ((heading, cells), (flag_heading, [cell and flag for cell in cells]))
    ]


def _has_forbidden_terms(rows: list[GlossaryRow]) -> bool:
    return any(row.forbidden_sources or row.forbidden_translations for row in rows)


def _build_optional_column(heading: str, cells: list[str]) -> list[_TextColumn]:
    return [(heading, cells)] if any(cells) else []


def _report_omitted_rows(glossary: Glossary, reasons: list[Message], kept_count: int) -> None:
    if not kept_count:
        raise UserError("Nothing was saved, since no row is left. {reason}", reason=reasons[0])
    glossary.notices += reasons


def _render_columns(glossary: Glossary, extension: str, columns: list[_TextColumn]) -> bytes:
    header = tuple(heading for heading, _ in columns)
    rows = list(zip(*(cells for _, cells in columns), strict=True))
    if extension == ".xlsx":
        return render_workbook(glossary, [Column(heading, number_format="@") for heading in header], rows)
    return render_quoted(glossary.iter_with_progress([header, *rows]), extension)
