"""Conversion of a string file's values to passages."""

import re
from collections.abc import Iterable, Iterator

from termextract.formats.placeholders import remove_placeholders
from termextract.formats.source import Passage, batch_paragraphs

# A URL, a reference, a colour, a path, a file name, or an identifier with underscores or several dots.
_CODE = re.compile(
    r"\w+://\S+|[@?][\w:]+/[\w.]+|#[0-9a-f]{3,8}|\.{0,2}/[\w./-]+|[\w./-]+\.(?:png|jpe?g|svg|json|wav|ogg|mp3)"
    r"|[a-z0-9.]*_[\w.]*|\w\w+(?:\.\w\w+){2,}",
    re.ASCII | re.IGNORECASE,
)
_ESCAPE = re.compile(r"\\(?:[uU]([0-9a-fA-F]{4})|(.))", re.DOTALL)


def build_passages(values: Iterable[str]) -> Iterator[Passage]:
    texts = (remove_placeholders(value) for value in values if not _CODE.fullmatch(value.strip()[:500]))
    return batch_paragraphs(text for text in texts if any(map(str.isalpha, text)))


def unescape_backslashes(value: str) -> str:
    def replace_escape(escape: re.Match[str]) -> str:
        return (
            chr(int(escape[1], 16))
            if escape[1]
            else {"n": "\n", "r": "\n", "t": "\t"}.get(escape[2], escape[2])
        )

    text = _ESCAPE.sub(replace_escape, value)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins surrogate pairs
