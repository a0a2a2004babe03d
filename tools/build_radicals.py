"""Rebuild resources/tables/radicals.txt from Unicode's EquivalentUnifiedIdeograph.txt (Unicode licence).

Debian's unicode-data package puts that file in /usr/share/unicode. Give its path as the argument.
"""

import sys
from pathlib import Path

from termextract.resources import RESOURCE_DIRECTORY

FIRST_STROKE = 0x31C0  # texts about writing mean the strokes themselves


def main(source: Path) -> None:
    lines = ["# A radical, then the character that it stands for. From Unicode's data, © Unicode, Inc."]
    for line in source.read_text(encoding="utf-8").splitlines():
        if entry := line.partition("#")[0].strip():
            radicals, ideograph = entry.split(";")
            bounds = [int(code, 16) for code in radicals.split("..")]
            codes = range(bounds[0], min(bounds[-1] + 1, FIRST_STROKE))
            lines += [chr(code) + chr(int(ideograph, 16)) for code in codes]
    (RESOURCE_DIRECTORY / "tables/radicals.txt").write_text(
        "\n".join(lines) + "\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
