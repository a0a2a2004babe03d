"""`termextract align`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from termextract.cli import console
from termextract.cli.arguments import add_reading_options, parse_language_tag
from termextract.errors import Message

if TYPE_CHECKING:
    from termextract.model.alignment import Alignment


def configure_parser(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", type=Path, metavar="SOURCE", help="a document, or a folder of them")
    add("target", type=Path, metavar="TARGET", help="its translation, or a folder of translations")
    add("--presegmented", action="store_true", help="each line is one sentence")
    add("--language", type=parse_language_tag, metavar="TAG", help="of SOURCE (default: detected)")
    add("--target-language", type=parse_language_tag, metavar="TAG", help="of TARGET (default: detected)")
    add_reading_options(parser)
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=("table", "json"), help="of standard output (default: table, or none with -o)")
    add("-o", "--output", type=Path, metavar="OUT", help="save the pairs: .tmx, .xlsx or .tsv")
    add("--force", action="store_true", help="replace OUT if it exists")
    parser.set_defaults(handler=_align_documents)


def _align_documents(arguments: Namespace) -> None:
    from termextract.app.alignment.files import align

    path = arguments.output
    if path:
        from termextract.app.alignment.saving import save_alignment, validate_alignment_path

        validate_alignment_path(path, [arguments.source, arguments.target], force=arguments.force)
    names = ("presegmented", "language", "target_language", "encoding", "no_ocr")
    with console.show_progress() as run:
        alignment = align(
            arguments.source, arguments.target, run=run, **{name: getattr(arguments, name) for name in names}
        )
        if path:
            alignment.notices += save_alignment(path, alignment, force=arguments.force, run=run)
    console.print_notices(alignment.notices)
    if arguments.format == "json":
        console.print_json(_serialize_alignment(alignment))
        return
    if arguments.format or not path:
        _print_pairs(alignment)
    console.print_notices([alignment.summarize(), *([Message("Saved {name}.", name=path)] if path else [])])


def _serialize_alignment(alignment: Alignment) -> dict[str, object]:
    pairs = [
        {
            "source": pair.source,
            "target": pair.target,
            "source_indexes": pair.source_indexes,
            "target_indexes": pair.target_indexes,
            "confidence": pair.confidence,
            "doubtful": pair.is_doubtful,
            "source_file": alignment.files[pair.document_index][0],
            "target_file": alignment.files[pair.document_index][1],
            "location": pair.location,
        }
        for pair in alignment.pairs
    ]
    languages = {"language": alignment.source_language, "target_language": alignment.target_language}
    return languages | {"pairs": pairs, "notices": list(map(str, alignment.notices))}


def _print_pairs(alignment: Alignment) -> None:
    """Print each source above its target, since two sentences seldom fit side by side."""
    lines = []
    for number, pair in enumerate(alignment.pairs, 1):
        status = "" if not pair.is_doubtful else "doubtful" if pair.is_complete else "unpaired"
        lines.append(f"{number:>5}  {pair.confidence:<8.2f}  {console.to_single_line(pair.source) or '-'}")
        lines.append(f"{'':5}  {status:8}  {console.to_single_line(pair.target) or '-'}")
    console.write_output("\n".join(lines))
