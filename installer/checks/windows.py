"""The Windows installer and the test suite, under wine."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from installer.bootstrap import ROOT
from installer.bundle.runtime import BUILD, add_test_tools, assemble_runtime, copy_sources, recreate_directory
from installer.bundle.windows import RUNTIME, WINDOWS
from installer.checks import features, usage, wine
from installer.checks.documents import find_chinese_font
from installer.checks.first_release import ensure_first_installer
from installer.checks.usage import log_success, wait_until
from installer.checks.wine import DRIVE, to_windows_path

_STILL_RUNNING_EXIT_CODE = 3
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\TermExtract"
_CLASSES_KEY = r"HKCU\Software\Classes"
_UNINSTALLER = "uninstall-termextract.exe"
_INSTALL_DIRECTORY = DRIVE / usage.NON_ASCII_DIRECTORY / "TermExtract"
_WORKING_DIRECTORY = BUILD / "windows-check" / usage.NON_ASCII_DIRECTORY
_USER_FILE = _INSTALL_DIRECTORY / "saved here.termextract"


def check_installer() -> None:
    installer_path, first_installer_path = usage.find_newest_package("*-setup.exe"), ensure_first_installer()
    with wine.use_prefix():
        _check_upgrade(first_installer_path, installer_path)
        _check_uninstall()

        shutil.rmtree(_find_data_directory())
        recreate_directory(_WORKING_DIRECTORY)
        assert _run_installer(installer_path, _INSTALL_DIRECTORY) == 0
        assert (_INSTALL_DIRECTORY / RUNTIME / "licences" / "LGPL-3.txt").is_file()
        assert _get_exit_code("reg", "query", _UNINSTALL_KEY) == 0
        log_success("install silently into a path with Chinese and a space")

        with wine.keep_running():
            usage.check_main_job(_run_termextract, _WORKING_DIRECTORY)
            features.check_features(_run_termextract, _WORKING_DIRECTORY)
            usage.check_imports(partial(_get_output, _INSTALL_DIRECTORY / RUNTIME / "python.exe"))
        _extract_in_window()
        log_success("extract in the window")

        files = _snapshot_directory(_INSTALL_DIRECTORY)
        assert _run_installer(installer_path, _INSTALL_DIRECTORY) == _STILL_RUNNING_EXIT_CODE
        assert _run_uninstaller() == _STILL_RUNNING_EXIT_CODE
        assert _snapshot_directory(_INSTALL_DIRECTORY) == files
        log_success("refuse to upgrade or uninstall while it runs")
        _quit_application()

        _check_shell_integration()
        assert (_find_data_directory() / "logs" / "crashes.log").read_text(encoding="utf-8") == ""


def _check_upgrade(first_installer_path: Path, installer_path: Path) -> None:
    assert _run_installer(first_installer_path, _INSTALL_DIRECTORY) == 0
    with wine.keep_running():
        usage.check_main_job(_run_termextract, recreate_directory(_WORKING_DIRECTORY))
    _extract_in_window()
    _quit_application()
    expected, data_snapshot = _read_stored_data(), _snapshot_directory(_find_data_directory())
    assert all(expected.values()), expected
    stale_file = _INSTALL_DIRECTORY / RUNTIME / "packages" / "stale.py"
    stale_file.touch()
    _USER_FILE.touch()

    assert _run_installer(installer_path, None) == 0
    assert _USER_FILE.exists() and not stale_file.exists()
    assert _snapshot_directory(_find_data_directory()) == data_snapshot
    assert _read_stored_data() == expected
    assert usage.CORPUS in _run_termextract(
        "extract", usage.DOCUMENT, "--corpus", usage.CORPUS, "--format=json"
    )
    log_success("upgrade the first release in place, and keep its project, corpus and memory")


def _read_stored_data() -> dict[str, list[list[object]]]:
    """Return the fields that every release reports for the project's terms, the corpora and the memories."""
    queries = {
        "terms": (["export", usage.PROJECT, "--status=all", "--top=0"], ["term", "frequency", "status"]),
        "corpora": (["corpus", "list"], ["name", "folder", "documents", "words"]),
        "memories": (["memory", "list"], ["path", "pairs"]),
    }
    with wine.keep_running():
        return {
            key: sorted(
                [row[field] for field in fields]
                for row in json.loads(_run_termextract(*arguments, "--format=json"))[key]
            )
            for key, (arguments, fields) in queries.items()
        }


def _check_uninstall() -> None:
    data_snapshot, shortcut = _snapshot_directory(_find_data_directory()), _find_shortcut()
    assert _run_uninstaller() == 0
    # To return an exit code, the uninstaller runs in place, so it cannot delete itself.
    assert {path.name for path in _INSTALL_DIRECTORY.iterdir()} == {_USER_FILE.name, _UNINSTALLER}
    assert not shortcut.exists()
    for key in (_UNINSTALL_KEY, rf"{_CLASSES_KEY}\.termextract", rf"{_CLASSES_KEY}\.termbase"):
        assert _get_exit_code("reg", "query", key) == 1, key
    assert data_snapshot and _snapshot_directory(_find_data_directory()) == data_snapshot
    log_success("uninstall, and keep the user's files")


