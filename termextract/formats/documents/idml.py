"""InDesign Markup Language packages."""

from collections.abc import Iterator

from termextract.formats.package import open_package
from termextract.formats.source import Passage, SourceFile, batch_paragraphs
from termextract.formats.xml import Element, get_local_name

_EXCLUDED_TAGS = ("Note", "HiddenText", "Properties")


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        stories = package.iter_elements("designmap.xml", "Document", "Story")
        for part in [story.get("src", "") for story in stories]:
            events = package.iter_events(part, ["Story"], subtree_tags=["ParagraphStyleRange"])
            yield from batch_paragraphs(
                _read_paragraphs(element)
                for is_start, tag, element in events
                if not is_start and tag == "ParagraphStyleRange" and _is_outermost(element)
            )


def _is_outermost(element: Element) -> bool:
    return next(element.iterancestors("ParagraphStyleRange", *_EXCLUDED_TAGS), None) is None


def _read_paragraphs(style_range: Element) -> str:
    """Return the text of `style_range`, followed by that of its footnotes and table cells."""
    anchored: list[str] = []

    def read_inline(element: Element) -> str:
        tag = get_local_name(element.tag)
        if tag in _EXCLUDED_TAGS or element.get("ChangeType") == "DeletedText":
            return ""
        if tag == "Content":
            return (element.text or "").replace("\u2028", " ")  # a forced line break
        if tag == "ParagraphStyleRange":
            anchored.append(_read_paragraphs(element))
            return ""
        return "\n" if tag == "Br" else "".join(map(read_inline, element))

    return "\n".join(["".join(map(read_inline, style_range)), *anchored])
