"""Output changes only on purpose. `python -m tools.pin_outputs` records an intended change."""

import pytest

from tools import pin_outputs


@pytest.mark.parametrize("name", pin_outputs.SAMPLE_NAMES)
def test_sample_output_is_unchanged(name):
    expected = pin_outputs.read_pinned(pin_outputs.PINNED_DIRECTORY / f"{name}.json")
    actual = pin_outputs.compute_sample_rows(name)
    # Rounding differs between processors, and can swap rows whose scores are nearly equal.
    assert sorted(actual) == [
        [term, frequency, pytest.approx(score, abs=0.01), *rest]
        for term, frequency, score, *rest in sorted(expected)
    ]


def test_term_keys_match_the_analyzer_version():
    """Stored corpora, memories and projects are re-keyed only when the analyzer version changes."""
    expected = pin_outputs.read_pinned(pin_outputs.KEYS_PATH)
    assert pin_outputs.compute_keys(list(expected["keys"])) == expected
