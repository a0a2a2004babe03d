"""`termextract export`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from termextract.cli.arguments import parse_count
from termextract.cli.term_output import add_output_options, output_terms, validate_output_options
from termextract.model.options import DEFAULT_TOP


def configure_parser(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s PROJECT [options]"
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT", help="a .termextract file")
    add(
        "--status",
        choices=["accepted", "rejected", "undecided", "all"],
        help="which rows (default: accepted, or undecided while there are none)",
    )
    add(
        "--top",
        type=parse_count,
        default=DEFAULT_TOP,
        metavar="N",
        help="undecided rows; 0 is all (default: %(default)s)",
    )
    add_output_options(parser)
    parser.set_defaults(handler=partial(_export_terms, parser))


def _export_terms(parser: ArgumentParser, arguments: Namespace) -> None:
    from termextract.app.project_terms import read_project_terms

    validate_output_options(parser, arguments)
    extraction, terms = read_project_terms(arguments.project, arguments.status, arguments.top)
    output_terms(arguments, extraction, terms, is_reviewed=True)
