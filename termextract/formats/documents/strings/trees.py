"""JSON, YAML and property lists."""

import json
from collections.abc import Iterator

from termextract.errors import UserError
from termextract.formats.documents.strings.values import build_passages
from termextract.formats.source import Passage, SourceFile, check_length

_MAX_DEPTH = 100
_METADATA_KEYS = frozenset(
    {"id", "key", "$schema", "NSStringFormatSpecTypeKey", "NSStringFormatValueTypeKey"}
)
_MESSAGE_KEYS = ("message", "defaultMessage")  # beside these, every other key is for the translator


def read_json_passages(source: SourceFile) -> Iterator[Passage]:
    check_length(source.size // 6, source.name)
    try:
        tree = json.loads(source.read_text(), strict=False)
    except json.JSONDecodeError as error:
        raise _create_syntax_error(source, error.lineno) from error
    match tree:
        case {"sourceLanguage": str(language), "strings": dict(strings)}:  # an Xcode string catalogue
            tree = [
                _list_catalogue_values(entry.get("localizations", {}).get(language)) or key
                for key, entry in strings.items()
                if entry.get("shouldTranslate", True)
            ]
    return build_passages(_iter_values(tree))


def read_property_list_passages(source: SourceFile) -> Iterator[Passage]:
    import plistlib

    check_length(source.size, source.name)
    return build_passages(_iter_values(plistlib.loads(source.path.read_bytes())))


def read_yaml_passages(source: SourceFile) -> Iterator[Passage]:
    check_length(source.size // 4, source.name)
    return build_passages(_iter_yaml_values(source))


def _iter_values(node: object) -> Iterator[str]:
    match node:
        case str():
            yield node
        case list():
            for item in node:
                yield from _iter_values(item)
        case dict():
            is_message = "description" in node or "placeholders" in node
            keys = [key for key in _MESSAGE_KEYS if is_message and key in node] or node
            for key in keys:
                if key not in _METADATA_KEYS and not key.startswith("@"):  # ARB's metadata
                    yield from _iter_values(node[key])


def _list_catalogue_values(node: object) -> list[str]:
    if not isinstance(node, dict):
        return []
    if "stringUnit" in node:
        return [node["stringUnit"]["value"]]
    return [value for child in node.values() for value in _list_catalogue_values(child)]


def _iter_yaml_values(source: SourceFile) -> Iterator[str]:
    """Parse to events, which neither expands aliases nor turns the word No into a boolean."""
    import yaml

    is_key_next: list[bool | None] = [None]  # for each open collection; None for a sequence
    key = ""
    try:
        for event in yaml.parse(source.read_text(), yaml.CSafeLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                is_key_next.pop()
            elif isinstance(event, yaml.NodeEvent):
                is_key = is_key_next[-1]
                is_key_next[-1] = None if is_key is None else not is_key
                if isinstance(event, yaml.CollectionStartEvent):
                    is_key_next.append(True if isinstance(event, yaml.MappingStartEvent) else None)
                    if len(is_key_next) > _MAX_DEPTH:
                        raise source.create_corrupt_error()
                elif isinstance(event, yaml.ScalarEvent) and is_key:
                    key = event.value
                elif isinstance(event, yaml.ScalarEvent) and (is_key is None or key not in _METADATA_KEYS):
                    yield "" if event.value in ("true", "false", "null") else event.value
    except yaml.MarkedYAMLError as error:
        raise _create_syntax_error(
            source, error.problem_mark.line + 1 if error.problem_mark else 1
        ) from error


def _create_syntax_error(source: SourceFile, line_number: int) -> UserError:
    return UserError("{name} has a syntax error in line {line}.", name=source.name, line=line_number)
