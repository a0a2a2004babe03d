"""`map_in_threads`."""

import os
import threading

import pytest

from termextract.threads import map_in_threads


@pytest.fixture(autouse=True)
def use_two_cores(monkeypatch):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 2)


def test_results_keep_their_order_when_a_later_item_finishes_first():
    second_finished = threading.Event()

    def double_item(item):
        if item == 0:
            assert second_finished.wait(30)
        second_finished.set()
        return 2 * item

    assert list(map_in_threads(double_item, range(9))) == list(range(0, 18, 2))


def test_an_error_is_raised_in_the_consumer():
    with pytest.raises(ZeroDivisionError):
        list(map_in_threads(lambda item: 1 / item, [2, 1, 0, 3]))


def test_closing_the_iterator_leaves_later_items_uncomputed():
    computed = []
    results = map_in_threads(computed.append, range(100))
    next(results)
    results.close()
    assert sorted(computed) == [0, 1, 2]
