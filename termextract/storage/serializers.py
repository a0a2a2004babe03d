"""Serializers for the parts of a project. The string keys are the file format: never rename one."""

import io
import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from termextract.model.documents import Document, Job, Location, SkippedFile
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest
from termextract.model.review import TermList
from termextract.model.suggestions import Example, Suggestion, SuggestionSet
from termextract.model.terms import Extraction, ReferenceInfo, TermTable
from termextract.storage.notices import dump_message, dump_messages, load_message, load_messages

type JsonObject = Mapping[str, Any]


def dump_document(document: Document) -> tuple[str, str]:
    """Return the document's metadata as JSON, and its text."""
    metadata = {
        "path": document.path,
        "places": [[location.offset, location.kind, location.label] for location in document.locations],
        "notices": dump_messages(document.notices),
    }
    return json.dumps(metadata), document.text


def load_document(metadata: str, text: str) -> Document:
    data = json.loads(metadata)
    locations = [Location(offset, kind, label) for offset, kind, label in data["places"]]
    return Document(data["path"], text, locations, load_messages(data["notices"]))


def dump_options(options: Options) -> JsonObject:
    return {
        "corpus": options.corpus,
        "top": options.top,
        "min_freq": options.min_freq,
        "words": options.words,
        "min_doc_freq": options.min_doc_freq,
        "max_doc_share": options.max_doc_share,
        "case_sensitive": options.case_sensitive,
        "stopwords": options.stopwords,
        "known": options.known,
        "only": options.only,
        "memory": options.memory,
        "accept_suggestions": options.accept_suggestions,
        "language": options.language,
        "target_language": options.target_language,
        "encoding": options.encoding,
        "file_encodings": options.file_encodings,
        "memory_pair": options.memory_pair,
        "model_url": options.model_url,
        "model": options.model,
        "names_only": options.names_only,
        "no_ocr": options.no_ocr,
        "column": options.column,
        "rank": options.rank,
        "tf": options.tf,
        "idf": options.idf,
        "norm": options.norm,
    }


def load_options(data: JsonObject) -> Options:
    """A key that release 1.0 did not store needs a default."""
    return Options(
        corpus=data["corpus"],
        top=data["top"],
        min_freq=data["min_freq"],
        words=tuple(data["words"]),
        min_doc_freq=data["min_doc_freq"],
        max_doc_share=data["max_doc_share"],
        case_sensitive=data["case_sensitive"],
        stopwords=tuple(data["stopwords"]),
        known=tuple(data["known"]),
        only=tuple(data["only"]),
        memory=tuple(data["memory"]),
        accept_suggestions=data["accept_suggestions"],
        language=data["language"],
        target_language=data["target_language"],
        encoding=data.get("encoding"),
        file_encodings=tuple(map(tuple, data.get("file_encodings", ()))),
        memory_pair=tuple(map(tuple, data.get("memory_pair", ()))),
        model_url=data.get("model_url"),
        model=data.get("model"),
        names_only=data.get("names_only", False),
        no_ocr=data.get("no_ocr", False),
        column=tuple(data.get("column", ())),
        rank=data["rank"],
        tf=data["tf"],
        idf=data["idf"],
        norm=data["norm"],
    )


def dump_table(table: TermTable | None) -> bytes | None:
    """Return an `.npz` archive. Its array `texts` is the string columns, as JSON."""
    if table is None:
        return None
    texts = json.dumps(
        {
            "key": table.key,
            "term": table.term,
            "variants": table.variants,
            "category": table.category,
            "definition": table.definition,
        }
    )
    buffer = io.BytesIO()
    np.savez(
        buffer,
        texts=np.frombuffer(texts.encode(), np.uint8),
        words=table.word_count,
        frequency=table.frequency,
        doc_freq=table.doc_freq,
        corpus_freq=table.corpus_freq,
        tf=table.tf,
        idf=table.idf,
        tfidf=table.tfidf,
        termhood=table.termhood,
        score=table.score,
        log_likelihood=table.log_likelihood,
        chi_square=table.chi_square,
        example=table.example_span,
        traits=table.embeddings,
        spans=table.spans,
    )
    return buffer.getvalue()


def load_table(data: bytes) -> TermTable:
    with np.load(io.BytesIO(data)) as arrays:
        texts = json.loads(arrays["texts"].tobytes())
        return TermTable(
            key=texts["key"],
            term=texts["term"],
            variants=list(map(tuple, texts["variants"])),
            category=texts.get("category", ["term"] * len(texts["key"])),
            definition=texts.get("definition", [""] * len(texts["key"])),
            word_count=arrays["words"],
            frequency=arrays["frequency"],
            doc_freq=arrays["doc_freq"],
            corpus_freq=arrays["corpus_freq"],
            tf=arrays["tf"],
            idf=arrays["idf"],
            tfidf=arrays["tfidf"],
            termhood=arrays["termhood"],
            score=arrays["score"],
            log_likelihood=arrays["log_likelihood"],
            chi_square=arrays["chi_square"],
            example_span=arrays["example"],
            embeddings=arrays["traits"],
            spans=arrays["spans"],
        )


