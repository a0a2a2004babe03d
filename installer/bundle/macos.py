"""The macOS app. It is assembled from upstream signed binaries, and has never been run on a Mac."""

import plistlib
import shutil

from installer.bootstrap import PYTHON_VERSION
from installer.bundle import conda
from installer.bundle.icons import save_icon
from installer.bundle.runtime import (
    BUILD,
    TEMPLATES,
    Platform,
    assemble_runtime,
    create_archive,
    read_version,
    recreate_directory,
)

MACOS = Platform(
    conda_platform="osx-arm64",
    wheel_platform="aarch64-apple-darwin",
    programs=(f"bin/python{PYTHON_VERSION}",),
    standard_library=(f"lib/python{PYTHON_VERSION}",),
    library_directory="lib",
    system_library_pattern=r"/(usr/lib|System/Library)/.+",
)
_DOCUMENT_TYPES = {"termextract": "TermExtract project", "termbase": "TermExtract termbase"}


def build_package() -> None:
    app = recreate_directory(BUILD / "macos") / "TermExtract.app"
    program_directory = app / "Contents" / "MacOS"
    assemble_runtime(MACOS, program_directory / "runtime")
    shutil.copy(TEMPLATES / "launch.sh", program_directory / "termextract")
    save_icon(recreate_directory(app / "Contents" / "Resources") / "termextract.icns")
    version = read_version(program_directory / "runtime")
    properties = {
        "CFBundleName": "TermExtract",
        "CFBundleIdentifier": "app.termextract.TermExtract",
        "CFBundleExecutable": "termextract",
        "CFBundleIconFile": "termextract.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "CFBundleLocalizations": ["en", "zh-Hans", "zh-Hant"],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": type_name,
                "CFBundleTypeExtensions": [extension],
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
            }
            for extension, type_name in _DOCUMENT_TYPES.items()
        ],
        "LSArchitecturePriority": ["arm64"],
        "LSMinimumSystemVersion": conda.MIN_MACOS_VERSION,
        "NSHighResolutionCapable": True,
    }
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps(properties))
    create_archive(app, program_directory / "runtime", "macos-arm64")
