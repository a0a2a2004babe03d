"""End-to-end test of the Linux bundle."""

import configparser
import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from installer.bundle.runtime import BUILD, recreate_directory
from installer.checks import features, usage
from installer.checks.usage import log_success, wait_until

_SHELL_TOOLS = ("cat", "cp", "dirname", "ln", "mkdir", "readlink", "rm", "update-mime-database")


def check_bundle() -> None:
    home = recreate_directory(BUILD / "linux-check" / usage.NON_ASCII_DIRECTORY)
    subprocess.run(["tar", "-xf", usage.find_newest_package("*-linux-*.tar.gz"), "-C", home], check=True)
    bundle, bin_directory, working_directory = (
        home / "TermExtract",
        recreate_directory(home / "path"),
        recreate_directory(home / "work"),
    )
    for tool in _SHELL_TOOLS:
        (bin_directory / tool).symlink_to(shutil.which(tool) or tool)
    # PATH has no Python, and the bundle must ignore PYTHONHOME.
    environment = {"HOME": str(home), "PATH": str(bin_directory), "LANG": "C.UTF-8", "PYTHONHOME": "/nowhere"}

    def run_command(*command: str | Path) -> str:
        return subprocess.check_output(command, cwd=working_directory, env=environment, encoding="utf-8")

    run_command(bundle / "install.sh")
    desktop_entry = home / ".local/share/applications/termextract.desktop"
    termextract = partial(run_command, home / ".local/bin/termextract")
    usage.check_main_job(termextract, working_directory)
    features.check_features(termextract, working_directory)
    usage.check_imports(partial(run_command, *bundle.glob("runtime/bin/python3.??")))

    settings = configparser.ConfigParser(interpolation=None)
    settings.read(desktop_entry, encoding="utf-8")
    program = shlex.split(settings["Desktop Entry"]["Exec"])[0]

    @contextmanager
    def start_window(*arguments: str) -> Iterator[None]:
        window = subprocess.Popen([program, *arguments], cwd=working_directory, env=environment)
        try:
            wait_until(lambda: usage.find_windows_by_title("TermExtract"), "the window")
            yield
            usage.close_window("TermExtract")
            assert window.wait(60) == 0
        finally:
            window.kill()

    with usage.use_virtual_display():
        environment["DISPLAY"] = os.environ["DISPLAY"]
        with start_window(usage.DOCUMENT, "--project", usage.PROJECT):
            usage.wait_for_review(termextract)
        log_success("open the window as the desktop entry does, extract in it and quit")

        for name in (usage.PROJECT, features.TERMBASE):
            mime_type = _find_mime_type(home, name)
            assert mime_type in settings["Desktop Entry"]["MimeType"].split(";"), mime_type
        with start_window(features.TERMBASE):
            wait_until(lambda: usage.find_windows_by_title(features.TERMBASE_TITLE), "the termbase window")
            usage.close_window(features.TERMBASE_TITLE, "ctrl+w")
        log_success("associate projects and termbases with the desktop entry, and open a termbase by it")

    run_command(bundle / "install.sh", "--remove")
    assert not desktop_entry.exists()
    usage.check_review(partial(run_command, bundle / "termextract"))
    log_success("remove the entries, and keep the corpus and the project")


def _find_mime_type(home: Path, file_name: str) -> str:
    """Look `file_name` up in the user's compiled MIME database, as a file manager does."""
    lines = (home / ".local/share/mime/globs2").read_text(encoding="utf-8").splitlines()
    return next(line.split(":")[1] for line in lines if line.endswith(f":*{Path(file_name).suffix}"))
