"""`termextract memory`."""

from argparse import ArgumentParser, Namespace
from datetime import datetime

from termextract.app import memories
from termextract.cli import console
from termextract.cli.arguments import add_action, add_format_option
from termextract.errors import Message


def configure_parser(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    list_parser = add_action(
        actions, "list", _list_memories, "show the memories and glossaries whose alignment is cached"
    )
    add_format_option(list_parser)
    remove_parser = add_action(
        actions, "remove", _remove_memories, "erase the cached copy of a memory; its file is not touched"
    )
    selection = remove_parser.add_mutually_exclusive_group(required=True)
    selection.add_argument("files", nargs="*", default=[], metavar="FILE", help="its path, or just its name")
    selection.add_argument("--all", action="store_true", help="erase every cached memory")


def _list_memories(arguments: Namespace) -> None:
    cached_memories = memories.list_memories()
    last_used_times = [datetime.fromtimestamp(info.last_used_time).astimezone() for info in cached_memories]
    if arguments.format == "json":
        rows = [
            {
                "path": info.path,
                "pairs": info.pair_count,
                "bytes": info.byte_count,
                "used": last_used.isoformat(timespec="seconds"),
            }
            for info, last_used in zip(cached_memories, last_used_times, strict=True)
        ]
        console.print_json({"memories": rows})
    elif cached_memories:
        columns = {
            "Pairs": [f"{info.pair_count:,}" for info in cached_memories],
            "MB": [f"{max(info.byte_count / 1e6, 0.1):,.1f}" for info in cached_memories],
            "Last used": [f"{last_used:%Y-%m-%d %H:%M}" for last_used in last_used_times],
            "File": [info.path for info in cached_memories],
        }
        console.print_table(columns, numeric={"Pairs", "MB"})
    else:
        console.print_notices([Message("No translation memory is cached.")])


def _remove_memories(arguments: Namespace) -> None:
    erased = memories.erase_all_memories() if arguments.all else memories.erase_memories(arguments.files)
    console.print_notices(Message("Erased the cached copy of {path}.", path=info.path) for info in erased)
