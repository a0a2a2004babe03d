"""`termextract similar`."""

from argparse import ArgumentParser, Namespace

from termextract.app import corpora
from termextract.cli import console
from termextract.cli.arguments import (
    add_column_option,
    add_files_argument,
    add_format_option,
    add_reading_options,
    parse_count,
    resolve_sources,
)
from termextract.errors import Message
from termextract.model.options import Options


def configure_parser(parser: ArgumentParser) -> None:
    add_files_argument(parser)
    parser.add_argument(
        "--corpus", required=True, metavar="NAME|FOLDER", help="the documents to compare with"
    )
    parser.add_argument(
        "--top", type=parse_count, default=20, metavar="N", help="documents; 0 is all (default: 20)"
    )
    add_format_option(parser)
    add_reading_options(parser)
    add_column_option(parser)
    parser.set_defaults(handler=_list_similar_documents)


def _list_similar_documents(arguments: Namespace) -> None:
    from termextract.app.jobs import read_job

    sources = resolve_sources(arguments.files, arguments.encoding)
    with console.show_progress() as run:
        job = read_job(
            sources,
            run.create_subrange(0, 0.1),
            Options(encoding=arguments.encoding, no_ocr=arguments.no_ocr, column=tuple(arguments.column)),
        )
        matches, notices = corpora.find_similar_documents(
            arguments.corpus, job.text, arguments.top, run.create_subrange(0.1, 1)
        )
    notices += [Message("Skipped: {reason}", reason=skipped.reason) for skipped in job.skipped]
    notices += [notice for document in job.documents for notice in document.notices]
    console.print_notices(notices)
    if arguments.format == "json":
        console.print_json(
            {
                "documents": [{"path": match.path, "similarity": match.similarity} for match in matches],
                "notices": list(map(str, notices)),
            }
        )
    else:
        columns = {
            "Similarity": [f"{match.similarity:.3f}" for match in matches],
            "Document": [match.path for match in matches],
        }
        console.print_table(columns, numeric={"Similarity"})
