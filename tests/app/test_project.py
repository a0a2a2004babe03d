import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from termextract.app import settings
from termextract.app.project import Project, delete_unnamed_project, list_unnamed_projects
from termextract.app.project_terms import read_project_terms
from termextract.errors import UserError
from termextract.model.suggestions import Example, Suggestion, SuggestionSet
from termextract.storage.projects import ProjectFile, read_project
from tests.app import reviews
from tests.app.reviews import add_terms, find_rows, list_terms


@pytest.fixture
def opened():
    """Opens projects, and closes them after the test."""
    projects = []

    def open_project(path=None):
        projects.append(project := Project.open(path) if path else Project())
        if not path:
            project.set_data(reviews.extract_data())
        return project

    yield open_project
    for project in projects:
        project.close()


@pytest.fixture
def path(tmp_path, opened):
    project = opened()
    project.save_as(tmp_path / "电池 job.termextract")
    project.close()
    return tmp_path / "电池 job.termextract"


def translations(path):
    return {term.term: term.translation for term in read_project_terms(path, "accepted", 0)[1]}


def test_a_project_comes_back_whole(path, opened):
    project = opened(path)
    review = project.review
    review.set_translation(find_rows(review, "正极材料"), '=cathode "material"\n<&>')
    add_terms(review, "电解质溶液", "不在文中")
    review.merge_rows(find_rows(review, "电解液", "电解质溶液"))
    reviews.extract_again(review, top=20, tf="share")
    add_terms(review, "发现过热时")
    review.set_status(range(3, 9), "rejected")
    reviews.rerank_review(review)
    offer = Suggestion("cathode", "old.tmx", examples=(Example("正极材料", "cathode", (0, 4), (0, 7)),))
    review.set_suggestions(SuggestionSet({review.table.key[0]: [offer]}))
    project.close()

    again = opened(path).review
    assert list_terms(again) == list_terms(review)
    assert again.extraction.options == review.extraction.options
    assert again.extraction.job == review.extraction.job
    assert [file.name for file in path.parent.iterdir()] == [path.name] and not list_unnamed_projects()


def test_a_project_of_the_first_release_still_opens_and_extracts(tmp_path, opened):
    """That file is never made again: a change of format needs a migration."""
    path = Path(shutil.copy(Path(__file__).parents[1] / "fixtures/release-1.0/minimal.termextract", tmp_path))
    review = opened(path).review
    add_terms(review, "切断电路")
    for _ in range(2):
        assert translations(path) == {"正极材料": "cathode material", "电解液": "", "切断电路": ""}
        assert review.build_term(reviews.find_row(review, "电解液")).variants == ["电解质溶液"]
        reviews.extract_again(review)


def test_export_takes_the_accepted_rows_or_else_the_undecided(path, opened):
    review = opened(path).review
    review.set_status([0], "rejected")
    assert [term.term for term in read_project_terms(path, None, 2)[1]] == review.table.term[1:3]
    review.set_status([5, 7, 9], "accepted")
    assert [term.term for term in read_project_terms(path, None, 2)[1]] == review.table.term[5:10:2]
    statuses = [term.status for term in read_project_terms(path, "all", 1)[1]]
    assert statuses == ["rejected", "undecided", "accepted", "accepted", "accepted"]


def test_a_killed_program_loses_nothing_that_it_had_done(opened):
    code = """
from itertools import count
from termextract.app.project import Project
from tests.app import reviews
project = Project()
project.set_data(reviews.extract_data())
for step in count():
    project.review.set_translation(range(20), str(step))
    print(step, flush=True)
"""
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=root) as program:
        done = [int(program.stdout.readline()) for _ in range(10)]
        assert not list_unnamed_projects()  # it is in use
        program.kill()
        done += map(int, program.stdout.read().split())
    [left] = list_unnamed_projects()
    assert (left.document_paths, left.decision_count) == (["battery.txt"], 20)
    [saved] = {decision.translation for decision in opened(left.path).review.decisions.values()}
    assert int(saved) >= done[-1]


def test_unnamed_work_is_kept_until_deleted_but_mere_text_is_not(opened, home):
    opened().close()
    assert not list_unnamed_projects()
    project = opened()
    project.review.set_status([0], "accepted")
    project.close()
    [kept] = list_unnamed_projects()
    delete_unnamed_project(kept.path)
    assert not list((home / "unnamed").iterdir())


def assert_carries_on_in_a_copy(project, cause):
    project.review.set_translation(find_rows(project.review, "正极材料"), "cathode material")
    assert cause in str(project.save_error) and not project.has_unsaved_changes and project.path is None
    project.close()
    assert translations(list_unnamed_projects()[0].path)["正极材料"] == "cathode material"


def test_a_project_that_is_open_twice(path, opened):
    first, second = opened(path), opened(path)
    assert "open in another window" in str(second.save_error)
    first.review.set_translation(find_rows(first.review, "冷却系统"), "cooling system")
    with pytest.raises(UserError, match="open in another window"):
        second.save_as(path)
    assert_carries_on_in_a_copy(second, "open in another window")
    assert translations(path) == {"冷却系统": "cooling system"}


