"""Lookup of languages by tag.

A package under `languages/` is a language if its name is a primary subtag. It must define `DEFINITION`.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

from termextract import languages
from termextract.languages.base import Language
from termextract.languages.definition import Definition
from termextract.languages.locales import get_primary_subtag

UNDETERMINED = "und"


def get_language(tag: str) -> Language:
    """Return the language of the primary subtag of `tag`, or the generic language if there is none."""
    subtag = get_primary_subtag(tag)
    definition = _load_definition(subtag if subtag in list_primary_subtags() else "generic")
    return Language(tag, (definition, *map(_load_definition, definition.delegate_subtags)))


def get_default_language() -> Language:
    """Return the language that analyzes text of unknown language. Data of release 1.0 has its keys."""
    return get_language("en")


def list_languages() -> list[Language]:
    """Return a language for each variant that a job can be in, such as zh-Hans and zh-Hant."""
    subtags = dict.fromkeys(("en", "zh", *list_primary_subtags()))  # the first have priority for fonts
    return [get_language(tag) for subtag in subtags for tag in get_language(subtag).source_tags]


@cache
def list_primary_subtags() -> tuple[str, ...]:
    """Return the names of the language packages, without importing them."""
    packages = (path for root in languages.__path__ for path in Path(root).iterdir() if path.is_dir())
    return tuple(sorted(path.name for path in packages if len(path.name) <= 3 and path.name.isalpha()))


@cache
def _load_definition(subtag: str) -> Definition:
    definition: Definition = import_module(f"{languages.__name__}.{subtag}").DEFINITION
    return definition
