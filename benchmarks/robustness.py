#!/usr/bin/env python3
"""Measures what is lost away from the table's best case: under a loose bound, and without tables.

Needs the GPU. Prints a Markdown table.
"""

from __future__ import annotations

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

SERVER_BOUND = 131072
HEADLINE = Path(__file__).with_name("headline.jsonl")

Record = dict[str, Any]


def bench(tuner: Path, suite: Path, *options: str) -> dict[str, Record]:
    lines = subprocess.check_output([tuner, "bench", suite, "--json", *options], text=True).splitlines()
    return {line["name"]: line for line in map(json.loads, lines)}


def compared(time: float, base: float) -> str:
    return f"{time:.1f} ({time / base:.2f}x)"


def print_loose_and_untuned(tuner: Path, suite: Path) -> None:
    tight = bench(tuner, suite)
    loose = bench(tuner, suite, "--max-seq-len", str(SERVER_BOUND))
    untuned = bench(tuner, suite, "--no-tables")
    print(f"| Workload | Table | Table, `max_seq_len` {SERVER_BOUND} | No table |\n|---|--:|--:|--:|")
    for name, line in tight.items():
        base = line["us"]
        print(f"| {name} | {base:.1f} | {compared(loose[name]['us'], base)} | {compared(untuned[name]['us'], base)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, nargs="?", default=HEADLINE, help="workloads, as for `segattn-tune bench`")
    parser.add_argument("--tuner", type=Path, default=Path("build/segattn-tune"))
    args = parser.parse_args()
    print_loose_and_untuned(args.tuner.resolve(), args.suite)


if __name__ == "__main__":
    main()
