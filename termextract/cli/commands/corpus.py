"""`termextract corpus`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from termextract.app import corpora
from termextract.cli import console
from termextract.cli.arguments import (
    add_action,
    add_format_option,
    add_reading_options,
)
from termextract.errors import Message


def configure_parser(parser: ArgumentParser) -> None:
    add = partial(add_action, parser.add_subparsers(required=True, metavar="ACTION"))
    name_help = "the corpus's name"
    add_parser = add(
        "add", _add_corpus, "index a folder as a corpus", name=name_help, folder="read with its subfolders"
    )
    add_reading_options(add_parser)
    add_format_option(add("list", _list_corpora, "show each corpus, and the files that were skipped"))
    refresh_parser = add(
        "refresh", _refresh_corpus, "read what was added or changed, and drop what is gone", name=name_help
    )
    add_reading_options(refresh_parser, allow_auto=True)
    add("rename", _rename_corpus, "give a corpus another name", old=name_help, new="its new name")
    add(
        "relocate",
        _relocate_corpus,
        "point a corpus at a folder that has moved",
        name=name_help,
        folder="its place now",
    )
    add("remove", _remove_corpus, "erase a corpus's index; its folder is not touched", name=name_help)


def _add_corpus(arguments: Namespace) -> None:
    with console.show_progress() as run:
        corpus = corpora.add_corpus(
            arguments.name, arguments.folder, run, encoding=arguments.encoding, no_ocr=arguments.no_ocr
        )
    _print_summary(corpus)


def _refresh_corpus(arguments: Namespace) -> None:
    with console.show_progress() as run:
        corpus = corpora.refresh_corpus(
            arguments.name, run, encoding=arguments.encoding, no_ocr=arguments.no_ocr
        )
    _print_summary(corpus)


def _relocate_corpus(arguments: Namespace) -> None:
    with console.show_progress() as run:
        corpus = corpora.relocate_corpus(arguments.name, arguments.folder, run)
    _print_summary(corpus)


def _rename_corpus(arguments: Namespace) -> None:
    corpora.rename_corpus(arguments.old, arguments.new)


def _remove_corpus(arguments: Namespace) -> None:
    with console.show_progress() as run:
        corpora.remove_corpus(arguments.name, run)


def _print_summary(corpus: corpora.Corpus) -> None:
    console.print_notices(Message("Skipped: {reason}", reason=skipped.reason) for skipped in corpus.skipped)
    console.print_notices(corpus.notices)
    _print_table([corpus])


def _list_corpora(arguments: Namespace) -> None:
    all_corpora = corpora.list_corpora()
    if arguments.format == "json":
        console.print_json({"corpora": list(map(_serialize_corpus, all_corpora))})
    elif all_corpora:
        _print_table(all_corpora)
        for corpus in all_corpora:
            if corpus.skipped:
                paths, reasons = zip(*corpus.skipped, strict=True)
                print()
                console.print_table({f"Skipped in {corpus.name}": paths, "Reason": list(map(str, reasons))})
    else:
        console.print_notices(
            [Message("There is no corpus yet. Make one with: termextract corpus add NAME FOLDER")]
        )
    console.print_notices(notice for corpus in all_corpora for notice in corpus.notices)


def _serialize_corpus(corpus: corpora.Corpus) -> dict[str, object]:
    return {
        "name": corpus.name,
        "folder": corpus.directory,
        "language": corpus.language,
        "documents": corpus.documents,
        "words": corpus.words,
        "refreshed": corpus.refreshed and corpus.refreshed.isoformat(timespec="seconds"),
        "encoding": corpus.encoding,
        "default": corpus.is_default,
        "skipped": [{"path": path, "reason": str(reason)} for path, reason in corpus.skipped],
        "notices": list(map(str, corpus.notices)),
    }


def _print_table(all_corpora: list[corpora.Corpus]) -> None:
    columns = {
        "Name": [corpus.name for corpus in all_corpora],
        "Language": [corpus.language or "" for corpus in all_corpora],
        "Documents": [f"{corpus.documents:,}" for corpus in all_corpora],
        "Words": [f"{corpus.words:,}" for corpus in all_corpora],
        "Skipped": [f"{len(corpus.skipped):,}" for corpus in all_corpora],
        "Refreshed": [
            f"{corpus.refreshed:%Y-%m-%d %H:%M}" if corpus.refreshed else "unfinished"
            for corpus in all_corpora
        ],
        "Folder": [corpus.directory for corpus in all_corpora],
    }
    console.print_table(columns, numeric={"Documents", "Words", "Skipped"})
