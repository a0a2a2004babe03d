"""Glossary files, plain or laid out for a translation tool.

The command line reads this registry at every start, so it imports no writer: see `rendering`.
"""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from termextract.errors import Message, UserError


class Writer(Enum):
    TABLE = auto()
    TERM_LIST = auto()
    TBX = auto()
    MEMOQ = auto()
    TRADOS = auto()
    PHRASE = auto()
    OMEGAT = auto()
    DEEPL = auto()


class Layout(NamedTuple):
    tool: str | None
    name: Message
    extensions: tuple[str, ...]  # the first is the default
    writer: Writer

    @property
    def extension(self) -> str:
        return self.extensions[0]


LAYOUTS = (
    Layout(None, Message("Excel workbook"), (".xlsx",), Writer.TABLE),
    Layout(None, Message("Comma-separated text"), (".csv",), Writer.TABLE),
    Layout(None, Message("Tab-separated text"), (".tsv",), Writer.TABLE),
    Layout(None, Message("List of terms"), (".txt",), Writer.TERM_LIST),
    Layout(None, Message("TBX term base"), (".tbx",), Writer.TBX),
    Layout("memoq", Message("memoQ term base"), (".csv", ".tsv", ".txt", ".xlsx"), Writer.MEMOQ),
    Layout("trados", Message("Trados termbase"), (".xlsx", ".csv"), Writer.TRADOS),
    Layout("phrase", Message("Phrase TMS term base"), (".xlsx",), Writer.PHRASE),
    Layout("omegat", Message("OmegaT glossary"), (".txt", ".utf8", ".tab", ".tsv"), Writer.OMEGAT),
    Layout("deepl", Message("DeepL glossary"), (".csv", ".tsv"), Writer.DEEPL),
)
TOOLS = tuple(layout.tool for layout in LAYOUTS if layout.tool)
_TBX_TOOLS = ("memoq", "trados", "phrase", "omegat")


def find_layout(path: Path, tool: str | None) -> Layout:
    if tool and tool not in TOOLS:
        raise UserError("{option} must be one of: {choices}.", option="tool", choices=", ".join(TOOLS))
    layouts = [
        layout
        for layout in LAYOUTS
        if layout.tool == tool or (tool in _TBX_TOOLS and layout.writer is Writer.TBX)
    ]
    for layout in layouts:
        if path.suffix.lower() in layout.extensions:
            return layout
    extensions = ", ".join(extension for layout in layouts for extension in layout.extensions)
    raise UserError(
        "{name} cannot be saved: the name of this kind of glossary must end in one of {extensions}.",
        name=path.name,
        extensions=extensions,
    )
