"""Batch limits bound memory and change no result."""

import tracemalloc

import pytest

from termextract.extraction.termhood import cascade
from termextract.resources import RESOURCE_DIRECTORY
from termextract.text.batching import split_batches


def test_small_batches_and_an_empty_cache_change_no_row(extract_text, monkeypatch):
    text = (RESOURCE_DIRECTORY / "samples/zh-hans.txt").read_text("utf-8")
    expected = extract_text(text)
    monkeypatch.setattr(split_batches, "__defaults__", (200, 1000))
    monkeypatch.setattr(cascade, "_MAX_CACHED_FEATURE_BYTES", 0)
    actual = extract_text(text)
    assert actual.keys() == expected.keys()
    for term, row in expected.items():
        assert (actual[term].frequency, actual[term].context) == (row.frequency, row.context)
        assert actual[term].termhood == pytest.approx(row.termhood, rel=1e-3)


def test_an_unbroken_run_allocates_little_memory(extract_text):
    tracemalloc.start()
    try:
        rows = extract_text("battery cell " * 20_000)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert rows["battery cell"].frequency == 20_000
    assert peak_bytes < 80e6
