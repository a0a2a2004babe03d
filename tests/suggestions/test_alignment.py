import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termextract.alignment.words import hmm, training
from termextract.alignment.words.memory import build_memory
from termextract.errors import Cancelled
from termextract.languages.pairs.registry import get_language_pair
from termextract.model.suggestions import SuggestionSet
from termextract.progress import Run
from termextract.storage.serializers import dump_suggestion_set, load_suggestion_set
from termextract.suggestions.combining import combine_suggestions
from termextract.suggestions.search import search_memory

ZH_EN, EN_ZH = get_language_pair("zh-Hans", "en"), get_language_pair("en", "zh-Hans")
TERMS = {
    "正极材料": "cathode material",
    "隔膜": "separator",
    "电解液": "electrolyte",
    "热失控": "thermal runaway",
    "电芯": "cell",
    "循环寿命": "cycle life",
    "荷电状态": "state of charge",
    "电池管理系统": "battery management system",
    "集流体": "current collector",
    "1,3-丁二烯": "1,3-butadiene",
}
ACTIONS = {"检查": "Check", "更换": "Replace", "清洁": "Clean", "安装": "Install", "测试": "Test"}


def suggest_terms(pairs, terms, name="memory.tmx", languages=ZH_EN):
    memory = build_memory(pairs, languages, Run())
    return (
        combine_suggestions(
            [dict(zip(terms, search_memory(memory, name, list(terms), Run()), strict=True))],
            languages.target.language,
        )
        if memory
        else {}
    )


def get_first_texts(actual):
    return {term: suggestions[0].text for term, suggestions in actual.items()}


def build_instruction_pairs(parts):
    """Return a sentence pair for each (term, translation) in `parts`."""
    actions = itertools.cycle(ACTIONS.items())
    return [
        (f"请在第{day}天{verb}{part}。", f"{action} the {translation} on day {day}.")
        for day, ((part, translation), (verb, action)) in enumerate(zip(parts, actions, strict=False))
    ]


def test_chinese_to_english(battery):
    assert get_first_texts(suggest_terms(battery, TERMS)) == TERMS


def test_english_to_chinese(battery):
    english = {translation: term for term, translation in TERMS.items()}
    assert (
        get_first_texts(suggest_terms([pair[::-1] for pair in battery], english, languages=EN_ZH)) == english
    )


def test_a_pair_without_rules_is_aligned_by_cooccurrence():
    nouns = {"Ventil": "soupape", "Pumpe": "pompe", "Schlauch": "tuyau", "Deckel": "couvercle"}
    verbs = {"prüfen": "Vérifier", "ersetzen": "Remplacer", "reinigen": "Nettoyer", "lagern": "Stocker"}
    pairs = [
        (f"{noun} {verb}.", f"{verbs[verb]} {nouns[noun]}.") for noun, verb in itertools.product(nouns, verbs)
    ]
    assert get_first_texts(suggest_terms(pairs, nouns, "memory.po", get_language_pair("de", "fr"))) == nouns


def test_any_surface_form_matches_the_memory(battery):
    assert get_first_texts(suggest_terms(battery, ["熱失控"])) == {"熱失控": "thermal runaway"}
    pairs = [("The separator shrinks.", "隔膜會收縮。"), ("Check the electrolyte.", "檢查電解液。")]
    assert get_first_texts(suggest_terms(pairs, ["Electrolytes"], languages=EN_ZH)) == {
        "Electrolytes": "電解液"
    }


def test_examples_highlight_both_sides(battery):
    for term, suggestions in suggest_terms(battery, TERMS).items():
        for suggestion in suggestions:
            assert suggestion.examples
            for example in suggestion.examples:
                assert (example.source, example.target) in battery
                assert example.source[slice(*example.source_span)] == term
                assert (
                    len(
                        set(
                            ZH_EN.target.language.compute_term_keys(
                                [example.target[slice(*example.target_span)], suggestion.text]
                            )
                        )
                    )
                    == 1
                )
            suggestion_set = SuggestionSet({"key": [suggestion]})
            assert load_suggestion_set(dump_suggestion_set(suggestion_set)) == suggestion_set


@pytest.mark.parametrize(
    ("other", "major_count", "minor_count"),
    [("battery core", 6, 3), ("battery cell", 6, 3), ("battery core", 150, 11)],
)
def test_each_translation_is_counted(battery, other, major_count, minor_count):
    parts = (
        [("电芯", "cell")] * major_count
        + [("电芯", other)] * minor_count
        + [("隔膜", "separator"), ("极耳", "tab")] * 20
    )
    pairs = [pair for pair in battery if "电芯" not in pair[0]] + build_instruction_pairs(parts)
    suggestions = suggest_terms(pairs, ["电芯"])["电芯"]
    assert [(suggestion.text, suggestion.count) for suggestion in suggestions] == [
        ("cell", major_count),
        (other, minor_count),
    ]


def test_a_repeated_pair_raises_count_but_not_confidence(battery):
    once, repeated = (suggest_terms(battery * times, ["集流体"])["集流体"][0] for times in (1, 20))
    assert (repeated.count, repeated.confidence) == (20, once.confidence)


def test_nothing_is_confident_without_a_translation(battery):
    terms = ["隔膜", "电解液", "热失控", "循环寿命"]
    assert all(not suggestions[0].weak for suggestions in suggest_terms(battery, terms).values())
    deleted = battery
    for term in terms:
        deleted = [(source, target.lower().replace(TERMS[term], "")) for source, target in deleted]
    shuffled = [(source, battery[(index + 5) % len(battery)][1]) for index, (source, _) in enumerate(battery)]
    left_in_chinese = [(source, target.lower().replace("separator", "隔膜")) for source, target in deleted]
    copied = [(source, source) for source, _ in battery]
    for pairs in (deleted, shuffled, shuffled * 10, left_in_chinese, copied):
        assert all(
            suggestion.weak
            for suggestions in suggest_terms(pairs, terms).values()
            for suggestion in suggestions
        )


