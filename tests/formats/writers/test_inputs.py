import os
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from termextract import Run, UserError, export_glossary, extract
from termextract.app.export_detection import is_export
from termextract.app.inputs import check_not_input
from termextract.app.project import Project
from termextract.app.project_terms import read_project_terms
from termextract.app.review_extraction import extract_for_review
from termextract.formats.writers import LAYOUTS
from termextract.model.options import Options

TEXT = "正极材料决定电池容量。正极材料很贵。"
FORMATS = [(layout.tool, extension) for layout in LAYOUTS for extension in layout.extensions]
INPUTS = {
    "job/a.txt": TEXT,
    "job/copy.txt": TEXT,
    "job/empty.txt": "",
    "corpus/b.txt": "电池很重。",
    "memory.csv": "正极材料,cathode material\n",
    "known.txt": "电池容量\n",
    "stopwords.txt": "决定\n",
    "only.txt": "正极材料\n",
}
OPTIONS = {name: (f"{name}.txt",) for name in ("known", "stopwords", "only")}
OPTIONS |= {"memory": ("memory.csv",), "corpus": "corpus"}


@pytest.fixture
def job_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in INPUTS.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


@pytest.mark.usefixtures("job_directory")
@pytest.mark.parametrize("name", INPUTS)
def test_no_input_is_replaced_under_any_name(name):
    result = extract("job", **OPTIONS)
    paths = [Path(name), Path("job", "..", name).absolute(), Path("hard.csv")]
    os.link(name, "hard.csv")
    if sys.platform != "win32":
        Path("symbolic.csv").symlink_to(name)
        paths.append(Path("symbolic.csv"))
    for path in paths:
        with pytest.raises(UserError, match="job"):
            check_not_input(path, ["job"], Options(**OPTIONS))
        with pytest.raises(UserError, match="job"):
            export_glossary(path, result, result.terms, force=True)
    assert Path(name).read_text(encoding="utf-8") == INPUTS[name]


@pytest.mark.usefixtures("job_directory")
@pytest.mark.parametrize("name", ["job/out.xlsx", "job/out.txt", "corpus/out.csv"])
def test_an_earlier_export_in_a_scanned_directory_is_replaced_unless_attached(name):
    for _ in range(2):
        check_not_input(Path(name), ["job"], Options(corpus="corpus"))
        result = extract("job", corpus="corpus")
        export_glossary(name, result, result.terms, force=True)
    with pytest.raises(UserError, match="word list"):
        check_not_input(Path(name), ["job"], Options(known=(name,)))


def test_a_project_is_never_replaced(tmp_path, extraction):
    path = tmp_path / "project.csv"
    path.write_bytes((Path(__file__).parents[2] / "fixtures/release-1.0/minimal.termextract").read_bytes())
    with pytest.raises(UserError, match="is a TermExtract project"):
        export_glossary(path, extraction, extraction.terms, force=True)


@pytest.mark.parametrize(("tool", "extension"), FORMATS)
def test_every_format_is_recognised(export_terms, make_term, tool, extension, tmp_path, monkeypatch):
    path, _ = export_terms(
        [make_term(translation="cathode material", variants=["正極材料"])], extension, tool
    )
    assert is_export(path)
    monkeypatch.setenv("TERMEXTRACT_HOME", str(tmp_path / "other"))
    has_header = tool != "deepl" and (tool, extension) != (None, ".txt")
    assert is_export(path) == has_header


@pytest.mark.parametrize("tool", [None, "memoq", "trados"])
@pytest.mark.parametrize(("encoding", "separator"), [("gbk", ";"), ("utf-16", "\t")])
def test_a_csv_export_that_excel_saved_is_recognised(export_terms, make_term, tool, encoding, separator):
    path, _ = export_terms([make_term()], ".csv", tool)
    text = "术语表\n" + path.read_text(encoding="utf-8-sig").replace(",", separator)
    path.write_text(text, encoding=encoding)
    assert is_export(path)


def test_an_edited_workbook_without_properties_is_recognised(export_terms, make_term):
    path, _ = export_terms([make_term()], ".xlsx")
    book = load_workbook(path)
    book.properties.creator = "Client"
    book.active.insert_rows(1)
    book.save(path)
    assert is_export(path)


@pytest.mark.parametrize(
    "header",
    [
        "电池,battery",
        "Term,Translation,Status,Note",
        "Term (zh),Translation (en),Status,Note",
        "Chinese,English,Note,Context",
        "zh_cn,en",
    ],
)
def test_a_users_own_table_is_not_an_export(tmp_path, header):
    (tmp_path / "own.csv").write_text(f"{header}\n正极,cathode\n", encoding="utf-8")
    book = Workbook()
    book.active.append(header.split(","))
    book.save(tmp_path / "own.xlsx")
    (tmp_path / "damaged.xlsx").write_text(header, encoding="utf-8")
    assert not any(is_export(tmp_path / name) for name in ("own.csv", "own.xlsx", "damaged.xlsx", "gone.csv"))


@pytest.mark.usefixtures("job_directory")
def test_the_command_line_refuses_before_it_reads_the_job():
    arguments = ["extract", "missing.txt", "--memory", "memory.csv", "-o", "memory.csv", "--force"]
    result = subprocess.run([sys.executable, "-m", "termextract", *arguments], capture_output=True, text=True)
    assert result.returncode == 1
    assert "memory.csv is a memory" in result.stderr


@pytest.mark.usefixtures("job_directory")
def test_a_saved_project_remembers_its_duplicate_documents():
    project, path = Project(), Path("job.termextract")
    project.set_data(extract_for_review([Path("job").absolute()], Options(), run=Run()))
    project.save_as(path)
    project.close()
    with pytest.raises(UserError, match="one of the job's documents"):
        export_glossary("job/copy.txt", *read_project_terms(path, "all", None), force=True)
