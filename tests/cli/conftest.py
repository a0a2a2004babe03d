import json
from types import SimpleNamespace

import pytest

from termextract.cli import main
from termextract.resources import RESOURCE_DIRECTORY


@pytest.fixture
def sample():
    return RESOURCE_DIRECTORY / "samples" / "zh-hans.txt"


@pytest.fixture
def termextract(capsys, tmp_path, monkeypatch):
    """Run a command in this process, in an empty working directory."""
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments):
        try:
            exit_code = main(list(map(str, arguments)))
        except SystemExit as exit_request:
            exit_code = exit_request.code
        out, err = capsys.readouterr()
        return SimpleNamespace(exit_code=exit_code, out=out, err=err, json=lambda: json.loads(out))

    return run_command
