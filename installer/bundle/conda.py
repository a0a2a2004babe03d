"""Python and its libraries for any system, from conda-forge."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from installer.bootstrap import PYTHON_VERSION, ROOT

# The build string excludes the free-threaded interpreter.
PYTHON_SPEC = f"python={PYTHON_VERSION}.*=*_cp{PYTHON_VERSION.replace('.', '')}"
MIN_MACOS_VERSION = "15.0"  # that of OpenCV's wheel

_CACHE_DIRECTORY = ROOT / "build" / "conda"


def create_environment(directory: Path) -> None:
    """Create an environment with Python and pip for this machine in `directory`."""
    _run_micromamba("--prefix", str(directory), PYTHON_SPEC, "pip")


def fetch_packages(platform: str, *names: str) -> dict[str, Path]:
    """Return each package's extracted directory by name. No prefix is patched in, so signatures hold."""
    output = _run_micromamba("--name", "unused", "--download-only", "--platform", platform, *names)
    packages = json.loads(output)["actions"]["LINK"]
    # Newer micromamba nests packages under their channel's URL; older versions use a flat cache.
    directories = [*_CACHE_DIRECTORY.glob("pkgs/*"), *_CACHE_DIRECTORY.glob(f"pkgs/*/*/*/{platform}/*")]
    directory_by_name = {directory.name: directory for directory in directories}
    return {
        package["name"]: directory_by_name["{name}-{version}-{build}".format(**package)]
        for package in packages
        if package["subdir"] == platform
    }


def _run_micromamba(*arguments: str) -> str:
    if not shutil.which("micromamba"):
        sys.exit("Building needs micromamba on the PATH: see https://mamba.readthedocs.io.")
    command = ["micromamba", "create", "--yes", "--json", "--override-channels", "--channel", "conda-forge"]
    variables = {"MAMBA_ROOT_PREFIX": str(_CACHE_DIRECTORY), "CONDA_OVERRIDE_OSX": MIN_MACOS_VERSION}
    result = subprocess.run(
        [*command, *arguments], env=os.environ | variables, stdout=subprocess.PIPE, text=True
    )
    if result.returncode:
        sys.exit(f"micromamba failed:\n{result.stdout}")
    return result.stdout