@pytest.mark.parametrize("has_heading", [False, True])
@pytest.mark.parametrize("pair_count", [1, 3, 12])
@pytest.mark.parametrize(
    ("term", "complete", "clipped"),
    [
        ("linear regression", "线性回归", "线性"),
        ("linear regression", "线性回归", "回归"),
        ("銀行體系", "banking system", "Banking"),
        ("銀行體系", "banking system", "system"),
        ("机器学习模型", "machine learning model", "machine learning"),
        ("hydraulic control valve", "液压控制阀", "控制阀"),
    ],
)
def test_a_clipped_translation_is_weak(battery, term, complete, clipped, pair_count, has_heading):
    def get_suggestions(translation):
        step = -1 if term.isascii() else 1
        entry = (term, translation)[::step]
        pairs = (
            battery
            + build_instruction_pairs([entry] * pair_count + [("隔膜", "separator")] * 7)
            + [entry] * has_heading
        )
        return suggest_terms(
            [pair[::step] for pair in pairs], [term], languages=EN_ZH if term.isascii() else ZH_EN
        )[term]

    assert all(suggestion.weak for suggestion in get_suggestions(clipped))
    first = get_suggestions(complete)[0]
    assert (first.text, first.weak) == (complete, False)


def test_a_complete_translation_precedes_a_commoner_clipped_one(battery):
    parts = [("銀行體系", "banking")] * 5 + [("銀行體系", "banking system")] * 3 + [("隔膜", "separator")] * 7
    first = suggest_terms(battery + build_instruction_pairs(parts), ["銀行體系"])["銀行體系"][0]
    assert (first.text, first.weak) == ("banking system", False)


def test_a_negation_is_kept():
    nouns = {"格式": "format", "协议": "protocol", "语言": "language", "设备": "device"}
    pairs = [(f"不支持该{source}。", f"This {target} is not supported.") for source, target in nouns.items()]
    pairs += [(f"支持该{source}。", f"This {target} is supported.") for source, target in nouns.items()]
    assert get_first_texts(suggest_terms(pairs, ["不支持"])) == {"不支持": "not supported"}


def test_a_gloss_in_the_memory_does_not_take_the_link(battery):
    suggestion = suggest_terms(
        [(source.replace("隔膜", "隔膜（separator）"), target) for source, target in battery], ["隔膜"]
    )["隔膜"][0]
    assert (suggestion.text, suggestion.count, suggestion.weak) == ("separator", 3, False)


def test_a_label_does_not_outweigh_the_sentences(battery):
    for name in ("memory.tsv", "strings.po"):
        suggestions = suggest_terms([*battery, ("电解液：", "Liquid:")], ["电解液"], name)["电解液"]
        assert [suggestion.text for suggestion in suggestions] == ["electrolyte", "liquid"]


def test_a_heading_with_an_article_does_not_outweigh_the_sentences(battery):
    suggestions = suggest_terms([*battery, ("电解液", "The Electrolyte")], ["电解液"], "memory.tsv")["电解液"]
    assert suggestions[0].text == "electrolyte"


def test_blocks_and_very_long_segments(battery, monkeypatch):
    monkeypatch.setattr(training, "_MAX_BLOCK_CELLS", 20_000)
    chapter = tuple(" ".join(side * 8) for side in zip(*battery, strict=True))
    actual = suggest_terms([*battery, chapter], ["隔膜", "电解液"])
    assert get_first_texts(actual) == {"隔膜": "separator", "电解液": "electrolyte"}
    assert actual["隔膜"][0].count > 20


def test_alignment_reports_progress_and_can_be_cancelled(battery):
    stages = []
    with pytest.raises(Cancelled):
        build_memory(
            battery,
            ZH_EN,
            Run(lambda _, stage: stages.append(str(stage)), lambda: "Aligning the memory" in stages),
        )


def test_hmm_posteriors_match_path_enumeration():
    generator = np.random.default_rng(1)
    cells, null_probability = generator.random((3, 1, 4), np.float32), generator.random((3, 1), np.float32)
    cells[:, :, 3] = 0  # padding
    transitions = hmm._build_transitions(3) / hmm._build_transitions(3).sum(axis=1, keepdims=True)
    expected, total = np.zeros((3, 4)), 0
    for start, path in itertools.product(range(3), itertools.product([None, 0, 1, 2], repeat=3)):
        weight, position = transitions[0, start], start
        for step, next_position in enumerate(path):
            weight *= (
                null_probability[step, 0]
                if next_position is None
                else transitions[position, next_position] * cells[step, 0, next_position]
            )
            position = position if next_position is None else next_position
        total += weight
        for step, next_position in enumerate(path):
            if next_position is not None:
                expected[step, next_position] += weight
    assert hmm.compute_hmm_posteriors(cells, null_probability, np.array([3]))[:, 0] == pytest.approx(
        expected / total, abs=1e-5
    )


_TEXT = st.lists(
    st.sampled_from([*"电芯的。，（）-'\t 1²𠀀", "隔膜", "cell", " the ", "a@b.com"]), max_size=8
).map("".join)


@given(st.lists(st.tuples(_TEXT, _TEXT), max_size=6))
def test_any_memory_suggests_only_its_own_words(pairs):
    for suggestions in suggest_terms(pairs, ["电芯", "隔膜", "cell", "的", "。"]).values():
        for suggestion in suggestions:
            assert suggestion.text and suggestion.count >= 1 and 0 <= suggestion.confidence <= 1
            assert any(suggestion.text in target for _, target in pairs)
