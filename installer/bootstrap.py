"""Install TermExtract in .venv, then run it or test it. Requires only Python.

python3 installer/bootstrap.py run [ARGUMENTS]    termextract's arguments; with none, the Chinese sample
python3 installer/bootstrap.py test [ARGUMENTS]   every check; with arguments, only pytest, which gets them
"""

from __future__ import annotations  # this file runs on Python 3.7, to report the required version

import ast
import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON_VERSION = (ROOT / ".python-version").read_text(encoding="utf-8").strip()

# The system libraries that Qt loads, and their Debian packages.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
}
CHECKS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--numprocesses=logical", "--dist=loadfile"],
)
DEPENDENCY_FILES = ("pyproject.toml", "requirements.txt", "constraints.txt")

_RUN_REQUIREMENT = ".[all]"
_TEST_REQUIREMENT = ".[test]"
_PROBE_SCRIPT = "import platform, sys; print(ascii((sys.executable, platform.python_version())))"


class Interpreter(NamedTuple):
    executable: str
    version: str  # such as "3.14.2"

    @property
    def minor_version(self) -> str:
        return ".".join(self.version.split(".")[:2])


def run_application(arguments: list[str]) -> int:
    ensure_environment(_RUN_REQUIREMENT)
    if any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")):
        install_qt_libraries()
    sample = ROOT / "resources" / "samples" / "zh-hans.txt"
    return subprocess.call([str(SCRIPTS / "termextract"), *(arguments or [str(sample)])])


def run_checks(arguments: list[str]) -> int:
    ensure_environment(_TEST_REQUIREMENT)
    install_qt_libraries()
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    failed_checks = []
    for command in [["pytest", *arguments]] if arguments else CHECKS:
        log_message(f"== {' '.join(command)}")
        if subprocess.call([str(SCRIPTS / command[0]), *command[1:]], cwd=ROOT):
            failed_checks.append(" ".join(command))
    log_message(f"Failed: {', '.join(failed_checks)}" if failed_checks else "All checks passed.")
    return 1 if failed_checks else 0


def select_interpreter() -> Interpreter:
    """Return the `PYTHON_VERSION` interpreter if PATH has one, or else the running one if it is newer."""
    current = Interpreter(sys.executable, ".".join(map(str, sys.version_info[:3])))
    if current.minor_version == PYTHON_VERSION:
        return current
    for directory in os.get_exec_path():
        executable = shutil.which(f"python{PYTHON_VERSION}", path=directory)
        interpreter = _probe_interpreter(executable) if executable else None
        if interpreter and interpreter.minor_version == PYTHON_VERSION:
            return interpreter
    if sys.version_info[:2] < tuple(map(int, PYTHON_VERSION.split("."))):
        sys.exit(f"TermExtract needs Python {PYTHON_VERSION} or later. This is Python {current.version}.")
    return current


def _probe_interpreter(executable: str) -> Interpreter | None:
    """Resolve `executable`, or return `None` if it fails, as a pyenv shim does for an inactive version."""
    result = subprocess.run([executable, "-c", _PROBE_SCRIPT], cwd=ROOT, capture_output=True, text=True)
    return None if result.returncode else Interpreter(*ast.literal_eval(result.stdout))


def ensure_environment(requirement: str) -> None:
    """Install `requirement` in `VENV`, unless it is there for this checkout, Python and dependency list."""
    interpreter = select_interpreter()
    environment_id = f"{ROOT}\n{interpreter.version}\n"
    dependencies = "\n".join((ROOT / name).read_text(encoding="utf-8") for name in DEPENDENCY_FILES)
    fingerprint = environment_id + dependencies
    fingerprint_path = VENV / "installed.txt"
    stored = fingerprint_path.read_text(encoding="utf-8") if fingerprint_path.exists() else ""
    if stored in (fingerprint + requirement, fingerprint + _TEST_REQUIREMENT):
        return
    log_message(f"Setting up {VENV} with Python {interpreter.version}. The first download is about 400 MB.")
    if not stored.startswith(environment_id):
        # Without a fingerprint, an existing .venv may be the developer's own, so it is not cleared.
        _create_environment(interpreter, clear=bool(stored))
    pip: list[str | Path] = [SCRIPTS / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run_step([*pip, "install", "--constraint", "constraints.txt", "--editable", requirement])
    # pip does not compile an editable install, and PYTHONDONTWRITEBYTECODE would make each start do so.
    run_step([SCRIPTS / "python", "-m", "compileall", "-q", "termextract"])
    fingerprint_path.write_text(fingerprint + requirement, encoding="utf-8")


def _create_environment(interpreter: Interpreter, *, clear: bool) -> None:
    probe = [interpreter.executable, "-c", "import ensurepip"]
    if sys.platform == "linux" and subprocess.call(probe, stderr=subprocess.DEVNULL):
        install_packages([f"python{interpreter.minor_version}-venv"])  # a separate package on Debian
    run_step([interpreter.executable, "-m", "venv", *(["--clear"] if clear else []), VENV])


def install_qt_libraries() -> None:
    if sys.platform == "linux":
        missing = [package for library, package in QT_LIBRARIES.items() if not _can_load_library(library)]
        if not (shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh"])):
            missing += ["fontconfig", "fonts-noto-cjk"]
        install_packages(missing)


def install_packages(names: list[str]) -> None:
    """Install the Debian packages `names`. A failure is only logged, since not all may be required."""
    if not names:
        return
    log_message(f"Installing system packages: {' '.join(names)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid():
        apt.insert(0, "sudo")
    if shutil.which("apt-get") and shutil.which(apt[0]):
        subprocess.call([*apt, "update"], stdout=sys.stderr)
        if not subprocess.call([*apt, "install", "-y", "--no-install-recommends", *names], stdout=sys.stderr):
            return
    log_message("They could not be installed. If the next step fails, install them, or their equivalents.")


def run_step(command: list[str | Path]) -> None:
    """Run `command`, and exit if it fails. Its output goes to standard error, so results can be piped."""
    words = list(map(str, command))
    if subprocess.call(words, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"This step failed: {' '.join(words)}")


def log_message(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _can_load_library(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def main(arguments: list[str]) -> int:
    actions = {"run": run_application, "test": run_checks}
    if not arguments or arguments[0] not in actions:
        log_message(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    try:
        return actions[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
