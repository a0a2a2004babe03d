"""The issues of a check as an Excel workbook."""

from pathlib import Path

from termextract.formats.writers.glossary import Glossary
from termextract.formats.writers.workbook import Column, render_workbook
from termextract.model.checks import CheckResult, group_by_term
from termextract.progress import Run

_COLUMNS = (
    Column("Term", 22),
    Column("Issue", 13),
    Column("Expected", 24),
    Column("Found", 24),
    Column("Source", 55),
    Column("Target", 55),
    Column("File", 22),
    Column("Location", 14),
    Column("Segment", 10),
)


def render_report(result: CheckResult, run: Run) -> bytes:
    """Return a workbook with one row for each issue, grouped by term."""
    rows = [
        (
            *(issue.term, issue.kind.value, " | ".join(issue.expected), issue.found or ""),
            *(issue.source, issue.target, Path(issue.file).name, issue.location, issue.segment),
        )
        for issues in group_by_term(result.issues).values()
        for issue in issues
    ]
    settings = [
        *(("Checked file", Path(path).name) for path in result.files),
        *(("Glossary", Path(path).name) for path in result.glossaries),
        ("Segments", result.segment_count),
        ("Issues", len(result.issues)),
        ("Ignored issues", len(result.ignored)),
        *(("Notice", str(notice)) for notice in result.notices),
    ]
    glossary = Glossary([], result.language, result.target_language, run)
    return render_workbook(glossary, _COLUMNS, rows, settings, is_printable=True, title="Issues")
