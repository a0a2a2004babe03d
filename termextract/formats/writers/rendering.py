"""Dispatch from a layout to its writer."""

from collections.abc import Sequence
from pathlib import Path

from termextract.errors import UserError
from termextract.formats.writers import Writer, concept_table, find_layout, plain, tbx, tools
from termextract.formats.writers.glossary import Glossary


def render_glossary(
    glossary: Glossary, path: Path, tool: str | None, columns: Sequence[str] | None = None
) -> bytes:
    """Return the content of `path`. Rows that the layout cannot hold are counted in `glossary.notices`."""
    if not glossary.has_rows:
        raise UserError("{name} was not saved, since there are no terms to put in it.", name=path.name)
    extension = path.suffix.lower()
    match find_layout(path, tool).writer:
        case Writer.TABLE if glossary.languages:
            return concept_table.render_concept_table(glossary, extension)
        case Writer.TABLE:
            return plain.render_table(glossary, extension, columns)
        case Writer.TERM_LIST:
            return plain.render_term_list(glossary)
        case Writer.TBX:
            return tbx.render_termbase(glossary)
        case Writer.MEMOQ:
            return tools.render_memoq(glossary, extension)
        case Writer.TRADOS:
            return tools.render_trados(glossary, extension)
        case Writer.PHRASE:
            return tools.render_phrase(glossary, extension)
        case Writer.OMEGAT:
            return tools.render_omegat(glossary)
        case Writer.DEEPL:
            return tools.render_deepl(glossary, extension)
