"""DITA topics and maps."""

from collections.abc import Iterator

from termextract.formats.reflow.wrapping import join_source_lines
from termextract.formats.source import Passage, SourceFile, batch_paragraphs
from termextract.formats.xml import Element, get_local_name, parse_file

_INLINE_TAGS = frozenset(
    {
        *("ph", "b", "i", "u", "em", "strong", "sup", "sub", "tt", "line-through", "overline", "text", "q"),
        *("term", "keyword", "cite", "xref", "tm", "uicontrol", "wintitle", "shortcut", "msgph", "varname"),
        *("userinput", "systemoutput", "apiname", "cmdname", "parmname", "option"),
    }
)
_INLINE_CODE_TAGS = frozenset({"codeph", "filepath", "synph"})
_EXCLUDED_TAGS = frozenset(
    {"codeblock", "screen", "draft-comment", "required-cleanup", "prolog", "data", "foreign", "mathml"}
)
_ANCHORED_TAGS = frozenset({"fn", "indexterm", "image"})  # their text is not part of the sentence
_PARAGRAPH_BREAK = "\u2029"


def read_passages(source: SourceFile) -> Iterator[Passage]:
    anchored: list[str] = []
    text = _read_element(parse_file(source), anchored, is_translatable=True)
    paragraphs = _PARAGRAPH_BREAK.join([text, *anchored]).split(_PARAGRAPH_BREAK)
    return batch_paragraphs(join_source_lines(paragraph) for paragraph in paragraphs if paragraph.strip())


def _read_element(element: Element, anchored: list[str], *, is_translatable: bool) -> str:
    tag = get_local_name(element.tag)
    if tag in _EXCLUDED_TAGS:
        return _PARAGRAPH_BREAK
    if tag in _INLINE_CODE_TAGS:
        return "\t"
    if translate := element.get("translate"):
        is_translatable = translate != "no"
    pieces = [element.get("navtitle", ""), element.text or ""] if is_translatable else ["\t"]
    for child in element:
        pieces.append(_read_element(child, anchored, is_translatable=is_translatable))
        if is_translatable:
            pieces.append(child.tail or "")
    text = ("\t" if tag == "menucascade" else "").join(pieces)
    if tag in _ANCHORED_TAGS:
        anchored.append(text)
        return ""
    is_inline = tag in _INLINE_TAGS or tag == "menucascade" or " topic/ph " in element.get("class", "")
    return text if is_inline else _PARAGRAPH_BREAK + text + _PARAGRAPH_BREAK
