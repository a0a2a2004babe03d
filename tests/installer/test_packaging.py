import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = {"termextract": "termextract", "resources": "termextract_resources"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for directory in (*PACKAGES, "installer", "tools"):
        shutil.copytree(ROOT / directory, source / directory, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "requirements.txt", "README.md", "LICENSE", "THIRD-PARTY.md"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, stdout=subprocess.DEVNULL)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as archive:
        yield archive


def test_wheel_contains_only_the_product(wheel):
    expected = {
        f"{package}/{path.relative_to(ROOT / directory).as_posix()}"
        for directory, package in PACKAGES.items()
        for path in (ROOT / directory).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
    assert {Path(name).name for name in wheel.namelist() if "/licenses/" in name} == {
        "LICENSE",
        "THIRD-PARTY.md",
    }


def test_wheel_extracts_terms_without_the_checkout(wheel, tmp_path):
    wheel.extractall(tmp_path)
    # Without `site`, the editable install of the checkout is not importable.
    environment = os.environ | {"PYTHONPATH": sysconfig.get_path("platlib")}
    command = [
        "-S",
        "-m",
        "termextract",
        "extract",
        "termextract_resources/samples/zh-hans.txt",
        "--format",
        "json",
    ]
    output = subprocess.check_output([sys.executable, *command], cwd=tmp_path, env=environment)
    assert "电芯" in [row["term"] for row in json.loads(output)["terms"]]


def test_every_library_and_table_is_credited():
    notices = (ROOT / "THIRD-PARTY.md").read_text(encoding="utf-8")
    libraries = re.findall(r"^[\w.-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    tables = [f"tables/{path.name}" for path in (ROOT / "resources" / "tables").iterdir()]
    assert [name for name in libraries + tables if f"`{name}`" not in notices] == []


def test_constraints_pin_every_requirement_and_name_no_host():
    constraints = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", constraints, re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    lines = [line for name in extras.keys() - {"develop"} for line in extras[name]]
    for name in ("requirements.txt", "installer/requirements.txt"):
        lines += (ROOT / name).read_text(encoding="utf-8").splitlines()
    for requirement in map(Requirement, lines):
        if requirement.name != project["name"]:
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier
    assert "://" not in constraints
