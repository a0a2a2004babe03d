"""Resolving a corpus name or directory to a catalogue entry and its index."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from termextract.errors import UserError
from termextract.storage.corpora.catalogue import Catalogue, CatalogueEntry
from termextract.storage.corpora.index import CorpusIndex
from termextract.storage.database import CorruptFileError


class CorpusChoice(NamedTuple):
    id: str  # stable across renaming and relocation
    name: str
    directory: str
    option: str  # the value for `Options.corpus`
    is_default: bool


def require_entry(catalogue: Catalogue, name: str) -> CatalogueEntry:
    if entry := catalogue.find_by_name(name) or catalogue.find_by_directory(get_absolute_path(name)):
        return entry
    raise UserError("There is no corpus named {name}.", name=name)


def resolve_entry(name_or_directory: str, *, register: bool = False) -> CatalogueEntry:
    """Return the entry with that user-given name, else with that directory, else with that derived name.

    With `register`, a directory that is not in the catalogue is added.
    """
    directory = get_absolute_path(name_or_directory)
    is_directory = bool(name_or_directory) and os.path.isdir(directory)  # noqa: PTH112 (it never raises)
    with Catalogue() as catalogue:
        entry = catalogue.find_by_name(name_or_directory)
        if entry and (entry.has_user_name or not is_directory):
            return entry
        if name_or_directory and (entry := catalogue.find_by_directory(directory)):
            return entry
        if not (is_directory and register):
            raise UserError("{name} is neither the name of a corpus nor a folder.", name=name_or_directory)
        with catalogue.write():
            return catalogue.find_by_directory(directory) or catalogue.add_entry(
                _derive_unique_name(catalogue, directory), directory, has_user_name=False
            )


def list_sorted_entries() -> list[CatalogueEntry]:
    with Catalogue() as catalogue:
        return sorted(catalogue.list_entries(), key=lambda entry: entry.name.casefold())


def list_corpus_choices() -> list[CorpusChoice]:
    """Return the corpora sorted by name. This reads only the catalogue, so it is fast."""
    return [
        CorpusChoice(
            id=entry.id,
            name=entry.name,
            directory=replace_surrogates(entry.directory),
            option=entry.name if entry.has_user_name else entry.directory,
            is_default=entry.is_default,
        )
        for entry in list_sorted_entries()
    ]


def suggest_corpus_name(directory: str) -> str:
    directory = get_absolute_path(directory)
    with Catalogue() as catalogue:
        entry = catalogue.find_by_directory(directory)
        return entry.name if entry and not entry.has_user_name else _derive_unique_name(catalogue, directory)


def get_absolute_path(directory: str) -> str:
    return os.path.realpath(os.path.expanduser(directory))  # noqa: PTH111 (it never raises)


def normalize_name(name: str) -> str:
    if name := " ".join(replace_surrogates(name).split()):
        return name
    raise UserError("A corpus needs a name.")


def replace_surrogates(path: str) -> str:
    """Return `path` as valid Unicode, for display."""
    return path.encode(errors="replace").decode()


def get_display_path(entry: CatalogueEntry, relative_path: str) -> str:
    return replace_surrogates(str(Path(entry.directory, relative_path)))


@contextmanager
def open_index(entry: CatalogueEntry) -> Iterator[CorpusIndex]:
    try:
        with CorpusIndex(entry.id) as index:
            yield index
    except CorruptFileError as error:
        raise CorruptFileError(
            "The index of the corpus {name} is damaged. Refresh the corpus to build it again.",
            name=entry.name,
        ) from error


def _derive_unique_name(catalogue: Catalogue, directory: str) -> str:
    stem = normalize_name(Path(directory).name.strip() or directory)
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    return next(name for name in names if not catalogue.find_by_name(name))
