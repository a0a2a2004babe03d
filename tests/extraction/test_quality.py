"""Minimum quality, well below the measured figures, on samples that the weights were not trained on."""

from pathlib import Path

import numpy as np
import pytest

import termextract
from termextract.extraction.rerank import compute_rerank_scores
from termextract.languages.registry import get_language
from termextract.model.terms import MIN_LIKELY_TERMHOOD
from termextract.resources import RESOURCE_DIRECTORY


def extract_and_label(name):
    table = termextract.extract(RESOURCE_DIRECTORY / f"samples/{name}.txt", top=0).table
    labels = (Path(__file__).parents[1] / f"samples/{name}.terms.txt").read_text("utf-8").splitlines()
    terms = set(get_language(name).compute_term_keys(labels))
    return table, np.array([key in terms for key in table.key]), len(terms)


@pytest.mark.parametrize("name", ["zh-hans", "zh-hant", "en"])
def test_top_100_precision_and_recall_reach_their_minimums(name):
    table, is_term, terms = extract_and_label(name)
    assert is_term[:100].mean() >= 0.6
    assert is_term.sum() >= 0.85 * terms
    assert (
        is_term[table.termhood >= MIN_LIKELY_TERMHOOD].mean()
        > 4 * is_term[table.termhood < MIN_LIKELY_TERMHOOD].mean()
    )


def test_reranking_promotes_rows_like_the_accepted_ones():
    table, _, _ = extract_and_label("en")
    is_accepted = table.word_count[:100] > 1
    scores = compute_rerank_scores(table, np.flatnonzero(is_accepted), np.flatnonzero(~is_accepted))
    next_rows = 100 + np.argsort(-scores[100:])[:50]
    assert (table.word_count[next_rows] > 1).mean() > (table.word_count[100:150] > 1).mean() + 0.1