def dump_omitted_files(job: Job) -> str:
    skipped = [[file.path, dump_message(file.reason)] for file in job.skipped]
    return json.dumps({"skipped": skipped, "duplicates": job.duplicates})


def load_job(documents: list[Document], omitted_files: str) -> Job:
    data = json.loads(omitted_files)
    skipped = [SkippedFile(path, load_message(reason)) for path, reason in data["skipped"]]
    return Job(documents, skipped, data["duplicates"])


def dump_list_summary(term_list: TermList) -> str:
    """Return the computed parts of `term_list`, other than its tables."""
    extraction = term_list.extraction
    reference = extraction.reference
    return json.dumps(
        {
            "words": extraction.words,
            "commonest": extraction.max_word_frequency,
            "norm": extraction.norm,
            "candidates": extraction.candidate_count,
            "reference": reference and [reference.name, reference.documents, reference.words],
            "notices": dump_messages(extraction.notices),
            "new": list(term_list.new_keys),
            "known": list(extraction.known_keys),
            "priority": None if term_list.priority is None else term_list.priority.tolist(),
        }
    )


def load_term_list(
    caches: JsonObject, request: ExtractionRequest, language: str, target_language: str
) -> TermList:
    summary = json.loads(caches["summary"])
    extraction = Extraction(
        request=request,
        language=language,
        target_language=target_language,
        words=summary["words"],
        max_word_frequency=summary["commonest"],
        norm=summary["norm"],
        candidate_count=summary["candidates"],
        reference=summary["reference"] and ReferenceInfo(*summary["reference"]),
        notices=load_messages(summary["notices"]),
        table=load_table(caches["table"]),
        known_keys=frozenset(summary["known"]),
    )
    return TermList(
        extraction=extraction,
        added_rows=caches["added"] and load_table(caches["added"]),
        new_keys=frozenset(summary["new"]),
        priority=None if summary["priority"] is None else np.array(summary["priority"]),
    )


def dump_suggestion_set(suggestion_set: SuggestionSet) -> str:
    return json.dumps(
        {
            "suggestions": {
                key: list(map(_dump_suggestion, row)) for key, row in suggestion_set.suggestions.items()
            },
            "full_forms": suggestion_set.full_forms,
            "abbreviations": suggestion_set.abbreviations,
            "notices": dump_messages(suggestion_set.notices),
            "forbidden": suggestion_set.forbidden,
            "definitions": suggestion_set.definitions,
            "unreadable": suggestion_set.unreadable,
        }
    )


def load_suggestion_set(text: str) -> SuggestionSet:
    data = json.loads(text)
    return SuggestionSet(
        suggestions={key: list(map(_load_suggestion, row)) for key, row in data["suggestions"].items()},
        full_forms=data["full_forms"],
        abbreviations=data["abbreviations"],
        notices=load_messages(data["notices"]),
        forbidden=data.get("forbidden", {}),
        definitions=data.get("definitions", {}),
        unreadable=data.get("unreadable", []),
    )


def _dump_suggestion(suggestion: Suggestion) -> JsonObject:
    return {
        "text": suggestion.text,
        "source": suggestion.source,
        "weak": suggestion.weak,
        "kind": suggestion.kind,
        "count": suggestion.count,
        "confidence": suggestion.confidence,
        "examples": list(map(_dump_example, suggestion.examples)),
        "also": suggestion.also,
        "admitted": suggestion.admitted,
        "definition": suggestion.definition,
    }


def _load_suggestion(data: JsonObject) -> Suggestion:
    return Suggestion(
        text=data["text"],
        source=data["source"],
        weak=data["weak"],
        kind=data["kind"],
        count=data["count"],
        confidence=data["confidence"],
        examples=tuple(map(_load_example, data["examples"])),
        also=tuple(data["also"]),
        admitted=data.get("admitted", False),
        definition=data.get("definition", ""),
    )


def _dump_example(example: Example) -> JsonObject:
    return {
        "source": example.source,
        "target": example.target,
        "source_span": example.source_span,
        "target_span": example.target_span,
        "file": example.file,
    }


def _load_example(data: JsonObject) -> Example:
    return Example(
        source=data["source"],
        target=data["target"],
        source_span=tuple(data["source_span"]),
        target_span=tuple(data["target_span"]),
        file=data["file"],
    )
