"""`termextract termbase`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from termextract.cli import console
from termextract.cli.arguments import (
    add_action,
    add_format_option,
    expand_globs,
    parse_encoding,
    parse_language_tag,
)
from termextract.errors import Message
from termextract.formats.writers import TOOLS
from termextract.model.concepts import Concept, TermStatus

_TERMBASE_HELP = "a .termbase file"
_RESOLUTIONS = {
    "both": Message(
        "The termbase’s wording stays first, and the imported one was added after it. Statuses were kept."
    ),
    "keep": Message("The termbase’s wording was kept, and the imported one left out."),
    "replace": Message("The imported wording now comes first."),
}


def configure_parser(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    description = "merge glossaries or projects into a termbase, which is created if need be"
    add = add_action(actions, "import", _import_files, description, termbase=_TERMBASE_HELP).add_argument
    add("files", nargs="+", metavar="FILE", help="a glossary, a termbase or a project")
    add("--on-conflict", choices=_RESOLUTIONS, default="both", help="which translation stays (default: both)")
    add(
        "--columns",
        metavar="LIST",
        help="the use of each column, such as de,en,definition (default: detected)",
    )
    add("--encoding", type=parse_encoding, metavar="NAME", help="of text files (default: detected)")

    export = add_action(
        actions, "export", print, "list a termbase, or save it as a glossary", termbase=_TERMBASE_HELP
    )
    export.set_defaults(handler=partial(_export_concepts, export))
    add = export.add_argument
    add("--format", choices=("table", "json"), help="of standard output (default: table, or none with -o)")
    add("-o", "--output", type=Path, metavar="OUT", help="save a glossary: .xlsx, .csv, .tsv, .txt or .tbx")
    add("--for", dest="tool", type=str.lower, choices=TOOLS, help="lay the glossary out for this tool")
    add("--force", action="store_true", help="replace OUT if it exists")
    add("--language", type=parse_language_tag, metavar="TAG", help="the source (default: the first language)")
    add("--target-language", type=parse_language_tag, metavar="TAG", help="leave out the other languages")

    description = "list the concepts with a term that contains TEXT"
    add_format_option(
        add_action(
            actions, "search", _search_concepts, description, termbase=_TERMBASE_HELP, text="in any language"
        )
    )


def _import_files(arguments: Namespace) -> None:
    from termextract.app.termbases.api import import_into_termbase

    with console.show_progress() as run:
        result = import_into_termbase(
            arguments.termbase,
            expand_globs(arguments.files),
            on_conflict=arguments.on_conflict,
            columns=arguments.columns.split(",") if arguments.columns else (),
            encoding=arguments.encoding,
            run=run,
        )
    console.print_notices([*result.notices, *(conflict.describe() for conflict in result.conflicts)])
    if result.conflicts:
        console.print_notices([_RESOLUTIONS[arguments.on_conflict]])
    console.print_notices([result.summarize()])


def _export_concepts(parser: ArgumentParser, arguments: Namespace) -> None:
    from termextract.app.termbases.exporting import export_termbase, read_selection

    if arguments.tool and not arguments.output:
        parser.error("--for needs -o, the file to save")
    termbase, language, target = Path(arguments.termbase), arguments.language, arguments.target_language
    if path := arguments.output:
        with console.show_progress() as run:
            notices = export_termbase(
                termbase,
                path,
                tool=arguments.tool,
                force=arguments.force,
                language=language,
                target_language=target,
                run=run,
            )
        console.print_notices([*notices, Message("Saved {name}.", name=path)])
    if arguments.format or not path:
        _print_concepts(read_selection(termbase, language, target)[0], arguments.format)


def _search_concepts(arguments: Namespace) -> None:
    from termextract.app.termbases.api import search_termbase

    _print_concepts(search_termbase(arguments.termbase, arguments.text), arguments.format)


def _print_concepts(concepts: Sequence[Concept], output_format: str | None) -> None:
    if output_format == "json":
        console.print_json({"concepts": list(map(_serialize_concept, concepts))})
        return
    if not concepts:
        console.print_notices([Message("No terms were found.")])
        return
    tags = dict.fromkeys(tag for concept in concepts for tag in concept.languages)
    columns = {tag: ["; ".join(concept.list_texts(tag)) for concept in concepts] for tag in tags}
    columns["Forbidden"] = [
        "; ".join(term.text for term in concept.terms if term.status is TermStatus.FORBIDDEN)
        for concept in concepts
    ]
    columns["Domain"] = [concept.domain for concept in concepts]
    columns["Definition"] = [concept.definition for concept in concepts]
    console.print_table({heading: cells for heading, cells in columns.items() if any(cells)})


def _serialize_concept(concept: Concept) -> dict[str, object]:
    terms = [
        {
            "language": term.language,
            "text": term.text,
            "status": term.status.value,
            "part_of_speech": term.part_of_speech or None,
            "note": term.note or None,
        }
        for tag in concept.languages
        for term in concept.list_terms(tag)
    ]
    fields = {"definition": concept.definition, "domain": concept.domain, "note": concept.note}
    return {"id": concept.id, **{name: text or None for name, text in fields.items()}, "terms": terms}
