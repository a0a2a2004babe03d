"""A wine prefix that emulates Windows 10. The DLLs added to it are part of Windows, and are not shipped."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installer.bundle import conda
from installer.bundle.runtime import BUILD, recreate_directory
from installer.checks.usage import use_virtual_display

PREFIX = BUILD / "wine"
DRIVE = PREFIX / "drive_c"

_ICU_FUNCTIONS = """
    ucnv_cbFromUWriteUChars ucnv_cbToUWriteUChars ucnv_close ucnv_countAvailable ucnv_fromUCountPending
    ucnv_fromUnicode ucnv_getAvailableName ucnv_getFromUCallBack ucnv_getMaxCharSize ucnv_getName
    ucnv_getStandardName ucnv_getToUCallBack ucnv_open ucnv_reset ucnv_setFromUCallBack ucnv_setToUCallBack
    ucnv_toUCountPending ucnv_toUnicode UCNV_FROM_U_CALLBACK_SUBSTITUTE UCNV_TO_U_CALLBACK_SUBSTITUTE
"""
_COLOR_PROFILE_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)
_RETURNS_ZERO = "kernel32.IsDebuggerPresent"


@contextmanager
def use_prefix() -> Iterator[None]:
    """Create a prefix with a Chinese (GBK) locale. Its processes and display are terminated on exit."""
    locales = recreate_directory(BUILD / "locales")
    subprocess.run(["localedef", "-i", "zh_CN", "-f", "UTF-8", locales / "zh_CN.UTF-8"], check=True)
    os.environ.pop("TERMEXTRACT_HOME", None)
    os.environ.update(
        WINEPREFIX=str(recreate_directory(PREFIX)),
        WINEDEBUG="-all",
        # A crash would hang in the debugger, and the menu builder would write to the real desktop.
        WINEDLLOVERRIDES="winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d;ucrtbase,mscms=n,b",
        LOCPATH=str(locales),
        LC_ALL="zh_CN.UTF-8",
    )
    with use_virtual_display():
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, stderr=subprocess.DEVNULL)
            wait_until_idle()
            _install_missing_libraries(DRIVE / "windows" / "system32")
            yield
        finally:
            subprocess.run(["wineserver", "--kill"])


@contextmanager
def keep_running() -> Iterator[None]:
    """Keep one process alive, so that wine's services do not restart for each command."""
    pipe, devnull = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(["wine", "cmd"], stdin=pipe, stdout=pipe, stderr=devnull) as shell:
        assert shell.stdout
        shell.stdout.read(1)  # its banner follows the services' start-up
        # This starts the desktop process, which would otherwise inherit a command's pipes and hold them open.
        subprocess.run(["wine", "winecfg", "-v"], stdin=devnull, stdout=devnull, stderr=devnull, check=True)
        yield


def wait_until_idle() -> None:
    subprocess.run(["wineserver", "--wait"], check=True, timeout=300)


def to_windows_path(path: Path) -> str:
    drive_path = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return drive_path.replace("/", "\\")


def _install_missing_libraries(system_directory: Path) -> None:
    """Wine 8 lacks some functions that Rust, numpy and Qt call."""
    packages = conda.fetch_packages("win-64", "icu", "ucrt")
    for library in [
        packages["ucrt"] / "ucrtbase.dll",
        *packages["icu"].glob("Library/bin/icu[ud][ct][0-9]*.dll"),
    ]:
        shutil.copy(library, system_directory)
    icu = next(system_directory.glob("icuuc[0-9]*.dll")).stem
    _link_forwarding_dll(
        system_directory / "icuuc.dll",
        {name: f"{icu}.{name}_{icu.removeprefix('icuuc')}" for name in _ICU_FUNCTIONS.split()},
    )
    _link_forwarding_dll(
        system_directory / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"}
    )
    _link_forwarding_dll(
        system_directory / "mscms.dll", dict.fromkeys(_COLOR_PROFILE_FUNCTIONS, _RETURNS_ZERO)
    )


def _link_forwarding_dll(library: Path, functions: dict[str, str]) -> None:
    """Link a DLL with no code, whose exports name other DLLs' functions."""
    build_directory = recreate_directory(BUILD / "forwarder")
    lines = [
        f"LIBRARY {library.name}",
        "EXPORTS",
        *(f"{name} = {target}" for name, target in functions.items()),
    ]
    (build_directory / "exports.def").write_text("\n".join(lines) + "\n")
    for command in (
        ["as", "-o", "empty.o", os.devnull],
        ["objcopy", "-O", "pe-x86-64", "empty.o"],
        ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", str(library), "empty.o", "exports.def"],
    ):
        subprocess.run(command, cwd=build_directory, check=True)
