"""The text of an XLIFF or TMX segment, without the native code in its inline tags."""

import re
from dataclasses import dataclass, field

from termextract.formats.placeholders import BREAKING_TAGS, remove_placeholders
from termextract.formats.reflow.wrapping import join_source_lines
from termextract.formats.xml import Element, get_local_name
from termextract.languages.locales import IDEOGRAPH

_PAIRED_TAGS = frozenset({"bpt", "ept", "it", "bx", "ex", "sc", "ec", "sm", "em"})
_STANDALONE_TAGS = frozenset({"ph", "x", "ut", "cp"})
_BREAK_CODE = re.compile(
    rf"(?:<|&lt;)/?(?:\w+:)?(?:tab|ch|{'|'.join(BREAKING_TAGS)})\b|\\(?:tab|line|par|n)|nbsp|^\s+$", re.I
)
_STANDALONE_MARK = "\0"
_MARK_INSIDE_WORD = re.compile(rf"\0(?:(?<=[A-Za-z]\0)\0*(?=[a-z])|(?<={IDEOGRAPH}\0)\0*(?={IDEOGRAPH}))")


@dataclass
class TranslateState:
    """Whether the text at the current position of a unit is to be translated."""

    default: bool
    spans: dict[str | None, bool] = field(default_factory=dict)  # open marks by id, outermost first

    @property
    def is_enabled(self) -> bool:
        return next(reversed(self.spans.values()), self.default)


def get_segment_text(
    segment: Element, subflows: list[str] | None = None, state: TranslateState | None = None
) -> str:
    """Return the plain text of `segment`.

    The text inside its tags, such as a footnote or an image description, is appended to `subflows`.
    With `state`, text that is marked as not to be translated becomes a tab.
    """
    text = _join_inline_text(segment, subflows, state)
    if _STANDALONE_MARK in text:
        text = _MARK_INSIDE_WORD.sub("", text).replace(_STANDALONE_MARK, "\t")
    return remove_placeholders(join_source_lines(text, keep_lists=True) if "\n" in text else text)


def _join_inline_text(element: Element, subflows: list[str] | None, state: TranslateState | None) -> str:
    pieces = [_filter_text(element.text, state)]
    for child in element:
        tag = get_local_name(child.tag)
        translate = "no" if child.get("mtype") == "protected" else child.get("translate")
        span_id = child.get("id") if tag == "sm" else f"{id(child)}"
        if state and translate:
            state.spans[span_id] = translate != "no"
        if tag in _PAIRED_TAGS or tag in _STANDALONE_TAGS:
            if _is_break(child):
                pieces.append("\t")
            elif tag in _STANDALONE_TAGS:
                pieces.append(_STANDALONE_MARK)
            if subflows is not None and len(child):
                subflows += [get_segment_text(sub, subflows, state) for sub in child.iterfind("{*}sub")]
        elif not _is_deletion(child):
            pieces.append(_join_inline_text(child, subflows, state))
        if state and tag != "sm":
            state.spans.pop(child.get("startRef") if tag == "em" else span_id, None)
        pieces.append(_filter_text(child.tail, state))
    return "".join(pieces)


def _filter_text(text: str | None, state: TranslateState | None) -> str:
    return "\t" if text and state and not state.is_enabled else text or ""


def _is_break(code: Element) -> bool:
    kind = code.get("ctype") or code.get("subType") or code.get("type") or ""
    if kind.removeprefix("x-").removeprefix("xlf:") in ("lb", "pb", "cb", "br", "tab"):
        return True
    texts = [code.text or "", *map(str, code.values())]
    if reference := code.get("dataRef"):  # XLIFF 2 keeps the native code in the unit's originalData
        for unit in code.iterancestors("{*}unit"):
            originals = unit.iterfind("{*}originalData/{*}data")
            texts += (data.text or "" for data in originals if data.get("id") == reference)
    return any(map(_BREAK_CODE.search, texts))


def _is_deletion(mark: Element) -> bool:
    kind = mark.get("mtype")
    return kind == "x-sdl-deleted" or (kind == "x-mq-tc" and "del" in mark.values())
