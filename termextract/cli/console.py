"""Standard output for results, and standard error for progress and notices."""

import errno
import io
import os
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from termextract.errors import Message, UserError
from termextract.progress import Run

_BAR_WIDTH = 20  # characters


def configure_streams() -> None:
    """Make redirected streams UTF-8, and replace the streams that a GUI process lacks."""
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


@contextmanager
def show_progress() -> Iterator[Run]:
    """Yield a `Run` that draws a progress bar if standard error is a terminal, and clear it on exit."""
    if not sys.stderr.isatty():
        yield Run()
        return
    max_width = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1

    def draw_line(line: str) -> None:
        while _measure_width(line) > max_width:
            line = line[:-1]
        print(line + " " * (max_width - _measure_width(line)), end="\r", file=sys.stderr, flush=True)

    def report_progress(fraction: float, stage: Message) -> None:
        bar = "#" * round(fraction * _BAR_WIDTH)
        draw_line(f"[{bar:{_BAR_WIDTH}}] {fraction:4.0%} {to_single_line(str(stage))}")

    try:
        yield Run(report_progress)
    finally:
        draw_line("")


def print_notices(messages: Iterable[Message]) -> None:
    for message in messages:
        print(to_single_line(str(message)), file=sys.stderr)


def write_output(text: str, end: str = "\n") -> None:
    """Print `text` to standard output. Raise `BrokenPipeError` if the reader has closed the pipe."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports EINVAL
            raise BrokenPipeError from None
        raise UserError(
            "{name} cannot be saved: {cause}.", name="Standard output", cause=error.strerror
        ) from None


def print_json(data: object) -> None:
    write_output(to_json(data))


def to_json(data: object) -> str:
    import json

    return json.dumps(data, ensure_ascii=False, check_circular=False)


def print_table(columns: Mapping[str, Sequence[str]], numeric: Collection[str] = ()) -> None:
    """Print `columns` aligned by display width. Those named in `numeric` are right-aligned."""
    padded_columns = []
    for heading, values in columns.items():
        cells = [heading, *map(to_single_line, values)]
        widths = list(map(_measure_width, cells))
        column_width = max(widths)
        pad = str.rjust if heading in numeric else str.ljust
        padded_columns.append(
            [pad(cell, column_width + len(cell) - width) for cell, width in zip(cells, widths, strict=True)]
        )
    write_output("\n".join("  ".join(row).rstrip() for row in zip(*padded_columns, strict=True)))


def to_single_line(text: str) -> str:
    """Return `text` with a space for each line separator and control character."""
    if text.isprintable():
        return text
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" or c in "\u2028\u2029" else c for c in text)


def _measure_width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(map(_measure_character_width, text))


@cache
def _measure_character_width(character: str) -> int:
    from unicodedata import combining, east_asian_width

    return 0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1
