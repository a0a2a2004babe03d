import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import termextract
from termextract.app import corpora
from termextract.corpus.shards import build_shard, merge_shards
from termextract.formats.reading import text_document
from termextract.languages.registry import get_language
from termextract.storage.corpora.arrays import dump_shard
from termextract.text.matching import TermMatcher

CHINESE = get_language("zh")

FRAGMENTS = [
    "正极",
    "材料",
    "正極材料",
    "电池",
    "灯珠",
    "怕",
    "产品和服务",
    "的",
    "，",
    "\n",
    " ",
    "-",
    "（",
    "）",
]
FRAGMENTS += ["Fuel ", "cells ", "cell", "IT ", "3"]
TERMS = [
    "正极材料",
    "材料",
    "电池的电池",
    "灯珠",
    "和服",
    "fuel cell",
    "cell",
    "电池cell",
    "正极正极",
    "absent",
]
TEXTS = st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join), min_size=1, max_size=8)


def count_keys(shard, keys):
    key_indexes, doc_freq, frequency = shard.count_keys(TermMatcher(keys))
    return [np.bincount(key_indexes, column, len(keys)).tolist() for column in (doc_freq, frequency)]


@given(TEXTS)
def test_shard_counts_equal_per_document_counts(texts):
    keys, shard = CHINESE.compute_term_keys(TERMS), build_shard(dict(enumerate(texts)), CHINESE)
    documents = list(map(CHINESE.tokenize, texts))
    matches = map(TermMatcher(keys).find_matches, documents)
    expected = np.array([np.bincount(match.key, minlength=len(keys)) for match in matches])
    assert count_keys(shard, keys) == [(expected > 0).sum(0).tolist(), expected.sum(0).tolist()]
    assert shard.word_counts.tolist() == [tokens.word_count for tokens in documents]
    blocks = shard.iter_matching_blocks(TermMatcher(keys[:1]))
    assert {document for document, *_ in blocks} == set(expected[:, 0].nonzero()[0])


@given(TEXTS, st.data())
def test_merging_equals_indexing_the_kept_documents(texts, data):
    is_kept = data.draw(st.lists(st.booleans(), min_size=len(texts), max_size=len(texts)))
    shards = [build_shard({digest: text}, CHINESE) for digest, text in enumerate(texts)]
    actual = dump_shard(merge_shards(shards, np.array(is_kept)))
    kept_texts = {digest: text for digest, text in enumerate(texts) if is_kept[digest]}
    for name, expected in dump_shard(build_shard(kept_texts, CHINESE)).items():
        if not name.startswith("gloss"):
            assert actual[name].tolist() == expected.tolist(), name


def test_term_with_two_tokenizations_counts_its_document_once():
    text = "他以2比3不敌成都。阎行不敌，有意撤退。"
    shard = build_shard({1: text, 2: "别的。"}, CHINESE)
    assert sorted(TermMatcher(["不敌"]).find_matches(CHINESE.tokenize(text)).length) == [1, 2]
    assert count_keys(shard, ["不敌"]) == [[1], [2]]


def test_terms_of_any_length_in_both_scripts_on_word_boundaries(write_files, count_term):
    long_term = "锂离子动力电池正极材料前驱体生产线自动控制系统设计规范"
    directory = write_files(
        {
            "a.txt": f"{long_term}。产品和服务。",
            "b.txt": "正極材料，正极材料。正极。材料",
            "c.txt": "Fuel-Cells",
        }
    )
    assert count_term(directory, "正极材料") == count_term(directory, "正極材料") == (2, 3)
    assert count_term(directory, long_term) == count_term(directory, "fuel cell") == (1, 1)
    assert count_term(directory, "和服") == (0, 0)


def test_no_match_spans_two_documents(write_files, count_term):
    assert count_term(write_files({"a.txt": "fuel", "b.txt": "cell"}), "fuel cell") == (0, 0)


def test_job_is_weighted_by_the_corpus(write_files):
    directory = write_files({"a.txt": "正极材料很贵。", "b.txt": "正極材料很多。", "c.txt": "今天下雨。"})
    job = write_files({"job.txt": "正极材料决定容量。正极材料很重要。"}, "job")
    result = termextract.extract([job], corpus=str(directory))
    term = next(term for term in result.terms if term.term == "正极材料")
    assert (result.reference.documents, term.doc_freq) == (3, 2)
    assert term.idf == pytest.approx(math.log(4 / 3) + 1)


