"""Build a package in dist/, or test the one that is there. Runs on Debian or Ubuntu, for all three systems.

windows              the installer
linux                the self-contained bundle
macos                the app, for Apple silicon
test-windows         under wine: upgrade the first release, uninstall, install again and use
test-windows-suite   run the test suite on the installer's Python under wine; more arguments go to pytest
test-linux           install and use the bundle with no Python on the PATH
"""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from installer.bootstrap import (
    PYTHON_VERSION,
    ROOT,
    install_packages,
    install_qt_libraries,
    log_message,
    run_step,
)
from installer.bundle import conda

TOOLS_ENVIRONMENT = ROOT / "build" / f"tools-{PYTHON_VERSION}"

_DISPLAY_PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool"}
_WINE_PROGRAMS = {"wine": "wine wine64", "ld": "binutils", "locale-gen": "locales", **_DISPLAY_PROGRAMS}
# The programs that each action requires, and their Debian packages.
REQUIRED_PROGRAMS = {
    "windows": {"makensis": "nsis"},
    "linux": {},
    "macos": {},
    "test-windows": _WINE_PROGRAMS,
    "test-windows-suite": _WINE_PROGRAMS,
    "test-linux": {"update-mime-database": "shared-mime-info", **_DISPLAY_PROGRAMS},
}


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] not in REQUIRED_PROGRAMS:
        log_message(__doc__)
        sys.exit(0 if arguments[:1] in (["-h"], ["--help"]) else 2)
    if Path(sys.prefix) != TOOLS_ENVIRONMENT:
        programs = REQUIRED_PROGRAMS[arguments[0]]
        missing = [packages for program, packages in programs.items() if not shutil.which(program)]
        install_packages(" ".join(missing).split())
        if "Xvfb" in programs:
            install_qt_libraries()
        python = _ensure_tools_environment()
        os.execv(python, [str(python), __file__, *arguments])
    _run_action(arguments[0], arguments[1:])


def _run_action(action: str, pytest_arguments: list[str]) -> None:
    # These modules import libraries that only the tools environment has.
    from installer.bundle import linux, macos, windows
    from installer.checks.linux import check_bundle
    from installer.checks.windows import check_installer, run_suite

    actions: dict[str, Callable[[], None]] = {
        "windows": windows.build_package,
        "linux": linux.build_package,
        "macos": macos.build_package,
        "test-windows": check_installer,
        "test-windows-suite": lambda: run_suite(*pytest_arguments),
        "test-linux": check_bundle,
    }
    actions[action]()


def _ensure_tools_environment() -> Path:
    """Return an interpreter of the shipped version, which is required to compile the shipped modules."""
    python = TOOLS_ENVIRONMENT / "bin" / "python"
    if not python.exists():
        conda.create_environment(TOOLS_ENVIRONMENT)
    requirements = ["--requirement", "installer/requirements.txt", "--constraint", "constraints.txt"]
    run_step([python, "-m", "pip", "install", "--quiet", "--root-user-action=ignore", *requirements])
    return python


if __name__ == "__main__":
    main(sys.argv[1:])
