"""Resolves a runtime's shared-library dependencies from its binaries."""

import re
import shutil
import sys
from pathlib import Path

import lief

_QT_MODULES = {"QtCore", "QtGui", "QtWidgets", "QtSvg"}
_QT_PLUGINS = re.compile(
    r"(lib)?(q(windows|cocoa|xcb|wayland|offscreen|svg|svgicon|modernwindowsstyle|macstyle|xdgdesktopportal)"
    r"|(ibus|compose)platforminputcontextplugin|xdg-shell|bradient)\.\w+"
)
_BINARY = re.compile(r".*\.(dll|pyd|exe|dylib|so(\.\d+)*)|Qt[A-Z]\w+|python3\.\d+")


def find_unused_qt_files(pyside_directory: Path) -> list[Path]:
    modules = [
        path
        for path in pyside_directory.glob("Qt*.*")
        if re.fullmatch(r"Qt[A-Z]\w+\.(pyd|abi3\.so)", path.name)
    ]
    plugins = list(pyside_directory.glob("**/plugins/*/*"))
    return [
        *(path for path in modules if path.name.partition(".")[0] not in _QT_MODULES),
        *(path for path in plugins if not _QT_PLUGINS.fullmatch(path.name)),
        *(
            path
            for path in pyside_directory.glob("**/translations/*")
            if not path.name.startswith("qtbase_zh")
        ),
    ]


def copy_required_libraries(
    runtime: Path, directory: Path, packages: dict[str, Path], system_library_pattern: str
) -> tuple[set[str], list[Path]]:
    """Copy the imported libraries from conda's `packages` to `directory`, and exit if one is missing.

    Return the names of the packages used, and the Qt libraries that no binary imports.
    """
    bundled = _find_binaries(runtime)
    qt_libraries = {
        path
        for path in bundled
        if {"PySide6", "shiboken6"} & set(path.parts) and not _is_loaded_by_name(path)
    }
    bundled_by_name = {path.name.lower(): path for path in bundled}
    available_by_name = {
        path.name.lower(): (name, path)
        for name, package in packages.items()
        for path in _find_binaries(package)
        if "site-packages" not in path.parts
    }
    queue = [path for path in bundled if path not in qt_libraries]
    seen, used_packages, missing = set(), set(), set()
    for binary in queue:
        for name in _read_imported_libraries(binary):
            if name.lower() in seen or re.fullmatch(system_library_pattern, name, re.IGNORECASE):
                continue
            seen.add(name.lower())
            if available := available_by_name.get(Path(name).name.lower()):
                package_name, source = available
                used_packages.add(package_name)
                # Qt's libraries search only their own directory.
                destination = (
                    runtime / "packages/PySide6/Qt/lib" if package_name.startswith("xcb-") else directory
                )
                queue.append(Path(shutil.copy(source, destination)))
            elif path := bundled_by_name.get(Path(name).name.lower()):
                queue.append(path)
            else:
                missing.add(f"{name}, which {binary.name} imports")
    if missing:
        sys.exit("These libraries are neither shipped nor part of the system:\n" + "\n".join(sorted(missing)))
    unused = qt_libraries - set(queue)
    return used_packages, [
        next((p for p in path.parents if p.suffix == ".framework"), path) for path in unused
    ]


def _read_imported_libraries(path: Path) -> list[str]:
    lief.logging.disable()
    binary = lief.parse(str(path))
    if isinstance(binary, lief.MachO.Binary):  # its load commands include its own name
        id_command = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        return [library.name for library in binary.libraries if library.command != id_command]
    return [str(name) for name in binary.libraries] if binary else []


def _find_binaries(directory: Path) -> list[Path]:
    return sorted(path for path in directory.rglob("*") if _BINARY.fullmatch(path.name) and path.is_file())


def _is_loaded_by_name(path: Path) -> bool:
    """Return whether `path` is an extension module or a plugin, not a library that those import."""
    return "plugins" in path.parts or path.name.endswith((".pyd", ".abi3.so"))
