"""Prints terms as a table, JSON or TSV. `is_reviewed` adds the fields of the user's decisions."""

from collections.abc import Iterator
from itertools import batched
from typing import TYPE_CHECKING, Any

from termextract.cli import console
from termextract.cli.json_output import serialize_header, serialize_term

if TYPE_CHECKING:
    from termextract.model.terms import Extraction, Term

_JSON_BATCH_SIZE = 200


def _print_table(extraction: Extraction, terms: list[Term], is_reviewed: bool) -> None:
    numeric_columns = {
        "Frequency": [str(term.frequency) for term in terms],
        "Score": _format_numbers([term.score for term in terms]),
        "TF-IDF": _format_numbers([term.tfidf for term in terms]),
    }
    if extraction.reference:
        numeric_columns["Ref. documents"] = [str(term.doc_freq) for term in terms]
        if extraction.options.rank == "log-likelihood":
            numeric_columns["Log-likelihood"] = _format_numbers([term.log_likelihood or 0 for term in terms])
        elif extraction.options.rank == "chi-square":
            numeric_columns["Chi-square"] = _format_numbers([term.chi_square or 0 for term in terms])
    optional_columns = {
        "Status": [term.status if is_reviewed else "" for term in terms],
        "Translation": [term.translation for term in terms],
        "Synonyms": ["; ".join(term.synonyms) for term in terms],
        "Suggestion": [_format_first_suggestion(term) for term in terms],
        "Note": [term.note for term in terms],
    }
    columns = {
        "#": [str(n + 1) for n in range(len(terms))],
        "Term": [term.term for term in terms],
        **numeric_columns,
    }
    columns |= {heading: cells for heading, cells in optional_columns.items() if any(cells)}
    console.print_table(columns, numeric={"#", *numeric_columns})


def _print_json(extraction: Extraction, terms: list[Term], is_reviewed: bool) -> None:
    """Print in batches, so that the serialized list is never in memory as a whole."""
    console.write_output(
        console.to_json(serialize_header(extraction) | {"terms": []}).removesuffix("]}"), end=""
    )
    for index, rows in enumerate(
        batched(_serialize_terms(extraction, terms, is_reviewed), _JSON_BATCH_SIZE, strict=False)
    ):
        console.write_output((", " if index else "") + console.to_json(rows)[1:-1], end="")
    console.write_output("]}")


def _print_tsv(extraction: Extraction, terms: list[Term], is_reviewed: bool) -> None:
    from termextract.model.terms import Term

    header = next(_serialize_terms(extraction, [Term(term="")], is_reviewed))
    lines = (
        "\t".join(map(_format_tsv_cell, row.values()))
        for row in _serialize_terms(extraction, terms, is_reviewed)
    )
    console.write_output("\n".join(["\t".join(header), *lines]))


def _serialize_terms(
    extraction: Extraction, terms: list[Term], is_reviewed: bool
) -> Iterator[dict[str, Any]]:
    has_translation = extraction.options.accept_suggestions
    return (serialize_term(term, has_translation=has_translation, is_reviewed=is_reviewed) for term in terms)


def _format_tsv_cell(value: object) -> str:
    """Return `value` on one line, quoted only if it starts with a quotation mark."""
    if isinstance(value, list):
        value = " | ".join(item if isinstance(item, str) else item["text"] for item in value)
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = console.to_single_line(value)
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text


def _format_first_suggestion(term: Term) -> str:
    if not term.suggestions:
        return ""
    suggestion = term.suggestions[0]
    return f"{suggestion.text} (weak)" if suggestion.weak else suggestion.text


def _format_numbers(values: list[float]) -> list[str]:
    """Format `values` with two decimals, or more if all are below 1."""
    largest = max(map(abs, values), default=0)
    decimals = 2 if largest >= 1 else 4 if largest >= 0.01 else 6
    return [f"{value:.{decimals}f}" for value in values]


PRINTERS = {"table": _print_table, "json": _print_json, "tsv": _print_tsv}
