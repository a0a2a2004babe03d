"""Bring resources/translations/*.ts up to date with the code, and compile them.

Run it after adding or changing a text, translate what it reports (Qt Linguist opens the files), and
run it again.
"""

import ast
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from termextract.gui.localization import CONTEXT, LANGUAGES

ROOT = Path(__file__).parents[1]
FILES = [ROOT / "resources" / "translations" / f"{name}.ts" for name in LANGUAGES if name != "en"]

MISSING_QT_TEXTS = {"QFileDialog": ["&Look in:", "Files of &type:"]}  # what Qt's own translations lack


def collect_texts(paths: Iterable[Path] = ()) -> list[str]:
    """Return the distinct literal first arguments of `tr`, `Message`, `UserError` and its subclasses."""
    sources = sorted(paths or (ROOT / "termextract").rglob("*.py"))
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))]
    message_factories = {"tr", "Message", "UserError"}
    message_factories |= {
        node.name
        for node in nodes
        if isinstance(node, ast.ClassDef) and message_factories & {*map(ast.unparse, node.bases)}
    }
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    templates = (
        call.args[0] for call in calls if ast.unparse(call.func).rpartition(".")[2] in message_factories
    )
    return sorted({text for template in templates for text in _find_literals(template)})


def _find_literals(template: ast.expr) -> list[str]:
    match template:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp():
            return _find_literals(template.body) + _find_literals(template.orelse)
        case ast.JoinedStr() | ast.BinOp():
            raise ValueError(f"This cannot be translated; use named placeholders: {ast.unparse(template)}")
    return []


def read_translations(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_translations(path: Path, contexts: dict[str, list[str]], translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    for name, sources in contexts.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for source in sources:
            message, text = ElementTree.SubElement(context, "message"), translations.get(source)
            ElementTree.SubElement(message, "source").text = source
            ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def main() -> int:
    sources, missing_count = collect_texts(), 0
    for path in FILES:
        translations = read_translations(path)
        write_translations(path, {CONTEXT: sources, **MISSING_QT_TEXTS}, translations)
        subprocess.run([Path(PySide6.__file__).with_name("lrelease"), "-silent", path], check=True)
        for source in (source for source in sources if not translations.get(source)):
            print(f"{path.name} lacks: {source}")
            missing_count += 1
    return 1 if missing_count else 0


if __name__ == "__main__":
    sys.exit(main())
