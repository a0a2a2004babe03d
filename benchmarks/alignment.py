"""`termextract align` from 1,000 sentences up, beside jieba's keyword extraction of the Chinese side."""

import random
import sys
from pathlib import Path

from benchmarks.harness import (
    SHARED_DIRECTORY,
    TERMEXTRACT,
    build_jieba_command,
    print_result,
    time_interleaved,
    use_temporary_directory,
)

_PASSAGE_BEADS = 20


def list_passages() -> list[tuple[list[str], list[str]]]:
    """Return runs of Chinese sentences with their English, cut at the boundaries of gold beads."""
    passages = []
    for path in sorted(SHARED_DIRECTORY.glob("gold/align-*/*.gold.tsv")):
        source, target, rows = (
            path.with_name(path.name.replace("gold.tsv", name)).read_text("utf-8").split("\n")
            for name in ("source.txt", "target.txt", "gold.tsv")
        )
        beads = list(filter(all, (row.split("\t") for row in rows)))[::_PASSAGE_BEADS]
        starts = [[int(side.split(",")[0]) for side in bead] for bead in beads]
        for (row, column), (end_row, end_column) in zip(starts, starts[1:], strict=False):  # noqa: RUF007
            left, right = source[row:end_row], target[column:end_column]
            passages.append((right, left) if "nonliterary" in path.parent.name else (left, right))
    return passages or sys.exit(f"The benchmarks need the texts in {SHARED_DIRECTORY}.")


def write_documents(directory: Path, sentence_count: int) -> list[Path]:
    """Write passages in random order, until the Chinese side has `sentence_count` sentences."""
    passages, generator, sides = list_passages(), random.Random(0), ([], [])
    while len(sides[0]) < sentence_count:
        for passage in generator.sample(passages, len(passages)):
            if len(sides[0]) < sentence_count:
                for side, sentences in zip(sides, passage, strict=True):
                    side += sentences
    paths = [directory / "zh.txt", directory / "en.txt"]
    for path, side in zip(paths, sides, strict=True):
        path.write_text("\n".join(side), encoding="utf-8")
    return paths


def main() -> None:
    with use_temporary_directory() as directory:
        for count in (1_000, 10_000, *([100_000] if "--large" in sys.argv else [])):
            paths = write_documents(directory, count)
            command = [*TERMEXTRACT, "align", *paths, "--presegmented", "--format", "json"]
            ours, peer = time_interleaved(
                command, build_jieba_command(paths[0]), repeat=3 if count == 1_000 else 1
            )
            note = f"{ours.seconds / count * 1_000:.2f} s per 1,000, {ours.megabytes:.0f} MB"
            print_result(f"align, {count:,} sentences", ours.seconds, "jieba", peer.seconds, note)


if __name__ == "__main__":
    main()
