import ast
import os
import sys
from pathlib import Path

import pytest

from installer import bootstrap


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """Record the commands instead of running them. mypy fails."""
    for name in bootstrap.DEPENDENCY_FILES:
        (tmp_path / name).touch()
    (tmp_path / ".venv").mkdir()
    recorded = []

    def record_call(command, **_):
        recorded.append(" ".join(map(str, command)))
        return recorded[-1].endswith("mypy")

    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    monkeypatch.setattr(bootstrap, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(bootstrap, "install_qt_libraries", lambda: None)
    monkeypatch.setattr(bootstrap, "install_packages", lambda names: None)
    monkeypatch.setattr(bootstrap.subprocess, "call", record_call)
    monkeypatch.setenv("PATH", "")
    return recorded


def test_pip_runs_only_for_new_requirements(commands, tmp_path):
    def runs_pip(*arguments):
        commands.clear()
        bootstrap.main(list(arguments))
        return any(" --editable " in command for command in commands)

    assert [runs_pip(action) for action in ("run", "run", "test", "test", "run")] == [
        True,
        False,
        True,
        False,
        False,
    ]
    (tmp_path / "requirements.txt").write_text("numpy")
    assert runs_pip("run")


def test_only_its_own_environment_is_cleared(commands, monkeypatch):
    bootstrap.main(["run"])
    assert not any("--clear" in command for command in commands)
    monkeypatch.setattr(bootstrap, "select_interpreter", lambda: bootstrap.Interpreter("python", "3.99.0"))
    bootstrap.main(["run"])
    assert any("--clear" in command for command in commands)


def test_run_opens_the_sample_or_passes_its_arguments_on(commands):
    bootstrap.main(["run"])
    assert commands[-1].endswith("zh-hans.txt")
    bootstrap.main(["run", "extract", "a.docx"])
    assert commands[-1].endswith("termextract extract a.docx")


def test_one_failed_check_fails_the_run_but_not_the_other_checks(commands):
    assert bootstrap.main(["test"]) == 1
    assert "pytest --numprocesses" in commands[-1]
    assert bootstrap.main(["test", "-k", "export"]) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts")
def test_the_preferred_version_is_found_behind_a_failing_shim(tmp_path, monkeypatch):
    scripts = {"shims": "exit 127", "bin": """echo "('/real/python', '3.7.9')" """}
    for name, script in scripts.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "python3.7").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name / "python3.7").chmod(0o755)
    monkeypatch.setattr(bootstrap, "PYTHON_VERSION", "3.7")
    monkeypatch.setenv("PATH", os.pathsep.join(str(tmp_path / name) for name in scripts))
    assert bootstrap.select_interpreter() == ("/real/python", "3.7.9")
    monkeypatch.setenv("PATH", str(tmp_path / "shims"))
    assert bootstrap.select_interpreter().executable == sys.executable


def test_an_old_interpreter_reports_the_required_version(commands, monkeypatch):
    ast.parse(Path(bootstrap.__file__).read_bytes(), feature_version=(3, 7))
    monkeypatch.setattr(bootstrap, "PYTHON_VERSION", "3.99")
    with pytest.raises(SystemExit, match=r"needs Python 3\.99 or later"):
        bootstrap.main(["run"])
    assert commands == []
