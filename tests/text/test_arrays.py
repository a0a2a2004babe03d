"""Batching and grouping of arrays."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termextract.text.batching import split_batches
from termextract.text.hashing import group_values


@pytest.mark.parametrize("seed", range(5))
def test_batches_cover_every_item_within_the_limits(seed):
    sizes = np.random.default_rng(seed).integers(0, 30, 200)
    batches = list(split_batches(sizes, 25, 4))
    assert [index for batch in batches for index in range(200)[batch]] == list(range(200))
    assert all(len(sizes[b]) == 1 or (sizes[b].sum() <= 25 and len(sizes[b]) <= 4) for b in batches)


@given(st.lists(st.sampled_from([0, 1, 2, 3, 2**63, 2**63 + 1, 2**40]), max_size=30))
def test_grouping_agrees_with_numpy_where_hashes_nearly_collide(numbers):
    hashes = np.array(numbers, np.uint64)
    values, first, inverse, sizes = np.unique(
        hashes, return_index=True, return_inverse=True, return_counts=True
    )
    expected = [part.tolist() for part in (values, sizes, inverse, first)]
    assert [part.tolist() for part in group_values(hashes)] == expected
