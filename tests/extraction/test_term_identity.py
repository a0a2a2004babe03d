"""Distinct terms have distinct keys, and a listed term counts only where it occurs."""

import random

import numpy as np
import pytest

from termextract.corpus.shards import build_shard
from termextract.languages.registry import get_language
from termextract.text.matching import TermMatcher

CHINESE = get_language("zh")
DISTINCT_TERMS = [
    *("电池", "リチウムイオン電池", "アルカリ電池", "バス", "パス", "ハス", "人々", "人"),
    *("리튬 전지", "알칼리 전지", "мой", "мои", "литиевая батарея", "άλφα", "βήτα", "بطارية", "سيارة"),
    *("ข้าว", "ข่าว", "कल", "काल", "कुल", "résumé", "resume", "٣", "٤"),
    *("𠮷田", "𠀋田", "\U000323b0田", "\ue000田", "\ue001田"),
    *("C", "C++", "C#", "°C", "Na", "Na+", "Cl", "Cl-", "A*", "A+", "A-", "CD4+T细胞", "CD4-T细胞"),
    *("1.5", "15", "1:5", "1/5", "1-5", "5%", "5‰", "≥5", "≤5", "-5"),
    *("互联网", "互联网+", "(+)-樟脑", "(-)-樟脑"),
]


def test_distinct_terms_have_distinct_keys():
    keys = CHINESE.compute_term_keys(DISTINCT_TERMS)
    assert all(keys)
    assert len(set(keys)) == len(DISTINCT_TERMS)
    assert keys == [CHINESE.compute_term_keys([term])[0] for term in DISTINCT_TERMS]


@pytest.mark.parametrize(
    "alphabet", ["アイウカガーのは", "가각나전지", "абвгйи", "بتجسة", "กขคา่้", "कखगािु्", "אבגד"]
)
def test_random_words_of_a_script_have_distinct_keys(alphabet):
    generator = random.Random(0)
    terms = {alphabet[0] + "".join(generator.choices(alphabet, k=3)) + "电池" for _ in range(200)}
    assert len(set(CHINESE.compute_term_keys(list(terms)))) == len(terms)


@pytest.mark.parametrize(
    "forms",
    [
        ("バッテリー", "ﾊﾞｯﾃﾘｰ"),
        ("Батарея", "батарея"),
        ("리튬 전지", "리튬전지"),
        ("-20℃", "-20 °C"),
        ("C#", "c#"),
        ("Teflon®", "teflon"),
        ("5％", "5 %"),
    ],
)
def test_surface_forms_of_one_term_share_a_key(forms):
    assert len(set(CHINESE.compute_term_keys(forms))) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "リチウムイオン電池很轻。アルカリ電池和アルカリ電池。",
            {"リチウムイオン電池": 1, "アルカリ電池": 2},
        ),
        ("Батарея, батарея и батарейка. 배터리를 배터리", {"батарея": 2, "배터리": 2, "батар": 0}),
        ("कल काल काल ข้าว ข่าวดี", {"कल": 1, "काल": 2, "ข้าว": 1, "ข่าว": 1}),
        ("Use C++ or C#, then C++.", {"C": 0, "C++": 2, "C#": 1}),
        ("Add 5% solution, 5 % solutions, 15% solution, 5 solution.", {"5% solution": 2}),
        ("互联网很大。互联网+很新。", {"互联网+": 1}),
        ("The battery category has 11.5 parts.", {"bat": 0, "cat": 0, "art": 0, "1.5": 0, "y c": 0}),
        ("我们的产品和服务。", {"和服": 0, "品和": 0}),
        ("已完成和尚未完成的工作服务于研究生命。", {"和尚": 0, "工作服": 0, "研究生": 0}),
        ("人民法院研究马克思。检查电池包装。", {"民法": 0, "马克": 0, "电池包": 0, "院": 0}),
        ("锂电池放在器材室内。", {"电池": 1, "器材室": 1}),
    ],
)
def test_listed_terms_count_only_real_occurrences(extract_text, text, expected):
    rows = extract_text(text, {"only": tuple(expected)}, language="zh")
    actual = {term.lower(): row.frequency for term, row in rows.items()}
    assert actual == {term.lower(): count for term, count in expected.items() if count}


def test_a_corpus_counts_terms_on_word_boundaries_in_any_script():
    shard = build_shard(
        {1: "产品和服务。アルカリ電池。The category.", 2: "她穿着和服。リチウムイオン電池。"}, CHINESE
    )
    key, _, occurrences = shard.count_keys(
        TermMatcher(CHINESE.compute_term_keys(["和服", "アルカリ電池", "cat"]))
    )
    assert np.bincount(key, occurrences, minlength=3).tolist() == [1, 1, 0]
