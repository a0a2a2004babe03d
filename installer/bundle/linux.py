"""The self-contained Linux bundle."""

import shutil

from installer.bootstrap import PYTHON_VERSION
from installer.bundle.icons import ICON
from installer.bundle.runtime import (
    BUILD,
    TEMPLATES,
    Platform,
    assemble_runtime,
    create_archive,
    recreate_directory,
)

LINUX = Platform(
    conda_platform="linux-64",
    wheel_platform="x86_64-manylinux_2_34",
    programs=(f"bin/python{PYTHON_VERSION}",),
    standard_library=(f"lib/python{PYTHON_VERSION}",),
    library_directory="lib",
    # Every desktop has these. Many lack the xcb-util libraries, so those are shipped.
    system_library_pattern=(
        r"(ld-linux-x86-64|lib(c|dl|m|pthread|resolv|rt|util|gcc_s|stdc\+\+|z|zstd|dbus-1|g\w+-2\.0|E?GL"
        r"|fontconfig|freetype|X11(-xcb)?|xkbcommon(-x11)?|wayland-\w+"
        r"|xcb(-(randr|render|shape|shm|sync|xfixes|xkb))?))\.so\.\d+"
    ),
    extra_packages=("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm"),
)


def build_package() -> None:
    directory = recreate_directory(BUILD / "linux") / "TermExtract"
    assemble_runtime(LINUX, directory / "runtime")
    shutil.copy(ICON, directory / "runtime")
    shutil.copy(TEMPLATES / "launch.sh", directory / "termextract")
    shutil.copy(TEMPLATES / "install.sh", directory)
    create_archive(directory, directory / "runtime", "linux-x86_64")
