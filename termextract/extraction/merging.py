"""Rows that the user merged as variants of one term."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from termextract.extraction import scoring
from termextract.model.terms import Extraction, TermTable


def merge_table_rows(extraction: Extraction, rows: Sequence[int]) -> TermTable:
    """Return one row with the key and term of `rows[0]`. An occurrence inside another counts once.

    The corpus is not queried again: IDF and document frequency are those of the member with the lowest IDF.
    """
    members = extraction.table.take(rows)
    spans = members.spans[np.lexsort((-members.spans[:, 1], members.spans[:, 0]))]
    max_ends = np.maximum.accumulate(spans[:, 1])
    spans = spans[np.append(True, spans[1:, 1] > max_ends[:-1])]
    most_common = [int(members.idf.argmin())]
    columns = scoring.compute_columns(
        extraction,
        np.array([len(spans)]),
        members.idf[most_common],
        members.termhood.max(keepdims=True),
        members.corpus_freq.sum(keepdims=True),
    )
    forms = [
        form
        for term, variants in zip(members.term, members.variants, strict=True)
        for form in (term, *variants)
    ]
    changes: dict[str, Any] = {
        **scoring.normalize_columns(columns, extraction.norm),
        "doc_freq": members.doc_freq[most_common],
        "variants": [tuple(dict.fromkeys(forms))[1:]],
        "spans": spans,
    }
    return replace(members.take([0]), **changes)
