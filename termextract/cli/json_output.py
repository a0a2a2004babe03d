"""Serializers for the JSON that `extract` and `export` print. The string keys are the public interface."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from termextract.model.suggestions import Example, Suggestion
    from termextract.model.terms import Extraction, Term


def serialize_header(extraction: Extraction) -> dict[str, Any]:
    """Return every top-level field but `terms`."""
    reference = extraction.reference
    return {
        "language": extraction.language,
        "target_language": extraction.target_language,
        "words": extraction.words,
        "reference": reference
        and {"name": reference.name, "documents": reference.documents, "words": reference.words},
        "notices": [str(notice) for notice in extraction.notices],
    }


def serialize_term(term: Term, *, has_translation: bool, is_reviewed: bool) -> dict[str, Any]:
    """The order of the fields is also that of the TSV columns, so a new field goes last."""
    fields: dict[str, Any] = {
        "term": term.term,
        "variants": term.variants,
        "frequency": term.frequency,
        "doc_freq": term.doc_freq,
        "tf": term.tf,
        "idf": term.idf,
        "tfidf": term.tfidf,
        "termhood": term.termhood,
        "score": term.score,
        "log_likelihood": term.log_likelihood,
        "chi_square": term.chi_square,
        "context": term.context,
        "file": term.file,
        "full_form": term.full_form,
        "abbreviation": term.abbreviation,
        "suggestions": list(map(_serialize_suggestion, term.suggestions)),
    }
    if is_reviewed:
        fields |= {"status": term.status, "translation": term.translation, "note": term.note}
    elif has_translation:
        fields["translation"] = term.translation
    fields["forbidden"] = term.forbidden
    if is_reviewed:
        fields["synonyms"] = term.synonyms
    fields |= {"category": term.category, "definition": term.definition}
    return fields


def _serialize_suggestion(suggestion: Suggestion) -> dict[str, Any]:
    return {
        "text": suggestion.text,
        "source": suggestion.source,
        "weak": suggestion.weak,
        "kind": suggestion.kind,
        "count": suggestion.count,
        "confidence": suggestion.confidence,
        "examples": list(map(_serialize_example, suggestion.examples)),
        "also": suggestion.also,
        "admitted": suggestion.admitted,
    } | ({"definition": suggestion.definition} if suggestion.definition else {})


def _serialize_example(example: Example) -> dict[str, Any]:
    return {
        "source": example.source,
        "target": example.target,
        "source_span": example.source_span,
        "target_span": example.target_span,
        "file": example.file,
    }
