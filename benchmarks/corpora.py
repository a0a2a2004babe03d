"""Indexing beside jieba with scikit-learn, and a job against a corpus beside jieba with none.

With `--large`, also 90,000 documents of 45 million characters.
"""

import os
import random
import re
import sys
from pathlib import Path

from benchmarks.harness import (
    TERMEXTRACT,
    build_jieba_command,
    load_text,
    print_result,
    time_call,
    time_process,
    use_temporary_directory,
)
from termextract.app import corpora

_PEER_SCRIPT = """
import pathlib, sys, jieba
from sklearn.feature_extraction.text import TfidfVectorizer
texts = [path.read_text(encoding="utf-8") for path in pathlib.Path(sys.argv[1]).rglob("*.txt")]
TfidfVectorizer(tokenizer=jieba.lcut, token_pattern=None).fit_transform(texts)
"""
_DOCUMENT_CHARACTERS = 475  # the last sentence takes it to about 510


def write_corpus(directory: Path, document_count: int) -> int:
    """Write documents of shuffled real sentences, 1,000 a subdirectory. Return their total bytes."""
    sentences = re.findall("[^。\n]+。", load_text("zh", 560_000))  # Simplified, on which jieba is fastest
    generator, byte_count = random.Random(document_count), 0
    for index in range(document_count):
        text = ""
        while len(text) < _DOCUMENT_CHARACTERS:
            text += generator.choice(sentences)
        path = directory / f"{index // 1000:03}" / f"{index:06}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        byte_count += path.write_bytes(text.encode())
    return byte_count


def measure_corpus(root: Path, document_count: int, job: Path, *, with_peer: bool) -> None:
    directory, label = root / str(document_count), f"{document_count:,} documents"
    byte_count = write_corpus(directory, document_count)
    measurements = []
    for attempt in range(3 if with_peer else 1):
        os.environ["TERMEXTRACT_HOME"] = str(home := root / f"home-{document_count}-{attempt}")
        measurements.append(time_process([*TERMEXTRACT, "corpus", "add", "test", directory], repeat=1))
    stored_bytes = sum(path.stat().st_size for path in home.rglob("*"))
    fastest, size_ratio = min(measurements), stored_bytes / byte_count
    note = f"{fastest.megabytes:.0f} MB in the largest process; the store is {size_ratio:.2f}× the text"
    if with_peer:
        peer = time_process([sys.executable, "-c", _PEER_SCRIPT, directory], repeat=2)
        print_result(f"Index {label}", fastest.seconds, "jieba + scikit-learn", peer.seconds, note)
    else:
        print_result(f"Index {label}", fastest.seconds, note=note)

    extract_command = [*TERMEXTRACT, "extract", job, "--corpus", "test"]
    jieba_seconds = time_process(build_jieba_command(job)).seconds
    for name, command in (
        ("160,000-character job", extract_command),
        ("The same with --min-freq 1", [*extract_command, "--min-freq", "1"]),
        ("Similar documents", [*TERMEXTRACT, "similar", job, "--corpus", "test"]),
    ):
        measurement = time_process(command)
        print_result(
            f"{name}, {label}",
            measurement.seconds,
            "jieba with no corpus",
            jieba_seconds,
            f"{measurement.megabytes:.0f} MB",
        )
    for name, term in (("a common", "经济发展"), ("an absent", "磷酸铁锂电芯")):
        seconds = time_call(lambda term=term: corpora.find_sentences("test", [term]))
        print_result(f"Sentences of {name} term, {label}", seconds)
    (directory / "000" / "000000.txt").write_text("这份文件已经改过了。", encoding="utf-8")
    print_result(f"The job after one file changed, {label}", time_process(extract_command, repeat=1).seconds)


def main() -> None:
    with use_temporary_directory() as root:
        job = root / "job.txt"
        job.write_text(load_text("zh", 1_600_000)[-160_000:], encoding="utf-8")
        measure_corpus(root, 9_000, job, with_peer=True)
        if "--large" in sys.argv:
            measure_corpus(root, 90_000, job, with_peer=False)


if __name__ == "__main__":
    main()
