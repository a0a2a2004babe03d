import numpy as np
import pytest

import termextract
from termextract.extraction.likely_terms import MAX_SCRAP_TERMHOOD, compute_min_termhood
from termextract.languages.registry import get_language
from termextract.resources import RESOURCE_DIRECTORY


def read_sample(name):
    return (RESOURCE_DIRECTORY / f"samples/{name}.txt").read_text("utf-8")


def extract_table(text, **options):
    return termextract.extract(termextract.text_document(text, "text"), **options).table


@pytest.mark.parametrize("name", ["zh-hans", "en"])
def test_default_list_is_a_subset_of_the_full_list_with_the_same_termhood(name):
    default, full = extract_table(read_sample(name)), extract_table(read_sample(name), top=0)
    termhood_by_key = dict(zip(full.key, full.termhood, strict=True))
    expected = {key for key, termhood in termhood_by_key.items() if termhood >= MAX_SCRAP_TERMHOOD}
    assert expected <= set(default.key)
    assert len(default.key) < len(full.key) / 2
    for key, termhood in zip(default.key, default.termhood, strict=True):
        assert termhood_by_key.get(key, termhood) == pytest.approx(termhood, abs=1e-4)


@pytest.mark.parametrize(
    ("name", "scraps"),
    [
        (
            "zh-hans",
            ["电能存入电池", "电池经检测", "指电芯", "明火熄灭后电芯", "块液冷板", "经电解液", "容易析锂"],
        ),
        ("en", ["nacelle measure wind speed", "thunderstorm approaches", "grid fails", "defect months"]),
    ],
)
def test_scraps_are_only_in_the_full_list(name, scraps):
    assert not set(scraps) & set(extract_table(read_sample(name)).term)
    assert set(scraps) <= set(extract_table(read_sample(name), top=0).term)


@pytest.mark.parametrize(
    ("tag", "text", "phrase", "expected"),
    [
        ("zh", "应当拧紧螺栓。", "拧紧螺栓", True),
        ("zh", "焊接时应戴手套。", "焊接时", True),
        ("zh", "油液进入油缸。", "油液进入油缸", True),
        ("zh", "可以向海关申报。", "向海关", True),
        ("zh", "装了12块液冷板。", "块液冷板", True),
        ("zh", "采用安时积分法。", "安时积分法", False),
        ("zh", "这是被保险人。", "被保险人", False),
        ("zh", "这是放电截止电压。", "放电截止电压", False),
        ("en", "If the pump leaks, stop it.", "pump leaks", True),
        ("en", "The relay controls the motor.", "relay controls", True),
        ("en", "Workers must wear gloves.", "wear gloves", True),
        ("en", "Check the oil and water pumps.", "oil and water pumps", True),
        ("en", "If the brake pads are worn, stop.", "brake pads", False),
        ("en", "It is a ball-and-socket joint.", "ball-and-socket joint", False),
        ("en", "Avoid conflicts of interest.", "conflicts of interest", False),
    ],
)
def test_scrap_rules(tag, text, phrase, expected):
    language, start = get_language(tag), text.index(phrase)
    tokens = language.tokenize(text + "\n")
    first, end = tokens.start.searchsorted([[start], [start + len(phrase)]])
    assert (tokens.start[first[0]], tokens.end[end[0] - 1]) == (start, start + len(phrase))
    vocabulary = language.build_vocabulary(tokens)
    assert language.definition.find_scraps(vocabulary, first, end - first, np.ones(1)).tolist() == [expected]


def test_threshold_is_higher_for_a_single_occurrence_in_a_short_job():
    definition, frequency = get_language("en").definition, np.array([1, 2])
    short_job, long_job = (compute_min_termhood(definition, frequency, count) for count in (500, 50_000))
    assert short_job[0] > long_job[0] > long_job[1] == short_job[1]


def test_added_term_is_listed_although_it_has_the_form_of_a_scrap(extract_text):
    assert "容易析锂" in extract_text(read_sample("zh-hans"), {"added": ("容易析锂",)}, top=None)


def test_default_list_of_a_long_job_has_terms_that_occur_once():
    text = read_sample("en") * 4 + "\nReplace the peristaltic pump."
    assert len(text) > 20_000
    assert "peristaltic pump" in extract_table(text).term
    assert "peristaltic pump" not in extract_table(text, min_freq=2).term
    assert "peristaltic pump" not in extract_table(text, top=0).term


def test_default_list_omits_the_bibliography():
    entry = "\n[1] Okoro, T. and Lind, P. Piezoelectric actuators. Journal of Tribology, 12(3): 45-67, 2014."
    assert not any("iezoelectric" in term for term in extract_table(read_sample("en") + entry).term)
    assert (
        "piezoelectric actuators"
        in extract_table(read_sample("en") + "\nIt has piezoelectric actuators.").term
    )
