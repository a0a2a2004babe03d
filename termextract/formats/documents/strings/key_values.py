"""Java properties and Apple strings."""

import re
from collections.abc import Iterator

from termextract.formats.documents.strings.trees import read_property_list_passages
from termextract.formats.documents.strings.values import build_passages, unescape_backslashes
from termextract.formats.source import Passage, SourceFile, check_length

# A comment, a quoted string, or an equals sign.
_APPLE_TOKEN = re.compile(r'/\*.*?(?:\*/|\Z)|//[^\n]*|"((?:[^"\\]++|\\.)*+)"?|(=)', re.DOTALL)


def read_properties_passages(source: SourceFile) -> Iterator[Passage]:
    import javaproperties

    check_length(source.size // 6, source.name)
    pairs = javaproperties.loads(source.read_text(), object_pairs_hook=list)
    return build_passages(value for _, value in pairs)


def read_apple_passages(source: SourceFile) -> Iterator[Passage]:
    if source.read_head().startswith((b"bplist", b"<?xml")):  # as compiled into an app
        return read_property_list_passages(source)
    check_length(source.size // 4, source.name)
    return build_passages(_iter_apple_values(source.read_text()))


def _iter_apple_values(text: str) -> Iterator[str]:
    is_value = False
    for token in _APPLE_TOKEN.finditer(text):
        if token[2]:
            is_value = True
        elif token[1] is not None and is_value:
            is_value = False
            yield unescape_backslashes(token[1])