def _check_shell_integration() -> None:
    _open_window(_find_shortcut())
    _quit_application()
    log_success("open the window from the Start menu")
    # Windows merges the user's file types with the machine's, and wine does not.
    assert _get_exit_code("reg", "copy", _CLASSES_KEY, r"HKLM\Software\Classes", "/s", "/f") == 0
    _open_window(_WORKING_DIRECTORY / usage.PROJECT, title=Path(usage.PROJECT).stem)
    _quit_application()
    _open_window(_WORKING_DIRECTORY / features.TERMBASE, title=features.TERMBASE_TITLE)
    usage.close_window(features.TERMBASE_TITLE, "ctrl+w")
    _quit_application()
    log_success("open a project and a termbase by their files")


def run_suite(*arguments: str) -> None:
    runtime = BUILD / "windows-suite" / "runtime"
    assemble_runtime(WINDOWS, runtime)
    add_test_tools(WINDOWS, runtime)
    extra_names = (
        "tests",
        "tools",
        "benchmarks",
        "installer",
        "docs",
        ".python-version",
        *(p.name for p in ROOT.glob("README.*.md")),
    )
    project = copy_sources(BUILD / "windows-suite" / "project", *extra_names)
    with (runtime / "python._pth").open("a") as search_path:  # for the processes that tests start
        search_path.write("../project\n")
    with wine.use_prefix():
        # Qt's offscreen platform finds no fonts by itself. Wine passes on QT_ settings only with this prefix.
        fonts = recreate_directory(DRIVE / "fonts")
        (fonts / "chinese.ttf").symlink_to(find_chinese_font())
        os.environ["WINEQT_QPA_FONTDIR"] = to_windows_path(fonts)
        command = ["wine", str(runtime / "python.exe"), "-m", "pytest", *arguments]
        # Through pipes, since Python under wine cannot write to a redirected file.
        with subprocess.Popen(
            command, cwd=project, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as suite:
            assert suite.stdout
            while chunk := os.read(suite.stdout.fileno(), 4096):
                os.write(sys.stdout.fileno(), chunk)
    sys.exit(suite.returncode)


def _find_data_directory() -> Path:
    (directory,) = DRIVE.glob("users/*/AppData/Local/TermExtract")
    return directory


def _find_shortcut() -> Path:
    (shortcut,) = DRIVE.glob("users/*/**/Start Menu/Programs/TermExtract.lnk")
    return shortcut


def _extract_in_window() -> None:
    _open_window(_INSTALL_DIRECTORY / "termextract-gui.exe", usage.DOCUMENT, "--project", usage.PROJECT)
    usage.wait_for_review(_run_termextract)


def _run_termextract(*arguments: str) -> str:
    return _get_output(_INSTALL_DIRECTORY / "termextract.exe", *arguments)


def _get_output(*command: str | Path) -> str:
    result = subprocess.run(
        ["wine", *command],
        cwd=_WORKING_DIRECTORY,
        input="",
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    sys.stderr.write(result.stderr)
    result.check_returncode()
    return result.stdout


def _get_exit_code(*command: str | Path) -> int:
    devnull = subprocess.DEVNULL
    return subprocess.run(
        ["wine", *command], stdin=devnull, stdout=devnull, stderr=devnull, timeout=600
    ).returncode


def _run_installer(installer_path: Path, directory: Path | None) -> int:
    """NSIS requires `directory` last and unquoted; wine quotes any argument with a space, so it is split."""
    return _get_exit_code(
        installer_path, "/S", *(f"/D={to_windows_path(directory)}".split(" ") if directory else [])
    )


def _run_uninstaller() -> int:
    return _get_exit_code(
        _INSTALL_DIRECTORY / _UNINSTALLER, "/S", *f"_?={to_windows_path(_INSTALL_DIRECTORY)}".split(" ")
    )


def _open_window(target: Path, *arguments: str, title: str = "TermExtract") -> None:
    """Open `target` through the shell, as a double click does, and wait for its window."""
    assert (
        _get_exit_code("start", "/d", to_windows_path(_WORKING_DIRECTORY), "/unix", target, *arguments) == 0
    )
    wait_until(lambda: usage.find_windows_by_title(title), "the window")


def _quit_application() -> None:
    usage.close_window("TermExtract")
    wine.wait_until_idle()  # so no worker is left


def _snapshot_directory(directory: Path) -> set[tuple[Path, int]]:
    return {(path, path.stat().st_size) for path in directory.rglob("*") if path.is_file()}
