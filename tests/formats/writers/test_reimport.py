"""Every export can be attached to the next job as a glossary."""

import re

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from termextract.formats.glossaries import read_terms, read_translations
from termextract.formats.writers import LAYOUTS

FORMATS = [(layout.tool, extension) for layout in LAYOUTS for extension in layout.extensions]

special_text = st.lists(
    st.sampled_from([*"\"',<&>=+-@#\\/%\n\t é𠮷", "(;)", "1,3-", "_x0041_", "&amp;", "]]>"]), max_size=4
).map("".join)
chinese = st.tuples(special_text, st.sampled_from(["丁二烯", "正极材料", "電池"]), special_text).map("".join)
english = st.tuples(special_text, st.sampled_from(["butadiene", "cathode material"]), special_text).map(
    "".join
)


def collapse_whitespace(text):
    """Readers, and formats with no quoting, replace line breaks and tabs with a space."""
    return " ".join(text.split())


@pytest.mark.parametrize(("tool", "extension"), FORMATS)
@settings(max_examples=20)
@given(
    pairs=st.lists(
        st.tuples(chinese, english), min_size=1, max_size=4, unique_by=lambda p: collapse_whitespace(p[0])
    )
)
@example(pairs=[("1,3-丁二烯", 'a "b" <&>\nc'), ("=电池", "=cell"), ("#标签", "-tag")])
@example(pairs=[("'=电池", "''+cell")])
def test_any_text_survives_a_round_trip(export_terms, make_term, tool, extension, pairs):
    texts = [text for pair in pairs for text in pair]
    if tool:  # with no guard against formulas, a text's own apostrophe is taken for one
        assume(not any(re.match(r"\s*'+[=+@\s-]", text) for text in texts))
    if tool == "omegat" or (tool, extension) in [(None, ".txt"), ("deepl", ".tsv")]:  # likewise its quotes
        assume(not any(collapse_whitespace(text).startswith('"') for text in texts))
    path, _ = export_terms([make_term(*pair) for pair in pairs], extension, tool)
    imported_pairs = read_translations(path, "zh-Hans").pairs
    assert [tuple(map(collapse_whitespace, pair)) for pair in imported_pairs] == [
        tuple(map(collapse_whitespace, pair)) for pair in pairs
    ]


@pytest.mark.parametrize(("tool", "extension"), FORMATS)
@pytest.mark.parametrize(("language", "target"), [("zh-Hant", "en"), ("en", "zh-CN")])
def test_notes_and_untranslated_rows_are_not_taken_for_pairs(
    export_terms, make_term, tool, extension, language, target
):
    translated, translation, untranslated = (
        ("電池", "battery", "電解液") if target == "en" else ("battery", "电池", "anode")
    )
    rows = [
        make_term(untranslated, note="ask the client", context="A sentence. 一句话。"),
        make_term(translated, translation, note="备注"),
    ]
    path, _ = export_terms(rows, extension, tool, language=language, target_language=target)
    assert read_translations(path, language).pairs == [(translated, translation)]
    assert read_terms(path, language) == ([translated] if tool == "deepl" else [untranslated, translated])
