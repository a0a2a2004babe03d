import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Give each test its own data directory."""
    directory = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TERMEXTRACT_HOME", str(directory))
    return directory


@pytest.fixture
def shared():
    """Return the directory of third-party test data, which is not part of the project."""
    directory = Path(__file__).resolve().parents[2] / "shared"
    if not directory.is_dir():
        pytest.skip("needs ../shared")
    return directory