def test_contains_document_compares_text_and_not_name(write_files):
    with corpora.open_reference(str(write_files({"a.txt": "电池。\r\n\r\n材料。"})), "zh") as (reference, _):
        assert reference.contains_document(text_document("电池。\n材料。", "b.txt"))
        assert not reference.contains_document(text_document("电池。", "a.txt"))


@pytest.mark.usefixtures("small_batches")
def test_similarity_is_scikit_learns_cosine(write_files):
    from sklearn.feature_extraction.text import TfidfVectorizer

    rng = np.random.default_rng(1)
    words = [f"w{n}" for n in range(40)]
    texts = [" ".join(rng.choice(words, rng.integers(5, 40))) for _ in range(15)]
    directory = write_files(
        {f"{n:02}.txt": text for n, text in enumerate(texts)} | {"other.txt": "unrelated"}
    )
    job = texts[3] + " " + texts[7]
    vectorizer = TfidfVectorizer(sublinear_tf=True)
    expected = (
        (vectorizer.fit_transform([*texts, "unrelated"]) @ vectorizer.transform([job]).T).toarray().ravel()
    )
    results, _ = corpora.find_similar_documents(str(directory), job, top=0)
    assert [item.similarity for item in results] == pytest.approx(sorted(expected[:15], reverse=True))
    assert results[0].path == str(directory / f"{expected.argmax():02}.txt")
    assert corpora.find_similar_documents(str(directory), texts[5], top=1)[0] == [
        (str(directory / "05.txt"), pytest.approx(1))
    ]


def test_sentences_are_shown_as_written_and_once(write_files):
    repeated = "".join(f"第{n}种正极材料。" for n in range(9))
    directory = write_files(
        {"a.txt": "下雨了。这种正極材料很貴。完。", "b.txt": "这种正極材料很貴。", "c.txt": repeated}
    )
    corpora.add_corpus("c", str(directory))
    results = corpora.find_sentences("c", ["正极材料"], limit=9)
    assert results[0] == (str(directory / "a.txt"), "这种正極材料很貴。", 2, 6)
    assert Counter(item.path[-5:] for item in results) == {"a.txt": 1, "c.txt": 3}
    assert len(corpora.find_sentences("c", ["正极材料"], limit=2)) == 2
    assert corpora.find_sentences("c", ["负极"]) == corpora.find_sentences("c", ["。"]) == []


def test_every_sentence_of_long_documents_is_found(write_files):
    rng = np.random.default_rng(2)
    sentences = [f"{'今天下雨，' * rng.integers(30)}第{n}种正极材料。" for n in range(60)]
    directory = write_files(
        {"a.txt": "……", "b.txt": "".join(sentences[:25]), "c.txt": "".join(sentences[25:])}
    )
    corpora.add_corpus("c", str(directory))
    results = corpora.find_sentences("c", ["正极材料"], limit=300)
    assert [(item.text, item.text[item.start : item.end]) for item in results] == [
        (s, "正极材料") for s in sentences
    ]


@pytest.mark.usefixtures("small_batches")
def test_glosses_are_found_from_either_side_and_survive_merging(write_files):
    files = {f"{n}.txt": f"第{n}篇（附录）。" for n in range(12)}
    files["a.txt"] = "开头。我们用“正極材料”（cathode material）制造电池。结尾。"
    files["b.txt"] = "It has a fuel cell (燃料电池) inside."
    directory = write_files(files)
    corpora.add_corpus("c", str(directory))
    for term in ("正极材料", "Cathode Materials"):
        assert corpora.find_glosses("c", CHINESE.compute_term_keys([term])) == [
            (str(directory / "a.txt"), files["a.txt"][3:-3])
        ]
    for term in ("燃料电池", "fuel cell"):
        assert corpora.find_glosses("c", CHINESE.compute_term_keys([term])) == [
            (str(directory / "b.txt"), files["b.txt"])
        ]
    assert corpora.find_glosses("c", CHINESE.compute_term_keys(["附录", "制造"])) == []
