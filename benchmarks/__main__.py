"""Run every benchmark, each in a process of its own. `--large` adds the cases that take minutes."""

import subprocess
import sys

for area in (
    "extraction",
    "languages",
    "readers",
    "scans",
    "corpora",
    "suggestions",
    "alignment",
    "checking",
    "export",
    "termbases",
    "window",
):
    print(f"\n{area}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{area}", *sys.argv[1:]], check=True)
