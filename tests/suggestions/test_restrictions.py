"""Forbidden, rejected and admitted translations, and unreadable attachments."""

import json

import pytest

import termextract
from termextract.alignment.words import memory
from termextract.app.memory_loading import open_memory
from termextract.app.project import Project
from termextract.app.review_extraction import extract_for_review
from termextract.app.review_tasks import find_suggestions
from termextract.cli import main
from termextract.errors import Message, UserError
from termextract.formats import glossaries
from termextract.formats.reading import text_document
from termextract.model.options import Options
from termextract.progress import Run

JOB = "隔膜（membrane）可以防止内部短路。电解液必须浸透隔膜。集流体由铜箔制成。"


@pytest.fixture
def write_glossary(tmp_path):
    def write(name, *entries):
        path = tmp_path / name
        path.write_text("\n".join(map(",".join, [("Chinese", "English", "Status"), *entries])), "utf-8")
        return path

    return write


@pytest.fixture
def write_xliff(tmp_path):
    def write(name, *units):
        body = "".join(
            f'<trans-unit id="{index}"><source>{source}</source>'
            f'<target state="{state}">{target}</target></trans-unit>'
            for index, (source, target, state) in enumerate(units)
        )
        path = tmp_path / name
        path.write_text(
            '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
            f'<file source-language="zh-CN" target-language="en"><body>{body}</body></file></xliff>',
            "utf-8",
        )
        return path

    return write


@pytest.fixture
def damaged_path(tmp_path):
    path = tmp_path / "damaged.xlsx"
    path.write_bytes(b"PK\x03\x04 truncated")
    return path


def get_texts(term):
    return [suggestion.text for suggestion in term.suggestions]


def create_project(path, **options):
    project = Project.open(path, create=True)
    project.set_data(
        extract_for_review([text_document(JOB, "job.txt")], Options(top=0, **options), run=Run())
    )
    project.review.set_suggestions(find_suggestions(project.review.extraction, run=Run()))
    return project


def get_term(project, text):
    return project.review.build_term(project.review.table.term.index(text))


@pytest.mark.parametrize("step", [1, -1])
def test_no_source_suggests_a_forbidden_translation(
    extract_terms, write_glossary, write_pairs, battery, tmp_path, step
):
    project = create_project(tmp_path / "earlier.termextract")
    index = project.review.table.term.index("隔膜")
    project.review.set_translation([index], "film")
    project.review.set_status([index], "accepted")
    project.close()
    sources = [
        write_pairs("memory.tsv", battery),
        write_pairs("terms.tsv", [("隔膜", "diaphragm")]),
        tmp_path / "earlier.termextract",
    ]
    assert extract_terms(JOB, memory=sources, accept_suggestions=True)["隔膜"].translation == "diaphragm"
    forbidden = ["Separators", "MEMBRANE", "diaphragms", "Film"]
    glossary = write_glossary("client.csv", *(("隔膜", text, "forbidden") for text in forbidden))
    terms = extract_terms(JOB, memory=[*sources, glossary][::step], accept_suggestions=True)
    assert (terms["隔膜"].suggestions, terms["隔膜"].translation) == ([], "")
    assert terms["隔膜"].forbidden == forbidden
    assert (terms["电解液"].translation, terms["电解液"].forbidden) == ("electrolyte", [])


def test_a_forbidden_spelling_does_not_remove_the_preferred_one(extract_terms, write_glossary, write_pairs):
    glossary = write_glossary(
        "client.csv",
        ("集流体", "current-collector", "forbidden"),
        ("集流体", "current collector", "preferred"),
    )
    other = write_pairs("old.tsv", [("集流体", "Current-Collectors")])
    assert get_texts(extract_terms(JOB, memory=[other, glossary])["集流体"]) == ["current collector"]


def test_preferred_precedes_admitted_across_files_and_counts(
    extract_terms, write_glossary, write_pairs, battery
):
    admitted = [("电解液", "electrolyte", "admitted")] * 3
    first = write_glossary("first.csv", *admitted, ("电解液", "liquid electrolyte", "preferred"))
    second = write_glossary("second.csv", ("电解液", "electrolytic solution", "preferred"))
    files = [write_pairs("a.tsv", battery), write_pairs("b.tsv", battery), first, second]
    for _ in ("uncached", "cached"):
        actual = get_texts(extract_terms(JOB, memory=files)["电解液"])
        assert actual == ["liquid electrolyte", "electrolytic solution", "electrolyte"]


