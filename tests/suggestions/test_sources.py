import json
import os
import sys

import pytest

import termextract
from termextract.alignment.words import memory
from termextract.app import memories, memory_loading, project_terms
from termextract.app.project import Project
from termextract.app.review_extraction import extract_for_review
from termextract.cli import main
from termextract.errors import UserError
from termextract.formats.reading import text_document
from termextract.model.options import Options
from termextract.model.terms import Term
from termextract.progress import Run

JOB = "隔膜（membrane）可以防止内部短路。电解液必须浸透隔膜。集流体由铜箔制成。"


def get_texts(row):
    return [suggestion.text for suggestion in row.suggestions]


def list_cache_files(home):
    return list((home / "memories").iterdir())


def test_glossaries_then_glosses_then_memories(extract_terms, write_pairs, battery):
    files = [write_pairs("memory.tsv", battery), write_pairs("terms.tsv", [("隔膜", "diaphragm")])]
    suggestions = extract_terms(JOB, memory=files)["隔膜"].suggestions
    assert [(suggestion.text, suggestion.source, suggestion.kind) for suggestion in suggestions] == [
        ("diaphragm", "terms.tsv", "glossary"),
        ("membrane", "job.txt", "gloss"),
        ("separator", "memory.tsv", "memory"),
    ]


def test_sources_that_agree_make_one_suggestion(extract_terms, write_pairs, battery):
    files = [write_pairs("memory.tsv", battery), write_pairs("terms.tsv", [("电解液", "Electrolyte")])]
    (suggestion,) = extract_terms(JOB, memory=[*files, files[0]])["电解液"].suggestions
    assert (suggestion.text, suggestion.source, suggestion.also, suggestion.count) == (
        "Electrolyte",
        "terms.tsv",
        ("memory.tsv",),
        4,
    )


def test_a_file_may_mix_entries_and_sentences(extract_terms, write_pairs, battery):
    actual = extract_terms(
        JOB, memory=write_pairs("mixed.tsv", [*battery, ("电解液", "electrolytic solution")])
    )
    assert get_texts(actual["电解液"]) == ["electrolytic solution", "electrolyte"]


def test_one_memory_serves_both_directions(extract_terms, write_pairs, battery):
    path = write_pairs("memory.tsv", battery)
    assert get_texts(extract_terms(JOB, memory=path)["电解液"]) == ["electrolyte"]
    assert get_texts(
        extract_terms("The electrolyte must soak the separator.", memory=path)["electrolyte"]
    ) == ["电解液"]
    assert len(memories.list_memories()) == 1


def test_only_confident_suggestions_are_accepted_and_only_when_asked(extract_terms, write_pairs, battery):
    path = write_pairs("memory.tsv", battery)
    assert not any(row.translation for row in extract_terms(JOB, memory=path).values())
    actual = extract_terms(JOB, memory=path, accept_suggestions=True)
    assert actual["电解液"].translation == "electrolyte"
    assert actual["集流体"].suggestions[0].weak and not actual["集流体"].translation


def test_an_unattached_memory_changes_nothing(extract_terms, write_pairs, battery):
    ours = write_pairs("ours/memory.tsv", battery[:9])
    before = extract_terms(JOB, memory=ours)
    memories.erase_all_memories()
    extract_terms(
        JOB,
        memory=write_pairs(
            "theirs/memory.tsv",
            [(source, target.replace("electrolyte", "juice")) for source, target in battery],
        ),
    )
    assert extract_terms(JOB, memory=ours) == before
    assert get_texts(extract_terms(JOB)["电解液"]) == []


def test_a_glossary_in_another_language_is_weak_unless_that_is_the_target(extract_terms, tmp_path):
    path = tmp_path / "terms.tsv"
    path.write_text("en\tfr\nseparator\tséparateur\n", "utf-8")
    for target, weak in ((None, True), ("fr", False)):
        (suggestion,) = extract_terms("Check the separator.", memory=path, target_language=target)[
            "separator"
        ].suggestions
        assert (suggestion.text, suggestion.weak) == ("séparateur", weak)


def test_a_memory_is_aligned_once(extract_terms, write_pairs, battery, monkeypatch):
    path = write_pairs("memory.tsv", battery)
    first = extract_terms(JOB, memory=path)
    monkeypatch.delattr(memory, "align_words")
    assert extract_terms(JOB, memory=path) == first


def test_another_version_aligns_it_again(extract_terms, write_pairs, battery, home, monkeypatch):
    path = write_pairs("memory.tsv", battery)
    extract_terms(JOB, memory=path)
    before = list_cache_files(home)[0].stat().st_ino
    monkeypatch.setattr(memory_loading, "ALIGNMENT_VERSION", memory.ALIGNMENT_VERSION + 1)
    extract_terms(JOB, memory=path)
    assert [cache_file.stat().st_ino != before for cache_file in list_cache_files(home)] == [True]


def test_a_change_that_keeps_size_and_date_is_noticed(extract_terms, write_pairs, home):
    path = write_pairs("terms.tsv", [("电解液", "secret")])
    extract_terms(JOB, memory=path)
    status = path.stat()
    write_pairs("terms.tsv", [("电解液", "public")])
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert get_texts(extract_terms(JOB, memory=path)["电解液"]) == ["public"]
    assert not any(b"secret" in file.read_bytes() for file in list_cache_files(home))


def test_a_deleted_file_is_not_served_from_the_cache(extract_terms, write_pairs, battery):
    path = write_pairs("memory.tsv", battery)
    extract_terms(JOB, memory=path)
    path.unlink()
    with pytest.raises(UserError, match=r"memory\.tsv"):
        extract_terms(JOB, memory=path)


