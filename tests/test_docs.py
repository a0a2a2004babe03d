"""The manual's examples run, its links resolve, and it documents every command and option."""

import re
import shlex
import shutil
import subprocess
import sys
from argparse import _SubParsersAction
from contextlib import closing
from dataclasses import fields
from itertools import pairwise, product
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import termextract
from installer.checks.documents import write_docx, write_pdf
from termextract.app.project import Project
from termextract.app.review_extraction import extract_for_review
from termextract.cli import main
from termextract.cli.registry import COMMANDS, build_parser
from termextract.cli.window import build_default_parser
from termextract.model.options import Options
from termextract.progress import Run

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "resources" / "samples"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])

_COMMAND = re.compile(
    r"^(?:\$ )?(?:termextract|python3 installer/bootstrap\.py run)(?: +(.*))?$", re.MULTILINE
)
_TMX = """<tmx version="1.4"><header srclang="zh-CN"/><body><tu>
<tuv xml:lang="zh-CN"><seg>电芯</seg></tuv><tuv xml:lang="en"><seg>cell</seg></tuv></tu></body></tmx>"""


def find_code_blocks(page, languages):
    return re.findall(
        rf"^```(?:{languages})\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def create_example_input(name):
    """Create the input `name` according to its extension. A trailing / means a corpus directory."""
    path, text = Path(name), (SAMPLES / "zh-hans.txt").read_text(encoding="utf-8")
    if path.exists() or not re.fullmatch(r"\w[\w /-]*(/|\.[a-z]+)", name):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if name.endswith("/"):
        shutil.copytree(SAMPLES / "corpus", path)
    elif path.suffix == ".docx":
        write_docx(path, text)
    elif path.suffix == ".pdf":
        write_pdf(path, "The battery cell stores energy.")
    elif path.suffix in (".txt", ".md", ".tmx"):
        path.write_text(_TMX if path.suffix == ".tmx" else text, encoding="utf-8")
    elif path.suffix == ".termbase":
        create_example_input("earlier.xlsx")
        termextract.import_into_termbase(path, "earlier.xlsx")
    elif path.suffix == ".termextract":
        with closing(Project.open(path, create=True)) as project:
            project.set_data(extract_for_review([SAMPLES / "zh-hans.txt"], Options(), run=Run()))
    else:
        extraction = termextract.extract(SAMPLES / "zh-hans.txt", accept_suggestions=True, top=10)
        termextract.export_glossary(path, extraction, extraction.terms)


@pytest.fixture
def working_directory(tmp_path, monkeypatch):
    """Change to a directory with the checkout's samples, and stub the window."""
    shutil.copytree(SAMPLES, tmp_path / "resources" / "samples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "termextract.gui.main", SimpleNamespace(run=lambda *_: 0))


def find_commands(page):
    return _COMMAND.findall("".join(find_code_blocks(page, "sh|shell|bash|console")).replace("\\\n", ""))


# A page's examples depend on each other, so each page that has any is one test.
COMMAND_EXAMPLES = {page.name: commands for page in PAGES if (commands := find_commands(page))}
PYTHON_EXAMPLES = {page.name: code for page in PAGES if (code := "\n".join(find_code_blocks(page, "python")))}


def test_examples_are_found():
    assert COMMAND_EXAMPLES.keys() >= {"README.md", "command-line.md"}
    assert "api.md" in PYTHON_EXAMPLES


@pytest.mark.parametrize("page_name", COMMAND_EXAMPLES)
def test_command_examples_run(page_name, working_directory, capsys):
    for line in COMMAND_EXAMPLES[page_name]:
        words = shlex.split(re.split(r" [|>] ", line)[0], comments=True)
        for previous_word, word in pairwise(["", *words]):
            if previous_word not in ("-o", "--output", "--project"):
                create_example_input(word)
        assert main(words) == 0, f"{line}: {capsys.readouterr().err}"


@pytest.mark.parametrize("page_name", PYTHON_EXAMPLES)
def test_python_examples_run(page_name, working_directory):
    code = PYTHON_EXAMPLES[page_name]
    for name in re.findall(r'(?<!export_glossary\()(?<!\.termbase", )"([^"\n]+)"', code):
        create_example_input(name)
    subprocess.run([sys.executable, "-X", "utf8", "-W", "error", "-c", code], check=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def iter_required_patterns(parser, command):
    """Yield a regular expression for each option, choice and action of `parser`."""
    for action in parser._actions:
        assert action.help or isinstance(action, _SubParsersAction), f"{command} {action.dest} has no help"
        yield from (rf"[`\[ ]{option}(?![\w-])" for option in action.option_strings)
        for choice in action.choices or ():
            if isinstance(action, _SubParsersAction):
                yield f"`{command} {choice}"
                yield from iter_required_patterns(action.choices[choice], command)
            else:
                yield f"`{choice}`"


@pytest.mark.parametrize("command", [None, *COMMANDS])
def test_every_command_and_option_is_documented(command):
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    parser = build_parser(command) if command else build_default_parser()
    patterns = [f"`termextract {command or ''}", *iter_required_patterns(parser, command)]
    assert [pattern for pattern in patterns if not re.search(pattern, manual)] == []


def test_every_public_name_and_option_is_documented():
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    names = [*termextract.__all__, *(option.name for option in fields(Options))]
    assert [name for name in names if not re.search(rf"`{name}[`(]", manual)] == []


def test_every_page_is_in_the_readme_index():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize(
    ("page_name", "label_tag"), [("guide.md", "source"), ("guide.zh-CN.md", "translation")]
)
def test_guide_menu_paths_use_interface_labels(page_name, label_tag):
    catalog = ElementTree.parse(ROOT / "resources" / "translations" / "zh_CN.ts")
    labels = {re.sub(r"\(&\w\)|[&…]", "", element.text or "") for element in catalog.iter(label_tag)}
    labels.add("Language / 语言 / 語言")  # never translated
    menu_paths = re.findall(r"\*\*([^*|\n]+ → [^*|\n]+)\*\*", (ROOT / "docs" / page_name).read_text("utf-8"))
    assert menu_paths
    assert [label for path in menu_paths for label in path.split(" → ") if label not in labels] == []


def test_third_party_notices_name_existing_files_and_every_requirement():
    notices = (ROOT / "THIRD-PARTY.md").read_text(encoding="utf-8")
    data_table = notices.partition("## Data")[2].partition("## Libraries")[0]
    patterns = re.findall(r"`([^`]+)`", " ".join(re.findall(r"^\| (`[^|]+)", data_table, re.MULTILINE)))
    assert patterns
    for pattern in patterns:
        alternatives = [part.split(",") for part in re.split(r"[{}]", pattern)]
        for parts in product(*alternatives):
            assert any((ROOT / "resources").glob("".join(parts))), pattern
    requirements = re.findall(r"^[\w-]+", (ROOT / "requirements.txt").read_text("utf-8"), re.MULTILINE)
    assert [name for name in requirements if f"`{name}`" not in notices] == []
