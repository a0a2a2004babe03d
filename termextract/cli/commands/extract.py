"""`termextract extract`."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import fields
from functools import partial
from typing import Any, get_args

from termextract.cli import console
from termextract.cli.arguments import (
    add_column_option,
    add_files_argument,
    add_reading_options,
    expand_globs,
    parse_count,
    parse_fraction,
    parse_language_tag,
    parse_word_range,
    resolve_sources,
)
from termextract.cli.term_output import add_output_options, output_terms, validate_output_options
from termextract.model.options import IdfScheme, Norm, Options, RankOrder, TfScheme

_STANDARD_INPUT_DESCRIPTOR = 0


def configure_parser(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [FILE ...] [options]"
    add_files_argument(parser)

    # SUPPRESS omits unset options from the namespace, so that only `Options` defines the defaults.
    add = parser.add_argument_group("which terms", argument_default=SUPPRESS).add_argument
    add(
        "--top",
        type=parse_count,
        metavar="N",
        help="the best N candidates; 0 is all (default: the likely terms)",
    )
    add(
        "--min-freq",
        type=parse_count,
        metavar="N",
        help="least occurrences (default: 1; with --top 2, or 1 in a short job)",
    )
    add("--words", type=parse_word_range, metavar="MIN-MAX", help="term length in words (default: 1-6)")
    add("--min-doc-freq", type=parse_count, metavar="N", help="drop terms in fewer reference documents")
    add(
        "--max-doc-share",
        type=parse_fraction,
        metavar="X",
        help="drop terms in a greater share of them, 0 to 1",
    )
    add("--names-only", action="store_true", help="every name in the job, and nothing else")
    add("--case-sensitive", action="store_true", help="keep spellings that differ in case apart")
    add("--stopwords", action="append", metavar="FILE", help="more stop words")
    add("--known", action="append", metavar="FILE", help="leave out this glossary's terms")
    add("--only", action="append", metavar="FILE", help="score exactly this list's terms")
    add(
        "--language",
        type=parse_language_tag,
        metavar="TAG",
        help="such as zh-CN, zh-TW or en (default: detected)",
    )

    add = parser.add_argument_group("ranking", argument_default=SUPPRESS).add_argument
    add("--corpus", metavar="NAME|FOLDER", help="reference corpus (default: built-in general language)")
    add("--rank", choices=get_args(RankOrder), help=f"order (default: {Options.rank})")
    add("--tf", choices=get_args(TfScheme), help=f"term frequency formula (default: {Options.tf})")
    add(
        "--idf",
        choices=get_args(IdfScheme),
        help=f"inverse document frequency formula (default: {Options.idf})",
    )
    add("--norm", choices=get_args(Norm), help=f"scaling of TF-IDF (default: {Options.norm})")

    add = parser.add_argument_group("translations", argument_default=SUPPRESS).add_argument
    add("--memory", action="append", metavar="FILE", help="translation memory or glossary to suggest from")
    add(
        "--memory-pair",
        action="append",
        nargs=2,
        metavar=("SOURCE", "TARGET"),
        help="a document and its translation, or two folders of them, as a memory",
    )
    add("--model-url", metavar="URL", help="draft translations with a language model served on this machine")
    add("--model", metavar="NAME", help="the model's name on that server")
    add("--accept-suggestions", action="store_true", help="take each confident first suggestion")
    add("--target-language", type=parse_language_tag, metavar="TAG", help="default: en, or zh-CN for English")
    add_reading_options(parser)
    add_column_option(parser)
    add_output_options(parser)
    parser.set_defaults(handler=partial(_extract_terms, parser))


def _collect_options(arguments: Namespace) -> dict[str, Any]:
    """Return the `Options` fields that `arguments` sets, with tuples for lists."""
    names = {field.name for field in fields(Options)}
    options = {name: value for name, value in vars(arguments).items() if name in names}
    return {name: tuple(value) if isinstance(value, list) else value for name, value in options.items()}


def _extract_terms(parser: ArgumentParser, arguments: Namespace) -> None:
    options = _collect_options(arguments)
    if arguments.output:  # checked first, since --force would not lift this refusal
        from termextract.app.inputs import check_not_input

        inputs = [
            _STANDARD_INPUT_DESCRIPTOR if name == "-" else name for name in expand_globs(arguments.files)
        ]
        check_not_input(arguments.output, inputs, Options(**options))
    validate_output_options(parser, arguments)
    if Options(**options).needs_corpus and not options.get("corpus"):
        parser.error("ranking by keyness, --min-doc-freq and --max-doc-share need --corpus")
    from termextract.app.api import extract

    with console.show_progress() as run:
        extraction = extract(resolve_sources(arguments.files, arguments.encoding), run=run, **options)
    output_terms(arguments, extraction, extraction.terms, is_reviewed=False)
