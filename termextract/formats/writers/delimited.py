"""Rows as comma- or tab-separated text."""

import re
from collections.abc import Iterable, Sequence

from termextract.formats.writers.glossary import sanitize_text

# Leading apostrophes are guarded too, so that removing one always restores the text.
_FORMULA = re.compile(r"'*[=+\-@\t\n＝＋－＠]")
# Programs guess a CSV file's separator, so a cell is quoted for any of them. The csv module cannot do that.
_DIALECTS = {".csv": (",", re.compile(r'["\n\t,;]')), ".tsv": ("\t", re.compile(r'["\n\t]'))}


def render_quoted(
    rows: Iterable[Sequence[object]], extension: str, *, guard_formulas: bool = False, with_bom: bool = True
) -> bytes:
    """Excel needs the BOM to read UTF-8. `guard_formulas` prefixes an apostrophe to formula-like text."""
    separator, needs_quoting = _DIALECTS.get(extension, _DIALECTS[".tsv"])

    def format_cell(value: object) -> str:
        if not isinstance(value, str):
            return "" if value is None else str(value)
        text = sanitize_text(value)
        if guard_formulas and _FORMULA.match(text):
            text = "'" + text
        return '"' + text.replace('"', '""') + '"' if needs_quoting.search(text) else text

    lines = [separator.join(map(format_cell, row)) + "\r\n" for row in rows]
    return "".join(lines).encode("utf-8-sig" if with_bom else "utf-8")


def render_unquoted(rows: Iterable[Sequence[str]]) -> bytes:
    """Return tab-separated lines. No cell may contain a tab or a line break."""
    return "".join("\t".join(row) + "\n" for row in rows).encode()
