import json

import pytest

from termextract.app import corpora
from termextract.cli import main


@pytest.fixture
def run_cli(capsys):
    def run_cli(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run_cli


def test_corpus_from_add_to_remove(write_files, run_cli):
    directory = write_files({"a.txt": "正极材料很贵。", "b.txt": "今天下雨。", "empty.txt": ""})
    status, out, err = run_cli("corpus", "add", "客户", directory)
    assert (status, "客户" in out, "empty.txt is empty" in err) == (0, True, True)
    write_files({"c.txt": "电池。"})
    moved = directory.rename(directory.with_name("moved"))
    status, _, err = run_cli("corpus", "refresh", "客户")
    assert (status, err.count("\n"), str(directory) in err) == (1, 1, True)
    assert (
        run_cli("corpus", "relocate", "客户", moved)[0] == run_cli("corpus", "rename", "客户", "甲")[0] == 0
    )
    (listed,) = json.loads(run_cli("corpus", "list", "--format", "json")[1])["corpora"]
    assert (listed["name"], listed["folder"], listed["documents"]) == ("甲", str(moved), 3)
    assert listed["skipped"] == [
        {"path": str(moved / "empty.txt"), "reason": "empty.txt is empty: it has no text."}
    ]
    assert str(moved / "empty.txt") in run_cli("corpus", "list")[1]
    assert run_cli("corpus", "remove", "甲")[0] == 0
    assert json.loads(run_cli("corpus", "list", "--format", "json")[1]) == {"corpora": []}


def test_similar_lists_the_closest_document_first(write_files, run_cli):
    directory = write_files({"a.txt": "正極材料很貴。", "b.txt": "今天下雨。", "c.txt": "建筑材料。"})
    job = write_files({"job.txt": "正极材料的价格"}, "job") / "job.txt"
    documents = json.loads(run_cli("similar", job, "--corpus", directory, "--format", "json")[1])["documents"]
    assert documents[0]["path"] == str(directory / "a.txt")
    assert 0 < documents[0]["similarity"] < 1
    assert str(directory / "a.txt") in run_cli("similar", job, "--corpus", directory, "--top", 1)[1]
    assert run_cli("similar", job, "--corpus", "absent")[0] == 1


def test_command_line_does_not_use_the_windows_default(write_files, run_cli):
    directory = write_files({"a.txt": "正极材料很贵。"})
    corpora.set_default_corpus(corpora.add_corpus("c", str(directory)).name)
    assert json.loads(run_cli("extract", directory / "a.txt", "--format", "json")[1])["reference"] is None