def test_a_rejected_segment_forbids_its_target_unless_approved(
    extract_terms, write_xliff, write_pairs, battery
):
    rejected, approved = ("电解液", "electrolyte", "x-rejected"), ("电解液", "Electrolyte", "final")
    review = write_xliff("review.xlf", rejected)
    term = extract_terms(JOB, memory=[write_pairs("memory.tsv", battery), review])["电解液"]
    assert (term.suggestions, term.forbidden) == ([], ["electrolyte"])
    for files in (
        [write_xliff("both.xlf", rejected, approved, *((*pair, "final") for pair in battery))],
        [review, write_xliff("approved.xlf", approved)],
        [review, write_pairs("terms.tsv", [("电解液", "electrolyte")])],
    ):
        term = extract_terms(JOB, memory=files)["电解液"]
        assert (get_texts(term)[0].lower(), term.forbidden) == ("electrolyte", [])


def test_the_cache_keeps_forbidden_translations_and_notices(write_pairs, monkeypatch):
    path, notice = write_pairs("terms.tsv", [("电解液", "electrolyte")]), Message("Row {index}", index=2)
    translations = glossaries.read_translations(path, "zh-Hans")
    translations = translations._replace(forbidden=[("隔膜", "membrane")], notices=[notice])
    monkeypatch.setattr(glossaries, "read_translations", lambda *_, **__: translations)
    uncached = open_memory(path, "zh-Hans", "en", Run())
    monkeypatch.delattr(memory, "align_words")
    _, metadata = open_memory(path, "zh-Hans", "en", Run())
    assert (metadata.forbidden, metadata.notices) == ([("隔膜", "membrane")], [notice])
    assert metadata == uncached[1]


def test_another_encoding_invalidates_the_cache(extract_terms, tmp_path):
    path = tmp_path / "terms.tsv"
    path.write_bytes("en\tfr\nseparator\tséparateur\n".encode("cp1252"))
    for encoding, expected in (("cp1252", "séparateur"), ("cp1251", "sйparateur")):
        terms = extract_terms("Check the separator.", memory=path, target_language="fr", encoding=encoding)
        assert get_texts(terms["separator"]) == [expected]


def test_json_has_forbidden_translations(write_glossary, tmp_path, capsys):
    (tmp_path / "job.txt").write_text(JOB, "utf-8")
    glossary = write_glossary("client.csv", ("隔膜", "membrane", "forbidden"))
    main(["extract", str(tmp_path / "job.txt"), "--top", "0", "--memory", str(glossary), "--format", "json"])
    result = json.loads(capsys.readouterr().out)
    assert {term["term"]: term["forbidden"] for term in result["terms"] if term["forbidden"]} == {
        "隔膜": ["membrane"]
    }
    assert result["notices"] == []


def test_an_unreadable_attachment_is_skipped_with_a_notice(write_pairs, battery, damaged_path, tmp_path):
    project_path = tmp_path / "damaged.termextract"
    project_path.write_text("not a project")
    files = [damaged_path, write_pairs("memory.tsv", battery), project_path]
    extraction = termextract.extract(text_document(JOB, "job.txt"), memory=files)
    assert extraction.suggestion_set.suggestions["电解液"][0].text == "electrolyte"
    for notice, path in zip(map(str, extraction.notices), files[::2], strict=True):
        assert f"{path.name} was skipped" in notice and "forbids" in notice


def test_the_api_raises_if_skipping_is_unsafe(extract_terms, write_pairs, battery, damaged_path, tmp_path):
    readable = write_pairs("memory.tsv", battery)
    for options, name in (
        ({"memory": [damaged_path]}, "damaged"),
        ({"memory": [readable, tmp_path / "missing.tmx"]}, "missing"),
        ({"memory": [readable, damaged_path], "accept_suggestions": True}, "damaged"),
    ):
        with pytest.raises(UserError, match=name):
            extract_terms(JOB, **options)


def test_a_project_keeps_what_readable_attachments_say(write_glossary, damaged_path, tmp_path):
    glossary = write_glossary(
        "client.csv", ("隔膜", "membrane", "forbidden"), ("隔膜", "separator", "preferred")
    )
    files = tuple(map(str, (damaged_path, tmp_path / "missing.tmx", glossary)))
    create_project(tmp_path / "job.termextract", memory=files, accept_suggestions=True).close()
    project = Project.open(tmp_path / "job.termextract")
    term, extraction = get_term(project, "隔膜"), project.review.extraction
    project.close()
    assert (get_texts(term), term.forbidden, term.translation) == (["separator"], ["membrane"], "")
    assert extraction.suggestion_set.unreadable == ["damaged.xlsx", "missing.tmx"]
    assert "missing.tmx does not exist" in str(extraction.notices[1])