def test_a_project_that_another_machine_has_changed(path, opened):
    project = opened(path)
    with closing(ProjectFile(path)) as other:
        data = other.load().data
        data.hide_known = True
        other.save(data, [])
    assert_carries_on_in_a_copy(project, "changed by another program")


@pytest.mark.skipif(os.name == "nt", reason="there, an open file cannot be replaced")
@pytest.mark.parametrize("replaced", [False, True])
def test_a_project_that_is_deleted_or_replaced_by_a_syncing_program(path, opened, replaced):
    project, synced = opened(path), path.read_bytes()
    path.unlink()
    if replaced:
        path.write_bytes(synced)
    assert_carries_on_in_a_copy(project, path.name)


def test_a_read_only_project(path, opened, monkeypatch):
    path.chmod(0o444)
    monkeypatch.setattr(os, "access", lambda file, mode: Path(file).stat().st_mode & 0o200)  # even for root
    before = path.read_bytes()
    assert_carries_on_in_a_copy(opened(path), "read-only")
    assert path.read_bytes() == before


def test_a_full_disk_keeps_the_changes_until_there_is_room(path, opened):
    resource = pytest.importorskip("resource")
    project = opened(path)
    review, limits = project.review, resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        review.set_translation(find_rows(review, "正极材料"), "cathode material")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert project.has_unsaved_changes and "not saved" in str(project.save_error) and translations(path) == {}
    assert str(path) in str(project.save_error)
    review.set_translation(find_rows(review, "冷却系统"), "cooling system")
    assert not project.has_unsaved_changes and project.save_error is None and len(translations(path)) == 2


def test_without_a_usable_data_folder_the_work_can_still_be_named(opened, tmp_path, monkeypatch):
    (tmp_path / "blocked").touch()
    monkeypatch.setenv("TERMEXTRACT_HOME", str(tmp_path / "blocked" / "home"))
    project = opened()
    project.review.set_translation([0], "x")
    assert (
        project.has_unsaved_changes and "blocked" in str(project.save_error) and not list_unnamed_projects()
    )
    project.save_as(tmp_path / "job.termextract")
    assert not project.has_unsaved_changes and len(translations(tmp_path / "job.termextract")) == 1


def test_a_failed_save_as_leaves_the_project_where_it_was(path, opened):
    project = opened(path)
    with pytest.raises(UserError, match=r"copy\.termextract"):
        project.save_as(path.parent / "missing" / "copy.termextract")
    project.review.set_translation([0], "x")
    assert project.path == path and len(translations(path)) == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [("PRAGMA user_version = 99", "newer version"), ("UPDATE documents SET about = '{'", "damaged")],
)
def test_a_newer_or_damaged_project_is_refused_untouched(path, damage, cause):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.execute(damage)
    before = path.read_bytes()
    for _ in range(2):  # the first refusal frees the lock
        with pytest.raises(UserError, match=cause):
            Project.open(path)
    assert path.read_bytes() == before


def test_never_show_again_hides_that_exact_term_in_later_jobs(opened):
    review = opened().review
    assert "管理系统" in reviews.create_review(top=0).table.term
    review.hide_permanently(find_rows(review, "管理系统"))
    later = reviews.create_review(top=0).table.term
    assert "管理系统" not in later and "电池管理系统" in later
    review.undo()
    assert settings.get_word_list("hidden_terms") == ()


def test_the_target_language_is_remembered_for_its_source_language():
    reviews.extract_data("A heat pump.", target_language="zh-TW")
    assert reviews.create_review("A wind turbine.").extraction.target_language == "zh-TW"
    assert reviews.create_review().extraction.target_language == "en"


def test_decision_keeps_its_id_when_its_key_changes(path, opened):
    review = opened(path).review
    reviews.extract_again(review, "A Heat Pump is not a fan. We sell a Heat Pump.")
    review.set_translation(find_rows(review, "heat pump"), "热泵")
    [(key, decision)] = review.decisions.items()
    reviews.extract_again(review, "A Heat Pump is not a fan. We sell a Heat Pump.", case_sensitive=True)
    [(new_key, stored)] = read_project(path).decisions.items()
    assert new_key != key and stored.id == decision.id != 0


@pytest.mark.parametrize("statement", ["DELETE FROM caches", "UPDATE caches SET value = x'00'"])
def test_lost_list_is_computed_again_from_the_stored_text(path, opened, statement):
    project = opened(path)
    project.review.set_translation(find_rows(project.review, "正极材料"), "cathode material; cathode")
    project.review.merge_rows(find_rows(project.review, "电池容量", "冷却系统"))
    project.close()
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.execute(statement)
    reopened = opened(path)
    assert list_terms(reopened.review) == list_terms(project.review)
    reopened.review.set_hide_known(True)
    assert read_project(path).data
