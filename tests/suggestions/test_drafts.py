import random
from dataclasses import replace

import pytest

import termextract
from termextract.app.drafts import ReviewDrafts
from termextract.app.review import Review
from termextract.app.suggestions import collect_suggestions
from termextract.languages.pairs.phrase_table import PhraseTable, write_phrase_table
from termextract.model.review import ProjectData, TermList
from termextract.model.suggestions import ACCEPTED_SOURCE, SuggestionSet
from termextract.suggestions.drafts.drafter import Drafter
from termextract.suggestions.drafts.known_terms import KnownTerm


@pytest.fixture
def extract(tmp_path):
    def extract(*terms, **options):
        path = tmp_path / "terms.txt"
        path.write_text("\n".join(terms), "utf-8")
        return termextract.extract(
            termextract.text_document("\n".join(terms), "job.txt"), only=path, **options
        )

    return extract


def list_texts(suggestions):
    return [suggestion.text for suggestion in suggestions]


@pytest.mark.parametrize(
    ("term", "target", "expected", "kind"),
    [
        ("董事会", "en", "board of directors", "dictionary"),
        ("董事會", "en", "board of directors", "dictionary"),
        ("电池温度", "en", "battery temperature", "composition"),
        ("USB电缆", "en", "USB cable", "composition"),
        ("board of directors", "zh-CN", "董事会", "dictionary"),
        ("battery temperatures", "zh-TW", "電池溫度", "composition"),
        ("temperature of the battery", "zh-CN", "电池温度", "composition"),
        ("software", "zh-TW", "軟體", "dictionary"),
    ],
)
def test_dictionary_drafts(extract, term, target, expected, kind):
    language = "en" if term.isascii() else "zh"
    [row] = extract(term, language=language, target_language=target, accept_suggestions=True).terms
    draft = row.suggestions[0]
    assert (draft.text, draft.kind, draft.source, draft.weak) == (expected, kind, "CC-CEDICT", True)
    assert not row.translation


def test_parts_of_glossary_entries_are_learned(extract, write_pairs):
    glossary = write_pairs("acme.tsv", [("Chinese", "English"), ("隔膜厚度", "separator thickness")])
    [row] = extract("隔膜温度", memory=glossary).terms
    draft = row.suggestions[0]
    assert (draft.text, draft.source, draft.also) == ("separator temperature", "acme.tsv", ("CC-CEDICT",))
    assert draft.examples[0].source == "隔膜厚度"


def test_forbidden_wording_is_not_drafted_inside_a_longer_term(extract, tmp_path):
    glossary = tmp_path / "acme.tsv"
    glossary.write_text("Chinese\tEnglish\tStatus\n电池\tBatteries\tforbidden\n", "utf-8")
    rows = extract("电池", "电池温度", memory=glossary).terms
    texts = [text for row in rows for text in list_texts(row.suggestions)]
    assert texts
    assert not [text for text in texts if "batter" in text]


@pytest.mark.parametrize(
    ("name", "category", "expected"),
    [
        ("曾小安", "person", "Zeng Xiao'an"),
        ("歐陽明月", "person", "Ouyang Mingyue"),
        ("白石岗村", "location", "Baishigang Village"),
        ("深圳华兴科技有限公司", "organization", "Shenzhen Huaxing"),
    ],
)
def test_names_get_pinyin(extract, name, category, expected):
    extraction = extract(name, language="zh")
    extraction = replace(extraction, table=replace(extraction.table, category=[category]))
    [[draft, *_]] = collect_suggestions(extraction, termextract.Run()).suggestions.values()
    assert draft.kind == "transliteration"
    assert draft.text.startswith(expected)


@pytest.mark.parametrize(
    ("target", "translations", "expected"),
    [("ja", ("電池", "温度"), "電池温度"), ("it", ("batteria", "temperatura"), "temperatura batteria")],
)
def test_own_terms_compose_in_any_pair(extract, target, translations, expected):
    drafter = Drafter(extract("battery", language="en", target_language=target), SuggestionSet())
    terms = zip(("battery", "temperature"), translations, strict=True)
    drafter.update_known_terms(KnownTerm(f"{term} ", term, text, "acme") for term, text in terms)
    assert list_texts(drafter.draft_term("battery temperature ", "battery temperature")) == [expected]
    assert not drafter.draft_term("battery voltage ", "battery voltage")


