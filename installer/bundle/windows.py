"""The Windows installer."""

import io
import sys
import zipfile
from importlib.resources import files

from installer.bootstrap import run_step
from installer.bundle.icons import save_banner, save_icon
from installer.bundle.runtime import (
    BUILD,
    TEMPLATES,
    Platform,
    assemble_runtime,
    get_output_path,
    log_package_size,
    read_version,
    recreate_directory,
)

WINDOWS = Platform(
    conda_platform="win-64",
    wheel_platform="x86_64-pc-windows-msvc",
    programs=("python.exe", "pythonw.exe"),
    standard_library=("Lib", "DLLs"),
    library_directory=".",
    # Windows 10 has these. Wine has the Visual C++ runtime too, so no test would show that one was missing.
    system_library_pattern=(
        r"(api-ms-win-[\w-]+|advapi32|authz|bcrypt|bcryptprimitives|comdlg32|crypt32|d3d\d+|dbghelp|dwmapi"
        r"|dwrite|dxgi|gdi32|icu|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|msvcrt|netapi32|ntdll|ole32"
        r"|oleaut32|rpcrt4|setupapi|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme|version|winmm"
        r"|ws2_32|wtsapi32)\.dll"
    ),
)
RUNTIME = "termextract-runtime"
_MAX_INSTALLER_BYTES = 250_000_000


def build_package() -> None:
    directory = recreate_directory(BUILD / "windows")
    assemble_runtime(WINDOWS, directory / RUNTIME)
    save_icon(directory / RUNTIME / "termextract.ico")
    (directory / "termextract.exe").write_bytes(_build_launcher("t64.exe", "python.exe"))
    (directory / "termextract-gui.exe").write_bytes(_build_launcher("w64.exe", "pythonw.exe"))
    save_banner(banner := BUILD / "banner.bmp")
    version = read_version(directory / RUNTIME)
    installer_path = get_output_path(f"TermExtract-{version}-setup.exe")
    kilobytes = sum(path.stat().st_size for path in directory.rglob("*")) // 1024
    values = {
        "VERSION": version,
        "FILES": directory,
        "RUNTIME": RUNTIME,
        "OUTPUT": installer_path,
        "KILOBYTES": kilobytes,
        "BANNER": banner,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run_step(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, TEMPLATES / "windows.nsi"])
    log_package_size(installer_path)
    if installer_path.stat().st_size > _MAX_INSTALLER_BYTES:
        sys.exit(f"The installer is over {_MAX_INSTALLER_BYTES / 1e6:.0f} MB.")


def _build_launcher(stub: str, python: str) -> bytes:
    """Return distlib's `stub`, followed by a shebang that names `python` and the zip file that it runs."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "from termextract.cli import main\n\nraise SystemExit(main())\n")
    shebang = f"#!<launcher_dir>\\{RUNTIME}\\{python} -X utf8\n"
    return (files("distlib") / stub).read_bytes() + shebang.encode() + script.getvalue()
