"""`termextract` with no command: opens the window or, without a display, prints the terms."""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence

from termextract import __version__
from termextract.cli import console
from termextract.cli.arguments import expand_globs
from termextract.cli.registry import COMMANDS, parse_arguments, run_command
from termextract.errors import Message, UserError
from termextract.model.concepts import is_termbase


def build_default_parser() -> ArgumentParser:
    command_list = "\n".join(f"  {name:9}{description}" for name, description in COMMANDS.items())
    parser = ArgumentParser(
        "termextract",
        usage="%(prog)s [FILE ...] [--project PROJECT]\n       %(prog)s COMMAND ...",
        description="Find the terms of documents. With no command, open the window.",
        epilog=f"commands (each has its own --help):\n{command_list}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"TermExtract {__version__}")
    parser.add_argument("files", nargs="*", metavar="FILE", help="a document, folder, project or termbase")
    parser.add_argument(
        "--project", help="the .termextract file that keeps the review; made if it is missing"
    )
    parser.set_defaults(handler=_open_files)
    return parser


def run_default_command(argv: Sequence[str]) -> int:
    return _open_files(parse_arguments(build_default_parser(), argv))


def _open_files(arguments: Namespace) -> int:
    files, project = expand_globs(arguments.files), arguments.project
    if not project and (projects := [name for name in files if name.lower().endswith(".termextract")]):
        project = projects[0]
        files.remove(project)
    if "-" in files:  # the window does not read standard input
        return run_command("extract", ["--", *files])
    if not _has_display():
        return _print_terms(files, project)
    try:
        from termextract.gui.main import run
    except ImportError as error:
        raise UserError("The window cannot open, since a library is missing: {cause}", cause=error) from None
    return run(files, project)


def _print_terms(files: list[str], project: str | None) -> int:
    if files or project:
        console.print_notices(
            [Message("There is no screen for the window, so the terms are printed instead.")]
        )
        if len(files) == 1 and is_termbase(files[0]):
            return run_command("termbase", ["export", "--", *files])
        if project and not files:
            return run_command("export", ["--", project])
        return run_command("extract", ["--", *files])
    from termextract.resources import RESOURCE_DIRECTORY

    console.print_notices(
        [Message("There is no screen for the window, so the sample's terms are printed instead.")]
    )
    return run_command("extract", [str(RESOURCE_DIRECTORY / "samples" / "zh-hans.txt")])


def _has_display() -> bool:
    is_configured = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return is_configured or sys.platform in ("win32", "darwin")