def test_drafts_and_completions_follow_decisions(extract):
    extraction = extract("股东会", "股东会决议")
    review = Review(ProjectData(TermList(extraction), suggestion_set=extraction.suggestion_set))
    drafts, (short_row, long_row) = ReviewDrafts(review), review.find_rows(["股东会", "股东会决议"])
    original = drafts.get_suggestions(long_row)
    review.set_translation([short_row], "quorate assembly")
    drafts.invalidate()
    draft = drafts.get_suggestions(long_row)[0]
    assert (draft.text, draft.source) == ("quorate assembly resolution", ACCEPTED_SOURCE)
    assert drafts.complete_word(long_row, "the Quo")[0] == "the Quorate"
    assert "hydrogen" in drafts.complete_word(long_row, "hydr")
    assert drafts.complete_word(long_row, "the ") == []
    review.undo()
    drafts.invalidate()
    assert drafts.get_suggestions(long_row) == original


def test_random_terms_get_well_formed_drafts(extract):
    generator = random.Random(0)
    pieces = [*"的性非电池器化\U00020000", "of", " of ", " ", "the ", "C++", "5%", "-", "battery ", "É"]
    for language, target in (("zh", "en"), ("en", "zh-TW"), ("en", "fr")):
        drafter = Drafter(extract("battery", language=language, target_language=target), SuggestionSet())
        terms = ["".join(generator.choices(pieces, k=generator.choice((1, 2, 4, 30)))) for _ in range(200)]
        rows = list(zip(drafter.rules.source.compute_term_keys(terms), terms, strict=True))
        drafter.update_known_terms(KnownTerm(*row, "some wording", "acme") for row in rows[:20] if row[0])
        texts = [text for row in rows for text in list_texts(drafter.draft_term(*row))]
        assert texts
        assert [text for text in texts if not text or text != " ".join(text.split())] == []


def test_phrase_table_round_trip(tmp_path):
    values = {f"键{number}": f"value\t{number}" for number in range(500)}
    write_phrase_table(tmp_path / "table.bin", values)
    table = PhraseTable(tmp_path / "table.bin")
    assert {key: table.look_up(key) for key in values} == values
    assert [table.look_up(key) for key in ("", "键", "键500", "value")] == [""] * 4


def test_parts_lose_title_case(extract, write_pairs):
    glossary = write_pairs("acme.tsv", [("Chinese", "English"), ("放电深度", "Depth of Discharge")])
    [row] = extract("放电电压", memory=glossary).terms
    assert row.suggestions[0].text == "discharge voltage"


def test_row_with_two_spellings_has_drafts_and_forbidden_translations(tmp_path):
    glossary = tmp_path / "acme.tsv"
    glossary.write_text("English\tChinese\tStatus\nwind farm\t风农场\tforbidden\n", "utf-8")
    text = "The wind farm is new. A wind farm makes power. Every wind farm is large. We built a windfarm."
    terms = termextract.extract(termextract.text_document(text, "job.txt"), top=0, memory=glossary).terms
    [row] = [term for term in terms if term.term == "wind farm"]
    assert (row.variants, row.forbidden) == (["windfarm"], ["风农场"])
    assert row.suggestions
    assert "风农场" not in list_texts(row.suggestions)


def test_only_the_default_list_limits_drafted_rows(monkeypatch):
    monkeypatch.setattr("termextract.app.suggestions._MAX_DEFAULT_DRAFT_ROWS", 1)
    document = termextract.text_document("正极材料很重要。电池温度很高。正极材料影响电池温度。", "job.txt")
    default_terms, all_terms = (termextract.extract(document, top=top).terms for top in (None, 0))
    assert [bool(term.suggestions) for term in default_terms[:2]] == [True, False]
    assert [bool(term.suggestions) for term in all_terms[:2]] == [True, True]
