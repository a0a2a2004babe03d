"""The formulas, against published values, scikit-learn and scipy."""

import math
import random

import numpy as np
import pytest
from scipy.stats import chi2_contingency
from sklearn.feature_extraction.text import TfidfVectorizer

import termextract
from termextract.extraction import weighting

WORDS = ["pump", "valve", "gear", "shaft", "seal", "rotor", "flange", "nozzle", "bearing", "piston", "the"]


@pytest.fixture
def score_terms(tmp_path):
    """Return the rows for `terms` in the text `source`, against a corpus of `texts`."""

    def run(source, texts, terms, **options):
        corpus = tmp_path / "corpus"
        corpus.mkdir(exist_ok=True)
        for number, text in enumerate(texts):
            (corpus / f"{number}.txt").write_text(text, "utf-8")
        (tmp_path / "only.txt").write_text("\n".join(terms), "utf-8")
        document = termextract.text_document(source, "source")
        result = termextract.extract(document, corpus=corpus, only=tmp_path / "only.txt", **options)
        return {row.term: row for row in result.terms}

    return run


def test_plus_one_idf():
    idf = weighting.compute_inverse_document_frequency(np.array([0, 999, 1000]), "plus-one", documents=1000)
    assert idf.tolist() == pytest.approx([3, 0, -0.000434], abs=1e-6)


def test_each_tf(extract_text):
    text = "pump, " * 80 + "the " * 920
    expected = {"share": 0.08, "count": 80, "log": 1 + math.log(80), "max": 80 / 920, "boolean": 1}
    assert {tf: extract_text(text, tf=tf)["pump"].tf for tf in expected} == pytest.approx(expected)


def test_a_source_joins_the_corpus_where_idf_divides_by_df(score_terms):
    rows = score_terms("pump" + " the" * 29, ["a valve"], ["pump"], tf="share", idf="plain")
    assert rows["pump"].tfidf == pytest.approx(0.023104906018664842)


@pytest.mark.parametrize("in_corpus", [False, True])
def test_a_source_counts_once_in_the_corpus(score_terms, in_corpus):
    source = "Python is a popular programming language"
    texts = ["I like Python", "I like tea", "We like rain", *[source] * in_corpus]
    rows = score_terms(source, texts, ["Python"], tf="share", idf="plain")
    assert rows["Python"].tfidf == pytest.approx(math.log(2) / 6)


@pytest.mark.parametrize(
    ("norm", "expected"), [("none", [2.57536414, 1.69314718]), ("l2", [0.83559154, 0.54935123])]
)
def test_published_chinese_values(score_terms, norm, expected):
    texts = ["我们 是 中国人 中国人", "中国人 很 很 厉害", "他们 真的 厉害 吗 ？"]
    rows = score_terms(texts[0], texts, ["中国人", "我们"], tf="count", norm=norm)
    assert [rows["中国人"].tfidf, rows["我们"].tfidf] == pytest.approx(expected)


@pytest.mark.parametrize("norm", ["none", "l1", "l2"])
@pytest.mark.parametrize("idf", ["smooth", "unsmoothed", "none"])
@pytest.mark.parametrize("tf", ["log", "count", "boolean"])
def test_agrees_with_scikit_learn(score_terms, tf, idf, norm):
    chance = random.Random(f"{tf} {idf} {norm}")
    texts = list({" ".join(chance.choices(WORDS, k=chance.randint(5, 30))): 0 for _ in range(12)})
    peer = TfidfVectorizer(
        ngram_range=(1, 3),
        sublinear_tf=tf == "log",
        binary=tf == "boolean",
        use_idf=idf != "none",
        smooth_idf=idf == "smooth",
        norm=None if norm == "none" else norm,
    )
    values = peer.fit_transform(texts).toarray()[0]
    expected = {
        term: value for term, value in zip(peer.get_feature_names_out(), values, strict=True) if value
    }
    rows = score_terms(texts[0], texts, expected, tf=tf, idf=idf, norm=norm)
    assert {term: row.tfidf for term, row in rows.items()} == pytest.approx(expected)
    assert all(row.score == pytest.approx(row.termhood * row.tfidf) for row in rows.values())


def test_the_norm_is_computed_before_truncation(extract_text):
    text = "The gear pump drives the oil. The gear pump has a seal and a shaft."
    everything, cut = extract_text(text, norm="l1"), extract_text(text, norm="l1", top=2)
    assert sum(row.tfidf for row in everything.values()) == pytest.approx(1)
    assert [row.tfidf for row in cut.values()] == [row.tfidf for row in everything.values()][:2]


@pytest.mark.parametrize(("count", "corpus_count", "sign"), [(12, 3, 1), (5, 0, 1), (1, 900, -1)])
def test_keyness_agrees_with_scipy(count, corpus_count, sign):
    table = [[count, 500 - count], [corpus_count, 9000 - corpus_count]]
    expected = [
        sign * chi2_contingency(table, False, kind).statistic for kind in ("log-likelihood", "pearson")
    ]
    found = weighting.compute_keyness(
        np.array([count]), np.array([corpus_count]), words=500, corpus_words=9000
    )
    assert np.concatenate(found).tolist() == pytest.approx(expected)


@pytest.mark.parametrize("rank", ["score", "tfidf", "frequency", "log-likelihood", "chi-square"])
def test_rows_follow_the_rank(score_terms, rank):
    rows = score_terms(
        "pump pump pump valve valve gear the the the the", ["the pump", "the gear gear"], WORDS, rank=rank
    )
    values = [getattr(row, rank.replace("-", "_")) for row in rows.values()]
    assert values == sorted(values, reverse=True)
    assert len(values) == 4


def test_document_filters(score_terms):
    job = ("pump, valve, gear", ["pump valve", "pump seal", "a pump", "a shaft"], WORDS)
    assert score_terms(*job, min_doc_freq=1).keys() == {"pump", "valve"}
    assert score_terms(*job, max_doc_share=0.25).keys() == {"valve", "gear"}


def test_built_in_idf_is_lower_for_common_words(extract_text):
    rows = extract_text(
        "The people saw water in the nacelle. 问题出在电解液。",
        {"only": ("water", "nacelle", "问题", "电解液")},
    )
    assert rows["nacelle"].idf > 2 * rows["water"].idf
    assert rows["电解液"].idf > 2 * rows["问题"].idf
    assert rows["water"].doc_freq is rows["water"].log_likelihood is None
