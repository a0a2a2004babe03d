"""Listing and erasure of cached memories. The users' own files are never modified."""

from collections.abc import Sequence
from pathlib import Path

from termextract.errors import UserError
from termextract.model.suggestions import MemoryInfo
from termextract.storage import memory_cache


def list_memories() -> list[MemoryInfo]:
    return memory_cache.list_entries()


def erase_memories(names: Sequence[str]) -> list[MemoryInfo]:
    """Erase and return the memories with `names`. Each is a path, or an unambiguous file name."""
    entries, selected = memory_cache.list_entries(), []
    for name in names:
        matches = [info for info in entries if Path(info.path) in (Path(name), Path(name).resolve())]
        matches = matches or [info for info in entries if Path(info.path).name == name]
        if not matches:
            raise UserError("{name} is not a cached translation memory.", name=name)
        if len(matches) > 1:
            raise UserError(
                "Several cached translation memories are called {name}: give the whole path.", name=name
            )
        selected += matches
    for info in selected:
        memory_cache.erase_entries(info.path)
    return selected


def erase_all_memories() -> list[MemoryInfo]:
    entries = memory_cache.list_entries()
    memory_cache.erase_entries(None)
    return entries
