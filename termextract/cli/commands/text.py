"""`termextract text`."""

from argparse import ArgumentParser, Namespace

from termextract.cli import console
from termextract.cli.arguments import (
    add_column_option,
    add_files_argument,
    add_reading_options,
    resolve_sources,
)
from termextract.model.options import Options


def configure_parser(parser: ArgumentParser) -> None:
    add_files_argument(parser)
    add_reading_options(parser)
    add_column_option(parser)
    parser.set_defaults(handler=_print_text)


def _print_text(arguments: Namespace) -> None:
    from termextract.app.jobs import read_job

    sources = resolve_sources(arguments.files, arguments.encoding)
    with console.show_progress() as run:
        job = read_job(
            sources,
            run,
            Options(encoding=arguments.encoding, no_ocr=arguments.no_ocr, column=tuple(arguments.column)),
        )
    console.print_notices(skipped.reason for skipped in job.skipped)
    console.print_notices(notice for document in job.documents for notice in document.notices)
    console.write_output(job.text)