@pytest.mark.parametrize(
    "corrupt", [lambda data: b"", lambda data: data[:999], lambda data: data.replace(b"electro", b"ELECTRO")]
)
def test_a_corrupt_cache_entry_is_rebuilt(extract_terms, write_pairs, battery, home, corrupt):
    path = write_pairs("memory.tsv", battery)
    first = extract_terms(JOB, memory=path)
    (cache_file,) = list_cache_files(home)
    cache_file.write_bytes(corrupt(cache_file.read_bytes()))
    assert extract_terms(JOB, memory=path) == first


def test_a_job_continues_when_the_cache_is_unwritable(write_pairs, battery, home):
    (home / "memories").touch()
    extraction = termextract.extract(text_document(JOB, "job.txt"), memory=write_pairs("memory.tsv", battery))
    assert extraction.suggestion_set.suggestions["电解液"]
    assert "memory.tsv could not be cached" in str(extraction.notices[0])
    with pytest.raises(UserError, match="memories cannot be saved"):
        memories.list_memories()


def test_a_file_without_translations_is_named(write_pairs, battery):
    path = write_pairs("todo.tsv", [("Chinese", "English"), ("隔膜", ""), ("电解液", "")])
    assert "todo.tsv holds no translations" in str(
        termextract.extract(text_document(JOB, "a"), memory=path).notices[0]
    )


@pytest.mark.skipif(sys.platform == "win32", reason="the profile directory's access list protects it")
def test_only_the_user_can_read_the_cache(extract_terms, write_pairs, battery, home):
    extract_terms(JOB, memory=write_pairs("memory.tsv", battery))
    assert [path.stat().st_mode & 0o077 for path in (home / "memories", *list_cache_files(home))] == [0, 0]


def test_erasing_leaves_nothing_of_that_memory(extract_terms, write_pairs, battery, home):
    path, other = write_pairs("memory.tsv", battery), write_pairs("terms.tsv", [("隔膜", "diaphragm")])
    extract_terms(JOB, memory=path)
    extract_terms("The electrolyte must soak the separator.", memory=path)
    cache_file = list_cache_files(home)[0]
    cache_file.with_suffix(".draft").write_bytes(cache_file.read_bytes())  # as a killed run leaves it
    extract_terms(JOB, memory=other)
    memories.erase_memories(["memory.tsv"])
    assert [info.path for info in memories.list_memories()] == [str(other)]
    assert not any(b"separator" in file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert path.exists()


def test_an_ambiguous_or_unknown_name_is_refused(extract_terms, write_pairs, battery):
    extract_terms(JOB, memory=[write_pairs("a/memory.tsv", battery), write_pairs("b/memory.tsv", battery)])
    for name in ("memory.tsv", "other.tsv"):
        with pytest.raises(UserError, match=name):
            memories.erase_memories([name])
    assert len(memories.list_memories()) == 2


def test_the_command_lists_and_removes(extract_terms, write_pairs, battery, capsys):
    def get_pair_counts():
        main(["memory", "list", "--format", "json"])
        return {row["path"]: row["pairs"] for row in json.loads(capsys.readouterr().out)["memories"]}

    first, second = write_pairs("a.tsv", battery), write_pairs("b.tsv", battery[:5])
    extract_terms(JOB, memory=[first, second])
    assert get_pair_counts() == {str(first): len(battery), str(second): 5}
    first.unlink()
    main(["memory", "remove", str(first)])
    assert get_pair_counts() == {str(second): 5}
    main(["memory", "remove", "--all"])
    assert get_pair_counts() == {}


def test_a_memory_is_read_in_its_own_encoding(extract_terms, tmp_path):
    path = tmp_path / "terms.tsv"
    path.write_bytes("en\tfr\nseparator\tséparateur\n".encode("cp1252"))
    options = {"encoding": "cp1251", "file_encodings": ((str(path), "cp1252"),)}
    actual = extract_terms("Check the separator.", memory=path, target_language="fr", **options)
    assert get_texts(actual["separator"]) == ["séparateur"]


def test_a_project_offers_synonyms_as_admitted(extract_terms, tmp_path, monkeypatch):
    extraction = termextract.extract(text_document(JOB, "old.txt"))
    terms = [Term(term="电解液", translation="liquid electrolyte", synonyms=["electrolytic solution"])]
    monkeypatch.setattr(project_terms, "read_project_terms", lambda *_: (extraction, terms))
    path = tmp_path / "earlier.termextract"
    assert [(item.text, item.admitted) for item in extract_terms(JOB, memory=path)["电解液"].suggestions] == [
        ("liquid electrolyte", False),
        ("electrolytic solution", True),
    ]
    assert get_texts(
        extract_terms("We add the electrolytic solution.", memory=path)["electrolytic solution"]
    ) == ["电解液"]


def test_an_earlier_project_gives_its_accepted_translations(extract_terms, tmp_path):
    path = tmp_path / "earlier.termextract"
    project = Project.open(path, create=True)
    project.set_data(extract_for_review([text_document(JOB, "old.txt")], Options(top=0), run=Run()))
    review = project.review
    for term, translation, status in (
        ("电解液", "liquid electrolyte", "accepted"),
        ("集流体", "foil", "rejected"),
    ):
        row = review.table.term.index(term)
        review.set_translation([row], translation)
        review.set_status([row], status)
    actual = extract_terms(JOB, memory=path)  # while it is still open
    backwards = extract_terms("We add the liquid electrolyte.", memory=path)
    project.close()
    assert [(s.text, s.source, s.kind) for s in actual["电解液"].suggestions] == [
        ("liquid electrolyte", "earlier.termextract", "project")
    ]
    assert get_texts(actual["集流体"]) == []
    assert get_texts(backwards["liquid electrolyte"]) == ["电解液"]
