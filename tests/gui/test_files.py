from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from termextract.gui.files import choose_output_path


def test_proposed_output_path_does_not_exist(tmp_path, monkeypatch):
    for name in ("job glossary.csv", "job glossary (2).csv"):
        (tmp_path / name).touch()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _parent, _title, path, _filter: (path, ""))
    path = choose_output_path(None, "Export", tmp_path / "job glossary", "CSV", ".csv")
    assert path == Path(tmp_path, "job glossary (3).csv")
