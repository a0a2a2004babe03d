"""Clients: each is a termbase, with the memories and the corpus that go with it into a job."""

from collections.abc import Sequence
from dataclasses import replace
from os.path import normcase, realpath
from pathlib import Path
from typing import NamedTuple

from termextract.app.settings import get_setting
from termextract.model.options import Options
from termextract.storage.settings import change_setting


class Client(NamedTuple):
    termbase: str  # an absolute path
    memories: tuple[str, ...] = ()
    corpus: str | None = None

    @property
    def name(self) -> str:
        return Path(self.termbase).stem


def list_clients() -> list[Client]:
    items = get_setting("clients", [])
    clients = [Client(item["termbase"], tuple(item["memories"]), item["corpus"]) for item in items]
    return sorted(clients, key=lambda client: client.name.casefold())


def save_client(client: Client) -> None:
    """Store `client`, in place of the one that has the same termbase."""
    item = {"termbase": client.termbase, "memories": client.memories, "corpus": client.corpus}
    change_setting("clients", [], lambda items: [*_exclude_client(items, client), item])


def remove_client(client: Client) -> None:
    """Forget `client`. Its files are not touched."""
    change_setting("clients", [], lambda items: _exclude_client(items, client))


def find_client(paths: Sequence[str]) -> Client | None:
    """Return the client of the first of `paths` that is a client's termbase."""
    by_path = {_identify_file(client.termbase): client for client in list_clients()} if paths else {}
    return next(filter(None, (by_path.get(_identify_file(path)) for path in paths)), None)


def apply_client(options: Options, client: Client | None) -> Options:
    """Return `options` with the attachments of `client`, and with none of any other client.

    When a job leaves a client, all its attachments go: any of them can hold that client's wording.
    """
    previous = find_client(options.memory)
    if previous and not (client and client.termbase == previous.termbase):
        options = replace(options, memory=(), memory_pair=(), known=(), only=(), corpus=None)
    others = [other for other in list_clients() if not (client and other.termbase == client.termbase)]
    own_files = (client.termbase, *client.memories) if client else ()
    excluded = {_identify_file(path) for other in others for path in (other.termbase, *other.memories)}

    def filter_paths(paths: Sequence[str], excluded: set[str]) -> tuple[str, ...]:
        return tuple(path for path in paths if _identify_file(path) not in excluded)

    corpus = None if any(other.corpus == options.corpus for other in others) else options.corpus
    return replace(
        options,
        memory=(*own_files, *filter_paths(options.memory, excluded | set(map(_identify_file, own_files)))),
        known=filter_paths(options.known, excluded),
        only=filter_paths(options.only, excluded),
        corpus=(client and client.corpus) or corpus,
    )


def _identify_file(path: str) -> str:
    return normcase(realpath(path))


def _exclude_client(items: list[dict[str, str]], client: Client) -> list[dict[str, str]]:
    return [item for item in items if _identify_file(item["termbase"]) != _identify_file(client.termbase)]
