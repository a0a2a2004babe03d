import os
from pathlib import Path

import pytest

from termextract.errors import UserError
from termextract.formats.directories import walk_directory


def create_files(directory, *names):
    for name in names:
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text("abc")


def test_files_are_sorted_and_hidden_files_excluded(tmp_path):
    create_files(
        tmp_path,
        "b.TXT",
        "a.docx",
        "~$a.docx",
        ".c.txt",
        ".git/d.txt",
        "子/e.pdf",
        "f.gif",
        "Thumbs.db",
        "txt",
    )
    listing = walk_directory(tmp_path)
    assert [Path(file.path).name for file in listing.files] == ["a.docx", "b.TXT", "e.pdf"]
    assert listing.files[0][1:3] == (3, (tmp_path / "a.docx").stat().st_mtime_ns)
    assert [Path(path).name for path in listing.unsupported] == ["f.gif", "txt"]


@pytest.mark.skipif(os.name == "nt", reason="making links takes a privilege")
def test_symlink_cycle_is_walked_once_and_broken_link_reported(tmp_path):
    create_files(tmp_path, "a/b.txt")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nowhere")
    listing = walk_directory(tmp_path)
    assert len(listing.files) == 1
    assert [Path(skipped.path).name for skipped in listing.unreadable] == ["gone.txt"]


def test_unreadable_subdirectory_is_reported(tmp_path, monkeypatch):
    create_files(tmp_path, "a.txt", "locked/b.txt")
    scandir = os.scandir

    def deny_access(path):
        if path.endswith("locked"):
            raise PermissionError
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", deny_access)
        listing = walk_directory(tmp_path)
    assert len(listing.files) == 1
    assert "locked cannot be read" in str(listing.unreadable[0].reason)


def test_missing_directory(tmp_path):
    with pytest.raises(UserError, match="gone"):
        walk_directory(tmp_path / "gone")
