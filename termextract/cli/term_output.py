"""The output options that `extract` and `export` share: printing terms and saving a glossary."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from termextract.cli import console
from termextract.cli.printing import PRINTERS
from termextract.errors import Message
from termextract.formats.writers import TOOLS

if TYPE_CHECKING:
    from termextract.model.terms import Extraction, Term


def add_output_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=PRINTERS, help="of standard output (default: table, or none with -o)")
    add("-o", "--output", type=Path, metavar="OUT", help="save a glossary: .xlsx, .csv, .tsv, .txt or .tbx")
    add("--for", dest="tool", type=str.lower, choices=TOOLS, help="lay the glossary out for this tool")
    add(
        "--export-columns",
        metavar="NAMES",
        help="the columns of OUT, separated by commas; client is a sheet for approval, and all is every one",
    )
    add("--force", action="store_true", help="replace OUT if it exists")


def validate_output_options(parser: ArgumentParser, arguments: Namespace) -> None:
    """Reject an unusable `--output` or `--for` before any work is done."""
    if arguments.output:
        from termextract.app.export import validate_columns, validate_output_path

        validate_columns(arguments.output, arguments.tool, arguments.export_columns)
        validate_output_path(arguments.output, tool=arguments.tool, force=arguments.force)
    elif arguments.tool:
        parser.error("--for needs -o, the file to save")
    elif arguments.export_columns is not None:
        parser.error("--export-columns needs -o, the file to save")


def output_terms(
    arguments: Namespace, extraction: Extraction, terms: list[Term], *, is_reviewed: bool
) -> None:
    """Save and print `terms` as `arguments` specify. `is_reviewed` adds the review's fields."""
    path = arguments.output
    console.print_notices(extraction.notices)
    if path:
        from termextract.app.export import export_glossary

        with console.show_progress() as run:
            notices = export_glossary(
                path,
                extraction,
                terms,
                tool=arguments.tool,
                columns=arguments.export_columns,
                force=arguments.force,
                run=run,
            )
        console.print_notices([*notices, Message("Saved {name}.", name=path)])
    elif not terms and not extraction.notices:
        console.print_notices([Message("No terms were found.")])
    if arguments.format or not path:
        PRINTERS[arguments.format or "table"](extraction, terms, is_reviewed)
