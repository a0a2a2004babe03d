"""A corpus is indexed and queried with the analyzer of its own language."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from termextract.app import corpora
from termextract.app.corpora import analysis, lookup, reading
from termextract.languages import registry
from termextract.languages.detection import measure_languages
from termextract.storage.corpora.arrays import ArrayName
from termextract.storage.corpora.catalogue import Catalogue
from termextract.storage.corpora.index import CorpusIndex

RELEASE_DATA = Path(__file__).parents[1] / "fixtures" / "release-1.0" / "data"
ENGLISH = registry.get_language("en")


class UmlautLanguage:
    """A stand-in for a new language, which is detected by its ü and whose analyzer treats q as k."""

    tag = primary_subtag = "xx"
    analyzer_id, analyzer_version, is_generic = "umlaut", 1, False

    def tokenize(self, text, run=None, *, segment=True):
        return ENGLISH.tokenize(text.replace("q", "k"), segment=segment)

    def compute_term_keys(self, terms):
        return ENGLISH.compute_term_keys([term.replace("q", "k") for term in terms])


class UmlautProfile:
    def __init__(self, text):
        profile = measure_languages(text)
        is_new_language = text.count("ü") >= 3
        self.language = "xx" if is_new_language else profile.language
        self.fractions = {"xx": 1.0} if is_new_language else profile.fractions


@pytest.fixture
def add_language(monkeypatch, small_batches):
    def get_language(tag):
        return UmlautLanguage() if tag == "xx" else registry.get_language(tag)

    def add_language():
        for module in ("analysis", "indexing", "reading", "reference"):
            monkeypatch.setattr(f"termextract.app.corpora.{module}.get_language", get_language)
        monkeypatch.setattr(analysis, "measure_languages", UmlautProfile)
        for module in (reading, lookup):
            monkeypatch.setattr(module, "detect_language", lambda text: UmlautProfile(text).language)

    return add_language


def open_index():
    with Catalogue() as catalogue:
        return CorpusIndex(catalogue.list_entries()[0].id)


def list_analyzers():
    with open_index() as index:
        return {(shard.language_tag, shard.analyzer_version.split("/")[1]) for shard in index.list_shards()}


@pytest.mark.parametrize("english_file_count", [1, 12])  # with 12, shards of both analyzers are merged
def test_every_shard_and_query_uses_the_corpus_language(
    write_files, add_language, count_term, get_notices, english_file_count
):
    add_language()
    files = {f"{number}.txt": f"The qettle {number}." for number in range(english_file_count)}
    directory = write_files(files | {"a.txt": "ü ü ü kettle."})
    assert corpora.add_corpus("c", str(directory)).language == "xx"
    assert list_analyzers() == {("xx", "umlaut")}
    document_count = english_file_count + 1
    assert count_term("c", "qettle", "en") == (document_count, document_count)
    assert len(corpora.find_sentences("c", ["qettle"])) == document_count
    assert len(corpora.find_similar_documents("c", "qettle")[0]) == document_count
    assert "another language" in get_notices("c", "en")
    assert "another language" not in get_notices("c", "xx")

    (directory / "a.txt").unlink()
    assert corpora.refresh_corpus("c").language == "en"
    assert list_analyzers() == {("en", ENGLISH.analyzer_id)}
    assert (count_term("c", "kettle", "en")[0], count_term("c", "qettle", "en")[0]) == (0, english_file_count)


def test_new_version_reindexes_stored_text_without_the_directory(
    write_files, add_language, count_term, monkeypatch
):
    directory = write_files({"a.txt": "ü ü ü", "b.txt": "The qettle is on the table."})
    corpora.add_corpus("c", str(directory))
    assert count_term("c", "kettle", "en") == (0, 0)
    directory.rename(directory.with_name("unplugged"))
    add_language()
    monkeypatch.setattr(analysis, "__version__", "next")
    assert count_term("c", "kettle", "en") == (1, 1)
    assert corpora.list_corpora()[0].language == "xx"


def test_chinese_and_english_shards_are_tokenized_once(write_files, small_batches, monkeypatch):
    monkeypatch.setattr(analysis, "build_shard", None)
    directory = write_files({"a.txt": "正极材料很贵。", "b.txt": "The cell is new."})
    assert corpora.add_corpus("c", str(directory)).documents == 2
    assert list_analyzers() == {("zh-Hans", ENGLISH.analyzer_id)}


def test_release_1_0_index_is_migrated(home):
    shutil.copytree(RELEASE_DATA, home, dirs_exist_ok=True)
    [path] = [path for path in (home / "corpora").glob("*.sqlite") if path.stem != "catalogue"]
    with closing(sqlite3.connect(path)) as sql:
        [(language, chinese, english)] = sql.execute("SELECT language, chinese, english FROM summary")
        stored_names = {name for (name,) in sql.execute("SELECT name FROM arrays")}
    assert stored_names == {*ArrayName, "texts"}
    with open_index() as index:
        summary, records = index.get_summary(), index.list_shards()
        assert summary.language_fractions == pytest.approx({"zh": chinese, "en": english})
        assert {record.language_tag for record in records} == {language}
        shards = [index.read_shard(record.id) for record in records]
    assert sum(shard.word_counts.sum() for shard in shards) == summary.word_count
