import os
import sqlite3
import sys
from contextlib import closing

import pytest

from termextract.app import corpora
from termextract.app.corpora import reading
from termextract.errors import UserError
from termextract.resources import RESOURCE_DIRECTORY
from termextract.storage.corpora.catalogue import Catalogue
from termextract.storage.corpora.index import CorpusIndex

FILES = {"a.txt": "正极材料很贵。", "old/b.txt": "正极材料和电池。"}
requires_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def list_names():
    return [corpus.name for corpus in corpora.list_corpora()]


def read_store(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_duplicates_and_unreadable_files_are_not_documents(write_files):
    extra_files = {
        "copy.txt": FILES["a.txt"].encode("utf-16"),
        "~$lock.docx": b"x",
        ".git/c.txt": "藏起来的。",
    }
    extra_files |= {"broken.docx": b"PK nonsense", "empty.txt": "", "song.mp3": b"ID3"}
    directory = write_files(FILES | extra_files)
    corpus = corpora.add_corpus("客户", str(directory))
    assert (corpus.documents, corpus.language, corpus.directory) == (2, "zh-Hans", str(directory))
    assert [path for path, _ in corpus.skipped] == [
        str(directory / n) for n in ("broken.docx", "empty.txt", "song.mp3")
    ]
    assert "not supported" in str(corpus.skipped[2].reason)
    assert corpora.list_corpora() == [corpus]


@pytest.mark.skipif(sys.platform != "linux", reason="needs names that are not Unicode")
def test_link_loops_and_names_that_are_not_unicode(write_files, count_term):
    directory = write_files(FILES | {os.fsdecode(b"\xb5\xe7.txt"): "隔膜。"}, os.fsdecode(b"\xb3\xd8"))
    (directory / "old" / "loop").symlink_to(directory)
    assert count_term(directory, "正极材料") == (2, 2)
    assert corpora.find_sentences(str(directory), ["隔膜"])[0].path.encode().endswith(b".txt")
    assert corpora.list_corpora()[0].name.encode()


def test_only_what_changed_is_read(write_files, count_term, read_log):
    directory = write_files(FILES | {"gone.txt": "隔膜。"})
    corpora.add_corpus("c", str(directory))
    assert count_term("c", "隔膜") == (1, 1)
    read_log.clear()
    (directory / "gone.txt").unlink()
    write_files({"a.txt": "正极材料，正极材料。", "new.txt": "正极材料！"})
    assert (count_term("c", "正极材料"), count_term("c", "隔膜")) == ((3, 4), (0, 0))
    assert corpora.refresh_corpus("c").documents == 3
    assert read_log == ["a.txt", "new.txt"]


@requires_posix
def test_change_that_keeps_size_and_date_is_detected(write_files, count_term):
    path = write_files(FILES) / "a.txt"
    assert count_term(path.parent, "负极材料") == (0, 0)
    before = path.stat()
    write_files({"a.txt": "负极材料很贵。"})
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert count_term(path.parent, "负极材料") == (1, 1)


def test_text_stays_while_any_copy_does(write_files, count_term, small_batches):
    directory = write_files({"a.txt": "隔膜。", "b.txt": "隔膜。"})
    assert count_term(directory, "隔膜") == (1, 1)
    (directory / "a.txt").unlink()
    assert count_term(directory, "隔膜") == (1, 1)
    assert corpora.find_sentences(str(directory), ["隔膜"])[0].path == str(directory / "b.txt")


def test_many_refreshes_leave_few_shards(write_files, count_term):
    for number in range(20):
        assert count_term(write_files({f"{number}.txt": f"隔膜{number}。"}), "隔膜") == (
            number + 1,
            number + 1,
        )
    with Catalogue() as catalogue, CorpusIndex(catalogue.list_entries()[0].id) as index:
        assert len(index.list_shards()) <= 8


def test_directory_is_registered_once_and_can_be_named(write_files, count_term, read_log, monkeypatch):
    directory = write_files(FILES)
    monkeypatch.chdir(directory.parent)
    for argument in (directory, "past jobs", f"./past jobs{os.sep}", "PAST JOBS"):
        assert count_term(argument, "电池") == (1, 1)
    assert list_names() == ["past jobs"]
    corpora.add_corpus("Client", str(directory))
    assert (list_names(), len(read_log)) == (["Client"], 2)


def test_derived_name_does_not_hide_another_directory(write_files, count_term, monkeypatch):
    first, second = write_files({"docs/a.txt": "隔膜。"}, "one"), write_files({"docs/a.txt": "电池。"}, "two")
    assert count_term(first / "docs", "隔膜") == (1, 1)
    monkeypatch.chdir(second)
    assert count_term("docs", "隔膜") == (0, 0)
    assert list_names() == ["docs", "docs (2)"]


def test_names_and_the_default(write_files):
    corpora.add_corpus("a", str(write_files(FILES)))
    corpora.add_corpus("b'; --/..", str(write_files(FILES, "other")))
    corpora.set_default_corpus("a")
    corpora.rename_corpus("A", " 客户  甲 ")
    assert [(c.name, c.is_default) for c in corpora.list_corpora()] == [
        ("b'; --/..", False),
        ("客户 甲", True),
    ]
    for action, reason in [
        (lambda: corpora.rename_corpus("客户 甲", "B'; --/.."), "already"),
        (lambda: corpora.add_corpus("客户 甲", str(write_files(FILES))), "already"),
        (lambda: corpora.rename_corpus("客户 甲", " "), "needs a name"),
        (lambda: corpora.remove_corpus("a"), "no corpus named a"),
        (lambda: corpora.add_corpus("x", str(write_files(FILES) / "a.txt")), "not a folder"),
        (lambda: corpora.add_corpus("x", ""), "not a folder"),
        (lambda: corpora.find_similar_documents("absent", "text"), "neither"),
    ]:
        with pytest.raises(UserError, match=reason):
            action()
    corpora.set_default_corpus(None)
    assert [c.is_default for c in corpora.list_corpora()] == [False, False]


@pytest.mark.parametrize("leaves_mount_point", [False, True])
def test_unreachable_directory_uses_stored_index(write_files, count_term, get_notices, leaves_mount_point):
    directory = write_files(FILES)
    corpora.add_corpus("c", str(directory))
    moved = directory.rename(directory.with_name("moved"))
    if leaves_mount_point:
        directory.mkdir()
    with pytest.raises(UserError, match="cannot be reached"):
        corpora.refresh_corpus("c")
    assert count_term("c", "正极材料") == count_term(directory, "正极材料") == (2, 2)
    assert "cannot be reached" in get_notices("c")
    with pytest.raises(UserError, match="holds no documents"):
        corpora.relocate_corpus("c", str(write_files({}, "wrong")))
    assert corpora.relocate_corpus("c", str(moved)).documents == 2
    assert "cannot be reached" not in get_notices("c")
    assert corpora.find_sentences("c", ["电池"])[0].path == str(moved / "old" / "b.txt")


def test_directory_unplugged_while_it_is_read(
    write_files, count_term, get_notices, monkeypatch, small_batches
):
    directory, read = write_files(FILES), reading.read_document
    corpora.add_corpus("c", str(directory))
    write_files({"a.txt": "隔膜。"})
    with monkeypatch.context() as patch:
        patch.setattr(
            reading, "read_document", lambda *a, **_: directory.rename(directory.with_name("x")) and read(*a)
        )
        assert "as it was" in get_notices("c")
    assert count_term("c", "正极材料") == (2, 2)
    directory.with_name("x").rename(directory)
    assert count_term("c", "隔膜") == (1, 1)


def test_directory_that_was_emptied_is_empty(write_files, get_notices):
    directory = write_files({"a.txt": "隔膜。"})
    corpora.add_corpus("c", str(directory))
    (directory / "a.txt").unlink()
    assert "is empty" in get_notices("c")
    with corpora.open_reference("c", "zh") as (reference, _):
        assert reference is None


def test_notices_report_language_size_and_skipped_files(write_files, get_notices):
    sample = RESOURCE_DIRECTORY / "samples/corpus"
    assert get_notices(sample) == get_notices(sample, "zh-TW") == ""
    assert "another language" in get_notices(sample, "en")
    assert "too small" in get_notices(write_files(FILES))
    assert "skipped in the corpus past jobs: 1" in get_notices(write_files({"empty.txt": ""}))
    both = write_files(
        {name: (RESOURCE_DIRECTORY / "samples" / name).read_bytes() for name in ("en.txt", "zh-hans.txt")},
        "both",
    )
    assert "another language" not in get_notices(both, "en") + get_notices(both, "zh")


def test_text_is_erased_with_its_file_and_with_its_corpus(write_files, home):
    directory = write_files({"secret.txt": "并购对象是某某公司。", "kept.txt": "正极材料很贵。"})
    corpora.add_corpus("c", str(directory))
    secret, kept = "并购对象".encode("utf-16-le"), "正极材料".encode("utf-16-le")
    assert secret in read_store(home)
    (directory / "secret.txt").unlink()
    corpora.refresh_corpus("c")
    assert [item in read_store(home) for item in (secret, b"secret.txt", kept)] == [False, False, True]
    corpora.remove_corpus("c")
    assert [path.name for path in (home / "corpora").iterdir()] == ["catalogue.sqlite"]
    assert b"past jobs" not in read_store(home)
    assert (directory / "kept.txt").read_text(encoding="utf-8") == "正极材料很贵。"


@requires_posix
def test_only_the_user_can_read_the_store(write_files, home):
    with corpora.open_reference(str(write_files(FILES)), "zh"):
        modes = {path.stat().st_mode & 0o77 for path in home.rglob("*")}
    assert modes == {0}


def test_store_inside_the_directory_is_not_part_of_it(write_files, monkeypatch):
    directory = write_files(FILES)
    monkeypatch.setenv("TERMEXTRACT_HOME", str(directory / "data"))
    assert corpora.add_corpus("c", str(directory)).skipped == []


def get_index_path(home):
    return next(path for path in (home / "corpora").glob("*.sqlite") if path.stem != "catalogue")


def test_newer_index_is_refused_and_not_modified(write_files, home, count_term):
    corpora.add_corpus("c", str(write_files(FILES)))
    with closing(sqlite3.connect(get_index_path(home))) as sql:
        sql.execute("PRAGMA user_version = 99")
    before = get_index_path(home).read_bytes()
    for action in (lambda: count_term("c", "电池"), lambda: corpora.refresh_corpus("c")):
        with pytest.raises(UserError, match="newer version"):
            action()
    assert "newer version" in str(corpora.list_corpora()[0].notices[0])
    assert get_index_path(home).read_bytes() == before


@pytest.mark.parametrize("intact_bytes", [0, 8192])
def test_corrupt_index_is_rebuilt_by_a_refresh(write_files, home, count_term, intact_bytes):
    corpora.add_corpus("c", str(write_files(FILES)))
    data = get_index_path(home).read_bytes()
    get_index_path(home).write_bytes(data[:intact_bytes].ljust(len(data), b"\x07"))
    with pytest.raises(UserError, match="corpus c is damaged"):
        count_term("c", "电池")
    corpora.refresh_corpus("c")
    assert count_term("c", "电池") == (1, 1)
