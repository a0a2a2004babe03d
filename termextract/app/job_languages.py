"""The target language that a job's own bilingual files declare."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from termextract.errors import UserError
from termextract.formats.registry import EXTENSIONS, Format
from termextract.formats.source import open_source
from termextract.languages.locales import format_tag, get_primary_subtag
from termextract.model.request import ExtractionRequest


def is_bilingual_file(path: Path) -> bool:
    return EXTENSIONS.get(path.suffix.lower()) in (Format.XLIFF, Format.TMX, Format.GETTEXT)


def resolve_target_language(request: ExtractionRequest, language: str) -> ExtractionRequest:
    """Default the target language to that of the first unit of the job's first bilingual file."""
    paths = (Path(document.path) for document in request.job.documents)
    if request.options.target_language or not (path := next(filter(is_bilingual_file, paths), None)):
        return request
    from termextract.formats.bilingual.registry import BILINGUAL_FORMATS, read_units
    from termextract.formats.tables.headings import Role

    tags: set[str] = set()
    with suppress(UserError), open_source(path, None, encoding=request.options.get_encoding(path)) as source:
        if unit := next(iter(read_units(source, BILINGUAL_FORMATS[path.suffix.lower()])), None):
            tags = {tag for tag, _ in unit.fields if tag and not isinstance(tag, Role)}
    others = [tag for tag in tags if get_primary_subtag(tag) != get_primary_subtag(language)]
    if len(others) != 1:
        return request
    return replace(request, options=replace(request.options, target_language=format_tag(others[0])))
