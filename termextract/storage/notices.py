"""Serializer for stored messages.

`resources/notice-ids.json` maps each id to its wordings, the current one first. A message is loaded in the
current wording of its id, so that it is still translated after rewording.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from termextract.errors import Message
from termextract.resources import RESOURCE_DIRECTORY

CATALOGUE_PATH = RESOURCE_DIRECTORY / "notice-ids.json"


def dump_message(message: Message) -> dict[str, Any]:
    values = {
        name: dump_message(value) if isinstance(value, Message) else value
        for name, value in message.values.items()
    }
    return {"id": _index_by_wording().get(message.template), "template": message.template, "values": values}


def load_message(data: Mapping[str, Any]) -> Message:
    """Release 1.0 stored no id. A message with an unknown id keeps its stored template."""
    notice_id = data.get("id") or _index_by_wording().get(data["template"], "")
    template, *_ = _read_catalogue().get(notice_id, [data["template"]])
    values = {
        name: load_message(value) if isinstance(value, dict) else value
        for name, value in data["values"].items()
    }
    return Message(template, **values)


def dump_messages(messages: Iterable[Message]) -> list[dict[str, Any]]:
    return list(map(dump_message, messages))


def load_messages(items: Iterable[Mapping[str, Any]]) -> list[Message]:
    return list(map(load_message, items))


@cache
def _read_catalogue() -> dict[str, list[str]]:
    return json.loads(CATALOGUE_PATH.read_bytes())


@cache
def _index_by_wording() -> dict[str, str]:
    return {wording: notice_id for notice_id, wordings in _read_catalogue().items() for wording in wordings}
