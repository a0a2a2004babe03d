"""`termextract check`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from termextract.cli import console
from termextract.cli.arguments import add_reading_options, parse_language_tag
from termextract.errors import Message
from termextract.model.checks import CheckResult, Issue, group_by_term

_EXIT_ISSUES = 3
_MAX_EXCERPT_LENGTH, _EXCERPT_MARGIN = 60, 20  # characters


def configure_parser(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [TARGET] [options]"
    parser.epilog = f"The exit code is {_EXIT_ISSUES} if there are issues."
    add = parser.add_argument
    add(
        "file", metavar="FILE", help="XLIFF, TMX, PO, two columns with the source first, or a source document"
    )
    add("target", nargs="?", metavar="TARGET", help="the translation, if FILE is a source document")
    add(
        "--glossary",
        action="append",
        default=[],
        metavar="G",
        help="a glossary, termbase or project; repeatable",
    )
    add("--language", type=parse_language_tag, metavar="TAG", help="of the source (default: detected)")
    add(
        "--target-language",
        type=parse_language_tag,
        metavar="TAG",
        help="of the translation (default: detected)",
    )
    add(
        "--thorough",
        action="store_true",
        help="look for inconsistent terms in a long file too, which is slower",
    )
    add_reading_options(parser)
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=("table", "json"), help="of standard output (default: table, or none with -o)")
    add("-o", "--output", type=Path, metavar="REPORT", help="save the report: .xlsx")
    add("--force", action="store_true", help="replace REPORT if it exists")
    parser.set_defaults(handler=_check_translation)


def _check_translation(arguments: Namespace) -> int:
    from termextract.app.checking.running import check_translation

    if path := arguments.output:
        from termextract.app.checking.reports import save_report, validate_report_path

        files = filter(None, (arguments.file, arguments.target))
        validate_report_path(path, files, arguments.glossary, force=arguments.force)
    names = ("glossary", "language", "target_language", "encoding", "no_ocr", "thorough")
    with console.show_progress() as run:
        options = {name: getattr(arguments, name) for name in names}
        result = check_translation(arguments.file, arguments.target, **options, run=run)
    console.print_notices(result.notices)
    if path:
        save_report(path, result, force=arguments.force)
        console.print_notices([Message("Saved {name}.", name=path)])
    if arguments.format == "json":
        _print_json(result)
    else:
        if result.issues and (arguments.format or not path):
            _print_table(result)
        console.print_notices([result.summary])
    return _EXIT_ISSUES if result.issues else 0


def _print_json(result: CheckResult) -> None:
    names = ("kind", "segment", "term", "expected", "found", "source", "target", "file", "location")
    issues = [{name: getattr(issue, name) for name in names} for issue in result.issues]
    notices = list(map(str, result.notices))
    console.print_json({"segments": result.segment_count, "notices": notices, "issues": issues})


def _print_table(result: CheckResult) -> None:
    issues = [issue for group in group_by_term(result.issues).values() for issue in group]
    columns = {
        "term": [issue.term for issue in issues],
        "segment": [str(issue.segment) for issue in issues],
        "issue": [issue.kind.value for issue in issues],
        "expected": [" | ".join(issue.expected) for issue in issues],
        "found": [issue.found or "" for issue in issues],
        "target": list(map(_format_excerpt, issues)),
    }
    console.print_table(columns, numeric=["segment"])


def _format_excerpt(issue: Issue) -> str:
    is_long = len(issue.target) > _MAX_EXCERPT_LENGTH
    start = max(issue.target_span[0] - _EXCERPT_MARGIN, 0) if issue.target_span and is_long else 0
    end = start + _MAX_EXCERPT_LENGTH
    return "…" * (start > 0) + issue.target[start:end] + "…" * (end < len(issue.target))
