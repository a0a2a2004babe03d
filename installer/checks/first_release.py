"""The Windows installer of the first release, from which every later one must upgrade."""

import shutil
import sys
from pathlib import Path

from installer.bootstrap import ROOT, run_step
from installer.bundle.runtime import BUILD

_COMMIT = "a4ee9a8"
_CLONE = BUILD / "first-release"


def ensure_first_installer() -> Path:
    """Return the installer, which that commit's own script builds on first use. Requires the Git history."""
    if not any(_CLONE.glob("dist/*-setup.exe")):
        shutil.rmtree(_CLONE, ignore_errors=True)
        run_step(["git", "clone", "--quiet", "--no-checkout", ROOT, _CLONE])
        run_step(["git", "-C", _CLONE, "checkout", "--quiet", _COMMIT])
        run_step([sys.executable, _CLONE / "installer" / "build.py", "windows"])
    return next(_CLONE.glob("dist/*-setup.exe"))
