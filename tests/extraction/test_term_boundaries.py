"""Terms have correct boundaries and frequencies, and the document's surface forms."""

import csv
import re
from pathlib import Path

import pytest

with Path(__file__).with_name("cases.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def assert_case(case, extract_text):
    text = re.sub(
        r"\\(u\w{4}|[nt])", lambda escape: escape[0].encode().decode("unicode-escape"), case["text"]
    )
    rows = extract_text(text)
    assert rows[case["term"]].frequency == int(case["frequency"])
    assert not rows.keys() & set(case["never"].split(" | "))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_case(case, extract_text):
    assert_case(case, extract_text)


def test_shared_cases(shared, extract_text):
    with (shared / "cases.tsv").open(encoding="utf-8") as file:
        for case in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
            assert_case(case, extract_text)


def test_variants_are_the_other_surface_forms(extract_text):
    row = extract_text("Gear pumps wear. Fit a gear pump, or two gear-pumps. See the GEAR PUMP.")["gear pump"]
    assert sorted(row.variants) == ["GEAR PUMP", "gear pumps", "gear-pumps"]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Heat exchangers foul quickly.", "heat exchangers"),
        ("Python is a popular language.", "Python"),
        ("Fourier series converge slowly.", "Fourier series"),
        ("Bearings wear. Grease each bearing.", "bearing"),
        ("Turbine hall closed. Inspect two turbines.", "turbine"),
    ],
)
def test_only_the_capital_of_a_sentence_is_dropped(text, term, extract_text):
    assert term in extract_text(text)


def test_case_sensitive_splits_rows_by_case(extract_text):
    text = "We sell an apple and an apple pie. They sued Apple."
    rows = extract_text(text, case_sensitive=True)
    assert (rows["apple"].frequency, rows["Apple"].frequency) == (2, 1)
    assert extract_text(text)["apple"].frequency == 3
    assert list(extract_text(text, {"only": ("Apple",)}, case_sensitive=True)) == ["Apple"]


def test_the_example_is_a_sentence_and_not_the_heading(extract_text):
    rows = extract_text("电解液\n注液前应当先烘干电芯，再把电解液缓慢注入壳体。之后静置。")
    assert rows["电解液"].context == "注液前应当先烘干电芯，再把电解液缓慢注入壳体。"
