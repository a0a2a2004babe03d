"""`termextract check` on 10,000 segments against 10,000 terms, beside a plain substring search."""

import random
import re
import sys
from pathlib import Path

from benchmarks.harness import SHARED_DIRECTORY, print_result, time_interleaved, use_temporary_directory

_TERM_COUNT = 10_000
_CHECK = "import sys; from termextract.cli import main; sys.exit(main() not in (0, 3))"
_SUBSTRING_SEARCH = """import sys
pairs, terms = ([line.lower().split("\\t") for line in open(path, encoding="utf-8")] for path in sys.argv[1:])
terms = [(term, expected.strip().split(" | ")) for term, expected in terms]
print(sum(1 for source, target in pairs for term, expected in terms
          if term in source and not any(text in target for text in expected)))"""


def _read_rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line]


def _write_inputs(directory: Path, tags: tuple[str, str], segment_count: int) -> tuple[Path, Path]:
    """Write real segments, numbered so that all are distinct, and a glossary padded with term pairs."""
    data_directory = SHARED_DIRECTORY / "gold" / f"check-d2l-{'-'.join(tags)}"
    pairs, terms = (_read_rows(data_directory / name) for name in ("bitext.tsv", "glossary.tsv"))
    pairs = [pair for pair in pairs if len(pair[tags.index("en")].split()) <= 40]  # a sentence or two
    rows = [[f"{index}. {text}" for text in pairs[index % len(pairs)]] for index in range(segment_count)]
    glossary, generator = dict(map(tuple, terms)), random.Random(0)
    while len(glossary) < _TERM_COUNT:
        parts = zip(*generator.sample(terms, 2), tags, strict=True)
        source, target = (
            (" " if tag == "en" else "").join(re.sub(r" \|.*", "", text) for text in texts)
            for *texts, tag in parts
        )
        glossary.setdefault(source, target)
    paths = directory / "bitext.tsv", directory / "glossary.tsv"
    for path, table in zip(paths, (rows, [tags, *glossary.items()]), strict=True):
        path.write_text("".join("\t".join(row) + "\n" for row in table), encoding="utf-8")
    return paths


def main() -> None:
    with use_temporary_directory() as directory:
        for segment_count in (10_000, 100_000) if "--large" in sys.argv else (10_000,):
            for tags in (("zh", "en"), ("en", "zh")):
                bitext, glossary = _write_inputs(directory, tags, segment_count)
                ours, peer = time_interleaved(
                    [
                        sys.executable,
                        "-c",
                        _CHECK,
                        "check",
                        bitext,
                        "--glossary",
                        glossary,
                        "--format",
                        "json",
                    ],
                    [sys.executable, "-c", _SUBSTRING_SEARCH, bitext, glossary],
                    repeat=2,
                )
                name = f"{' to '.join(tags)}, {segment_count:,} segments, {_TERM_COUNT:,} terms"
                print_result(name, ours.seconds, "substring search", peer.seconds, f"{ours.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
