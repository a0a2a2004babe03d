"""Android string resources, .NET resources and Qt Linguist files."""

import re
from collections.abc import Iterator

from termextract.formats.documents.strings.values import build_passages, unescape_backslashes
from termextract.formats.source import Passage, SourceFile, create_unsupported_error
from termextract.formats.xml import Element, get_local_name, parse_file


def read_passages(source: SourceFile) -> Iterator[Passage]:
    root = parse_file(source)
    match root.tag:
        case "resources":
            return build_passages(_iter_android_values(root))
        case "root":
            return build_passages(_iter_resx_values(root))
        case "TS":
            return build_passages(_iter_qt_values(root))
    raise create_unsupported_error(source.name)


def _iter_android_values(root: Element) -> Iterator[str]:
    for resource in root.iterchildren("string", "string-array", "plurals"):
        if resource.get("translatable") != "false":
            for element in [resource] if resource.tag == "string" else resource:
                text = re.sub(r"[ \t\r\n]+", " ", _read_android_text(element))
                yield unescape_backslashes(re.sub(r'(?<!\\)"', "", text))


def _read_android_text(element: Element) -> str:
    pieces = [element.text or ""]
    for child in element:
        is_placeholder = get_local_name(child.tag) == "g"  # xliff:g
        pieces += ("\\t" if is_placeholder else _read_android_text(child), child.tail or "")
    return "".join(pieces)


def _iter_resx_values(root: Element) -> Iterator[str]:
    for data in root.iterchildren("data"):
        is_text = not data.get("type") and not data.get("mimetype")
        if is_text and not data.get("name", "").startswith(">>"):  # the form designer's metadata
            yield data.findtext("value") or ""


def _iter_qt_values(root: Element) -> Iterator[str]:
    for message in root.iter("message"):
        translation = message.find("translation")
        if translation is None or translation.get("type") not in ("vanished", "obsolete"):
            yield re.sub(
                r"\(&\w\)|&(&)|&(?=\w)(?!\w+;)", r"\1", message.findtext("source") or ""
            )  # mnemonics
