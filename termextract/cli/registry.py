"""The list of commands. Only the one that runs is imported, since start-up is most of a short job."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence

# Each command's name and description. A new command also needs its case in `_import_command`.
COMMANDS = {
    "extract": "List the terms of documents, best first, or save them as a glossary.",
    "export": "List the rows of a review, or save them as a glossary.",
    "align": "Pair the sentences of a document and its translation, or save them as a memory.",
    "check": "List the missing, forbidden and inconsistent terms of a translation.",
    "text": "Print the text that would be analysed, one paragraph a line.",
    "similar": "List the reference documents that are most like a document.",
    "termbase": "Import into a termbase, export it, or search it.",
    "corpus": "Add, list, refresh, rename or remove reference corpora.",
    "memory": "List or erase cached translation memories.",
}


def _import_command(name: str) -> Callable[[ArgumentParser], None]:
    match name:
        case "extract":
            from termextract.cli.commands.extract import configure_parser
        case "export":
            from termextract.cli.commands.export import configure_parser
        case "align":
            from termextract.cli.commands.align import configure_parser
        case "check":
            from termextract.cli.commands.check import configure_parser
        case "text":
            from termextract.cli.commands.text import configure_parser
        case "similar":
            from termextract.cli.commands.similar import configure_parser
        case "termbase":
            from termextract.cli.commands.termbase import configure_parser
        case "corpus":
            from termextract.cli.commands.corpus import configure_parser
        case "memory":
            from termextract.cli.commands.memory import configure_parser
        case _:
            raise ValueError(f"unknown command: {name!r}")
    return configure_parser


def build_parser(name: str) -> ArgumentParser:
    parser = ArgumentParser(f"termextract {name}", description=COMMANDS[name])
    _import_command(name)(parser)
    return parser


def parse_arguments(parser: ArgumentParser, argv: Sequence[str]) -> Namespace:
    """Parse `argv`. Files may follow options, except where argparse forbids it: with `--` or subparsers."""
    has_subparsers = parser.get_default("handler") is None
    if has_subparsers or "--" in argv:
        return parser.parse_args(argv)
    return parser.parse_intermixed_args(argv)


def run_command(name: str, argv: Sequence[str]) -> int:
    """Run the command `name` with the arguments `argv`, and return its exit code."""
    arguments = parse_arguments(build_parser(name), argv)
    return arguments.handler(arguments) or 0
