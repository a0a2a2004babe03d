"""Glosses and drafts on every run, a memory's first use, and its later ones. `--large` adds 100,000 pairs."""

import random
import sys
from collections import Counter
from pathlib import Path

import termextract
from benchmarks.harness import (
    SHARED_DIRECTORY,
    TERMEXTRACT,
    load_text,
    print_result,
    time_call,
    time_process,
    use_temporary_directory,
)
from termextract.app.memories import erase_all_memories
from termextract.app.suggestions import collect_suggestions
from termextract.progress import Run

Pairs = list[list[str]]


def load_pairs(count: int) -> Pairs:
    """Return `count` pairs: the real ones, then concatenations of two real ones around a new word."""
    paths = sorted(SHARED_DIRECTORY.glob("gold/bi-*/pairs.tsv"))
    if not paths:
        sys.exit(f"The benchmarks need the texts in {SHARED_DIRECTORY}.")
    real_pairs = [line.split("\t") for path in paths for line in path.read_text("utf-8").splitlines()]
    short_pairs = [pair for pair in real_pairs if len(pair[0]) < 80]
    generator, pairs = random.Random(1), real_pairs[:count]
    while len(pairs) < count:
        first, second = generator.choice(short_pairs), generator.choice(short_pairs)
        new_word = f"x{generator.randrange(count):x}"
        pairs.append([f"{left} {new_word} {right}" for left, right in zip(first, second, strict=True)])
    return pairs


def align_by_dice(pairs: Pairs, terms: list[str]) -> dict[str, str]:
    """Return each term's English phrase of 1 to 5 words with the highest Dice coefficient."""
    phrases = []
    for _, target in pairs:
        words = target.lower().split()
        phrases.append({" ".join(words[i : i + n]) for n in range(1, 6) for i in range(len(words) - n + 1)})
    phrase_counts = Counter(phrase for segment_phrases in phrases for phrase in segment_phrases)
    best = {}
    for term in terms:
        matching_segments = [
            segment_phrases
            for (source, _), segment_phrases in zip(pairs, phrases, strict=True)
            if term in source
        ]
        joint_counts = Counter(phrase for segment_phrases in matching_segments for phrase in segment_phrases)
        scores = (
            (count / (phrase_counts[phrase] + len(matching_segments)), phrase)
            for phrase, count in joint_counts.items()
        )
        best[term] = max(scores, default=(0, ""))[1]
    return best


def measure_glosses() -> None:
    for language, character_count in (("zh", 2000), ("zh", 1_000_000), ("en", 1_000_000)):
        extraction = termextract.extract(
            termextract.text_document(load_text(language, character_count), "job.txt")
        )
        print_result(
            f"glosses and drafts alone, {character_count:,} {language} characters",
            time_call(lambda e=extraction: collect_suggestions(e, Run())),
        )


def measure_memory(directory: Path, count: int, *, with_peer: bool) -> None:
    pairs = load_pairs(count)
    job, path = directory / "job.txt", directory / "memory.tsv"
    job.write_text("\n".join(source for source, _ in pairs[:2000]), "utf-8")
    path.write_text("".join(f"{source}\t{target}\n" for source, target in pairs), "utf-8")
    command = [*TERMEXTRACT, "extract", job]
    baseline_seconds = time_process(command).seconds
    erase_all_memories()
    first, cached = time_process([*command, "--memory", path], 1), time_process([*command, "--memory", path])
    peer, peer_seconds = "", 0.0
    if with_peer:
        terms = [term.term for term in termextract.extract(job).terms]
        peer, peer_seconds = "Dice", time_call(lambda: align_by_dice(pairs, terms), 1)
    for name, measurement in (("first use", first), ("cached", cached)):
        title = f"{count:,} pairs, {name}: added to a job"
        print_result(
            title,
            measurement.seconds - baseline_seconds,
            peer,
            peer_seconds,
            f"peak {measurement.megabytes:.0f} MB",
        )


def main() -> None:
    with use_temporary_directory() as directory:
        measure_glosses()
        measure_memory(directory, 2000, with_peer=True)
        measure_memory(directory, 20_000, with_peer=False)
        if "--large" in sys.argv:
            measure_memory(directory, 100_000, with_peer=False)


if __name__ == "__main__":
    main()
