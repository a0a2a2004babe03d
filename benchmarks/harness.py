"""Timing, inputs and reporting that every benchmark shares."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

SHARED_DIRECTORY = Path(__file__).resolve().parents[2] / "shared"
TERMEXTRACT = [sys.executable, "-m", "termextract"]

# A process's peak memory starts at its parent's, so the parent must be small.
_TIMING_SCRIPT = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""


class Measurement(NamedTuple):
    seconds: float
    megabytes: float  # peak memory of the largest process


@contextmanager
def use_temporary_directory() -> Iterator[Path]:
    """Yield a temporary directory, and point TERMEXTRACT_HOME into it."""
    with tempfile.TemporaryDirectory() as directory:
        os.environ["TERMEXTRACT_HOME"] = str(Path(directory, "home"))
        yield Path(directory)


def time_call(function: Callable[[], object], repeat: int = 3) -> float:
    """Return the minimum time of `repeat` calls of `function`, in seconds."""
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def time_process(command: list[str | Path], repeat: int = 3) -> Measurement:
    """Return the fastest of `repeat` runs of the process `command`."""
    timed_command = [sys.executable, "-c", _TIMING_SCRIPT, *command]
    return min(
        Measurement(*map(float, subprocess.check_output(timed_command).split())) for _ in range(repeat)
    )


def time_interleaved(*commands: list[str | Path], repeat: int = 5) -> list[Measurement]:
    """Return each command's fastest run. Runs are interleaved, so that load variations affect all alike."""
    rounds = [[time_process(command, 1) for command in commands] for _ in range(repeat)]
    return [min(measurements) for measurements in zip(*rounds, strict=True)]


def build_jieba_command(path: Path) -> list[str | Path]:
    code = "import sys, jieba.analyse as a; a.extract_tags(open(sys.argv[1], encoding='utf-8').read(), 500)"
    return [sys.executable, "-c", code, path]


def load_text(language: str, character_count: int) -> str:
    """Return `zh` or `en` text from ../shared, padded to `character_count` with its lines reordered."""
    paths = sorted(SHARED_DIRECTORY.glob(f"corpora/{language}-*/*.txt")) + sorted(
        SHARED_DIRECTORY.glob(f"gold/{language}-*/text.txt")
    )
    if not paths:
        sys.exit(f"The benchmarks need the texts in {SHARED_DIRECTORY}.")
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines() if line]
    text = "\n".join(lines)
    while len(text) < character_count:
        lines = lines[1::2] + lines[::2]
        text += "\n" + "\n".join(lines)
    return text[:character_count]


def print_result(
    name: str, seconds: float, peer: str = "", peer_seconds: float = 0.0, note: str = ""
) -> None:
    comparison = f"{peer} {peer_seconds:.3f} s, {peer_seconds / seconds:.2f}× its speed" if peer else ""
    print(f"{name:58} {seconds:8.3f} s  {comparison}  {note}".rstrip(), flush=True)
