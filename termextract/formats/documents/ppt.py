"""PowerPoint 97–2003 presentations, through office-oxide."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from termextract.formats.ole import check_not_encrypted
from termextract.formats.source import Passage, SourceFile
from termextract.progress import Run


def read_passages(source: SourceFile) -> Iterator[Passage]:
    check_not_encrypted(source)
    [slides] = source.run_tasks([partial(_load_slides, source.path)], source)
    return (Passage(text, "slide", str(number)) for number, text in enumerate(slides, 1))


def _load_slides(path: Path, *, run: Run) -> list[str]:
    from office_oxide import Document

    sections = Document.from_bytes(path.read_bytes(), "ppt").to_ir()["sections"]
    return [_collect_text(section) for section in sections]


def _collect_text(node: Any) -> str:
    """Return the text of a node of the library's tree. Every node but a text run ends a line."""
    match node:
        case {"type": "text", "text": str(text)}:
            return text
        case dict():
            return "".join(map(_collect_text, node.values())) + "\n"
        case list():
            return "".join(map(_collect_text, node))
    return ""
