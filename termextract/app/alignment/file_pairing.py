"""Which document of one directory is likely to translate which of another."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from termextract.alignment.sentences.anchors import compare_items
from termextract.alignment.sentences.links import find_prior_links
from termextract.alignment.sentences.texts import analyze_sentences
from termextract.languages.pairs.base import LanguagePair
from termextract.model.documents import Document
from termextract.progress import Run

_CANDIDATE_COUNT = 3  # for each document
_SAMPLE_CHARACTERS = 6_000
_NAME_WEIGHT = 3  # of identical names, in standard deviations of content similarity
_NAME_PART = r"\d+|[a-z]+|[^\W\d_a-z]"


def rank_candidates(
    sources: Sequence[Document],
    targets: Sequence[Document],
    roots: tuple[Path, Path],
    languages: LanguagePair,
    run: Run,
) -> list[tuple[int, int]]:
    """Return (source index, target index) for each document's best candidates, likeliest first."""
    (source_text, source_stems), (target_text, target_stems) = (
        analyze_sentences(
            [_sample_text(item.text) for item in documents], [True] * len(documents), rules, run
        )
        for documents, rules in ((sources, languages.source), (targets, languages.target))
    )
    links = find_prior_links(source_stems, target_stems, languages.dictionary)
    scores = compare_items(source_text, target_text, links)
    source_names, target_names = _list_name_parts(sources, roots[0]), _list_name_parts(targets, roots[1])
    scores += _NAME_WEIGHT * np.array(
        [[len(left & right) / (len(left | right) or 1) for right in target_names] for left in source_names]
    )
    best_columns = np.argsort(-scores, axis=1, kind="stable")[:, :_CANDIDATE_COUNT].tolist()
    best_rows = np.argsort(-scores.T, axis=1, kind="stable")[:, :_CANDIDATE_COUNT].tolist()
    candidates = {(row, column) for row, columns in enumerate(best_columns) for column in columns}
    candidates |= {(row, column) for column, rows in enumerate(best_rows) for row in rows}
    return sorted(candidates, key=lambda pair: (-scores[pair], pair))


def _sample_text(text: str) -> str:
    """Return the start and the end, where a preface on one side cannot displace both."""
    if len(text) > _SAMPLE_CHARACTERS:
        text = f"{text[: _SAMPLE_CHARACTERS // 2]} {text[-_SAMPLE_CHARACTERS // 2 :]}"
    return text.replace("\n", " ")


def _list_name_parts(documents: Sequence[Document], root: Path) -> list[set[str]]:
    """Return the words and numbers of each relative path, without those that all have, such as _en."""
    paths = [Path(item.path).relative_to(root).with_suffix("").as_posix().lower() for item in documents]
    names = [{part.lstrip("0") for part in re.findall(_NAME_PART, path)} for path in paths]
    counts = Counter(part for name in names for part in name)
    return [{part for part in name if counts[part] < len(names)} or name for name in names]
