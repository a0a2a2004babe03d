"""Plain text."""

from termextract.formats.reflow.wrapping import unwrap_lines
from termextract.formats.source import Passage, SourceFile, check_length


def read_passages(source: SourceFile) -> list[Passage]:
    check_length(source.size // 4, source.name)  # no character takes more than four bytes
    return parse_text(source.read_text(), source.name)


def parse_text(text: str, name: str) -> list[Passage]:
    check_length(len(text) - text.count("\n") - text.count("\r"), name)
    return [Passage(unwrap_lines(text))]
