"""An alignment as TMX 1.4b, an Excel workbook or tab-separated text."""

from html import escape
from pathlib import Path

from termextract import __version__
from termextract.formats.bilingual.tmx import CONFIDENCE_PROPERTY, DOUBTFUL_PROPERTY
from termextract.formats.writers.delimited import render_quoted
from termextract.formats.writers.glossary import Glossary, sanitize_text
from termextract.formats.writers.workbook import Column, render_workbook
from termextract.languages.locales import get_tool_names
from termextract.model.alignment import Alignment
from termextract.model.bitext import DOUBTFUL_STATUS

ALIGNMENT_EXTENSIONS = (".tmx", ".xlsx", ".tsv")
_TMX_HEADER = """\
<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="TermExtract" creationtoolversion="{version}" segtype="sentence" o-tmf="TermExtract"
          adminlang="en" srclang="{language}" datatype="plaintext"/>
  <body>"""


def render_alignment(alignment: Alignment, extension: str, output: Glossary) -> bytes:
    """`extension` is one of `ALIGNMENT_EXTENSIONS`. `output` takes the progress and the notices."""
    tags = [get_tool_names(tag).tag for tag in (alignment.source_language, alignment.target_language)]
    if extension == ".tmx":
        return _render_tmx(alignment, list(map(escape, tags)))
    is_ambiguous = tags[0] == tags[1] or "und" in tags
    source_heading, target_heading = ("Source", "Target") if is_ambiguous else tags
    columns = [Column(source_heading, 60, "@"), Column(target_heading, 60, "@")]
    columns += [Column("Status", 12), Column("Confidence", 12, "0.00"), Column("Location", 24)]
    rows = [
        (
            pair.source,
            pair.target,
            DOUBTFUL_STATUS * pair.is_doubtful,
            pair.confidence,
            alignment.describe_location(pair),
        )
        for pair in alignment.pairs
    ]
    if extension == ".xlsx":
        return render_workbook(output, columns, rows, is_printable=True, title="Alignment")
    return render_quoted([[column.heading for column in columns], *rows], extension, guard_formulas=True)


def _render_tmx(alignment: Alignment, tags: list[str]) -> bytes:
    """A translation unit needs both sides, so unpaired sentences are omitted."""
    lines = [_TMX_HEADER.format(version=__version__, language=tags[0])]
    names = [Path(source).name for source, _ in alignment.files]
    for number, pair in enumerate((pair for pair in alignment.pairs if pair.is_complete), 1):
        properties = {"x-document": names[pair.document_index], CONFIDENCE_PROPERTY: str(pair.confidence)}
        if pair.is_doubtful:
            properties[DOUBTFUL_PROPERTY] = "yes"
        lines.append(f'    <tu tuid="{number}">')
        lines += [
            f'      <prop type="{name}">{_escape_text(value)}</prop>' for name, value in properties.items()
        ]
        lines += [
            f'      <tuv xml:lang="{tag}"><seg>{_escape_text(text)}</seg></tuv>'
            for tag, text in zip(tags, (pair.source, pair.target), strict=True)
        ]
        lines.append("    </tu>")
    return "\n".join([*lines, "  </body>", "</tmx>", ""]).encode()


def _escape_text(text: str) -> str:
    return escape(sanitize_text(text), quote=False)
