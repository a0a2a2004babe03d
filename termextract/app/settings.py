"""The window's settings. A storage error is ignored for a preference, and raised for a word list."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from termextract.errors import UserError
from termextract.storage.settings import change_setting, read_setting

WordList = Literal["hidden_terms", "stop_words"]

_MAX_RECENT_FILES = 10


def get_setting(name: str, default: Any = None) -> Any:
    with suppress(UserError, OSError):
        return read_setting(name, default)
    return default


def set_setting(name: str, value: object) -> None:
    with suppress(UserError, OSError):
        change_setting(name, None, lambda _: value)


def get_recent_files() -> list[str]:
    return get_setting("recent_files", [])


def add_recent_files(paths: Iterable[str | Path]) -> None:
    latest = [str(Path(path).absolute()) for path in paths]
    set_setting("recent_files", list(dict.fromkeys(latest + get_recent_files()))[:_MAX_RECENT_FILES])


def get_word_list(name: WordList) -> tuple[str, ...]:
    return tuple(get_setting(name, ()))


def edit_word_list(name: WordList, add: Collection[str], remove: Collection[str]) -> None:
    removed = set(remove)
    change_setting(
        name, [], lambda words: [word for word in dict.fromkeys([*words, *add]) if word not in removed]
    )
