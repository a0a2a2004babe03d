"""A long list is written by a thread. Changes made meanwhile, and a failed write, lose nothing."""

import pytest

from termextract.app import project as project_module
from termextract.app.project import Project
from termextract.errors import UserError
from termextract.storage.projects import ProjectFile, read_project
from tests.app import reviews


@pytest.mark.parametrize("fails_once", [False, True])
@pytest.mark.parametrize("is_named", [False, True])
def test_every_change_is_stored(tmp_path, monkeypatch, is_named, fails_once):
    monkeypatch.setattr(project_module, "_MIN_BACKGROUND_ROW_COUNT", 1)
    save = ProjectFile.save

    def fail_once(*_):
        monkeypatch.setattr(ProjectFile, "save", save)
        raise UserError("{file} is read-only.", file="job")

    if fails_once:
        monkeypatch.setattr(ProjectFile, "save", fail_once)
    project = Project.open(tmp_path / "job.termextract", create=True) if is_named else Project()
    with project.allow_background_save():
        project.set_data(reviews.extract_data())
    assert project.has_unsaved_changes
    project.review.set_translation(reviews.find_rows(project.review, "电芯"), "cell")
    project.close()
    assert not project.has_unsaved_changes and project.save_error is None
    data = read_project(project.path or project_module.list_unnamed_projects()[0].path).data
    assert [decision.translation for decision in data.decisions.values()] == ["cell"]
    assert data.term_list.extraction.table.term == project.review.table.term
