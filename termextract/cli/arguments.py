"""Argument types and options that commands share."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable, Iterable
from pathlib import Path

from termextract.errors import UserError
from termextract.model.documents import MAX_JOB_CHARACTERS, Document
from termextract.model.encodings import require_codec

_STANDARD_INPUT = "standard input"
_MAX_BYTES_PER_CHARACTER = 4


def parse_count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def parse_fraction(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or float(text) > 1:
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 1")
    return float(text)


def parse_word_range(text: str) -> tuple[int, int]:
    """Parse `MIN-MAX`, or `N` for exactly N words."""
    if bounds := re.fullmatch(r"(\d+)(?:[-–](\d+))?", text):
        minimum, maximum = int(bounds[1]), int(bounds[2] or bounds[1])
        if 1 <= minimum <= maximum:
            return minimum, maximum
    raise ArgumentTypeError(f"{text!r} is not a range such as 2-4")


def parse_language_tag(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", text):
        raise ArgumentTypeError(f"{text!r} is not a language tag such as zh-CN, zh-TW or en")
    return text.replace("_", "-")


def parse_encoding(text: str) -> str:
    try:
        require_codec(text)
    except UserError as error:
        raise ArgumentTypeError(str(error)) from None
    return text


def add_files_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a document, a folder, or - for standard input"
    )


def add_format_option(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=("table", "json"), default="table", help="default: table")


def add_action(
    actions: _SubParsersAction,
    name: str,
    handler: Callable[[Namespace], int | None],
    description: str,
    /,
    **positionals: str,
) -> ArgumentParser:
    """Add the subcommand `name`, and return its parser. `positionals` maps argument names to their help."""
    parser = actions.add_parser(name, help=description, description=description)
    for argument, help_text in positionals.items():
        parser.add_argument(argument, metavar=argument.upper(), help=help_text)
    parser.set_defaults(handler=handler)
    return parser


def add_reading_options(parser: ArgumentParser, *, allow_auto: bool = False) -> None:
    """With `allow_auto`, `--encoding auto` is accepted, to clear a remembered encoding."""
    add = parser.add_argument_group("reading").add_argument
    add(
        "--encoding",
        type=lambda text: text if allow_auto and text == "auto" else parse_encoding(text),
        metavar="NAME",
        help="of text files, such as GBK or Big5 (default: detected)",
    )
    add("--no-ocr", action="store_true", help="treat scanned pages and pictures as having no text")


def add_column_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="NAME|LETTER",
        help="read only this column of a sheet or CSV file; repeatable",
    )


def resolve_sources(names: Iterable[str], encoding: str | None = None) -> list[str | Document]:
    """Return the FILE arguments `names` as document sources. `-` is standard input."""
    return [
        _read_standard_input(encoding) if name == "-" else name for name in expand_globs(dict.fromkeys(names))
    ]


def expand_globs(names: Iterable[str]) -> list[str]:
    """Expand wildcards in `names` on Windows, whose shells do not."""
    if sys.platform != "win32":
        return list(names)
    from glob import glob

    paths = []
    for name in names:
        matches = [] if Path(name).exists() else sorted(glob(name))  # noqa: PTH207
        paths += matches or [name]
    return paths


def _read_standard_input(encoding: str | None) -> Document:
    from termextract.formats.decoding import decode_bytes
    from termextract.formats.reading import text_document
    from termextract.formats.source import check_length

    data = sys.stdin.buffer.read(_MAX_BYTES_PER_CHARACTER * (MAX_JOB_CHARACTERS + 1)) if sys.stdin else b""
    check_length(len(data) // _MAX_BYTES_PER_CHARACTER, _STANDARD_INPUT)
    text, notices = decode_bytes(data, Path(_STANDARD_INPUT), encoding=encoding)
    document = text_document(text, _STANDARD_INPUT)
    document.notices += notices
    return document
