#!/usr/bin/env python3
"""Measures what is lost away from the table's best case: under a loose bound, without tables, and between its rows.

Needs the GPU. Prints Markdown tables.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

SERVER_BOUND = 131072
HEADLINE = Path(__file__).with_name("headline.jsonl")
BETWEEN = Path(__file__).with_name("between.jsonl")

Record = dict[str, Any]


def run_tuner(tuner: Path, *arguments: str | Path) -> str:
    return subprocess.run([tuner, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def bench(tuner: Path, suite: Path, *options: str) -> dict[str, Record]:
    lines = run_tuner(tuner, "bench", suite, "--json", *options).splitlines()
    return {line["name"]: line for line in map(json.loads, lines)}


def cell_of(workload: Record) -> Record:
    """The grid of one cell that a line of between.jsonl amounts to."""
    requests = workload["requests"]
    return {
        "heads": [workload["heads"]],
        "dim": workload["dim"],
        "fp8": "k" in workload,
        "batch": sum(count for _, _, count in requests),
        "query_len": requests[0][0],
        "seq_len": requests[0][1],
        "mixed": len(requests) > 1,
    }


def tuned_configs(tuner: Path, workloads: list[Record]) -> list[Record]:
    cells = [cell_of(workload) for workload in workloads]
    with tempfile.TemporaryDirectory() as scratch:
        grid, store, out = (Path(scratch, name) for name in ("grid.json", "store.sqlite", "out"))
        grid.write_text(json.dumps(cells))
        run_tuner(tuner, "--require-device", "--grid", grid, "--db", store, "--out", out, "--probes", "0")
        rows = [json.loads(line) for line in next(out.glob("*.jsonl")).read_text().splitlines()]
    configs = {(row["batch"], row["query_len"], row["seq_len"]): row["config"] for row in rows}
    return [configs[cell["batch"], cell["query_len"], cell["seq_len"]] for cell in cells]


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


def print_between(tuner: Path) -> None:
    workloads = [json.loads(line) for line in BETWEEN.read_text().splitlines()]
    configs = tuned_configs(tuner, workloads)
    shipped = bench(tuner, BETWEEN)
    print("| Shape | Tuned for itself | As shipped | Source |\n|---|--:|--:|---|")
    for workload, config in zip(workloads, configs, strict=True):
        name = workload["name"]
        own = bench(tuner, BETWEEN, "--only", name, "--config", json.dumps(config))[name]["us"]
        print(f"| {name} | {own:.1f} | {compared(shipped[name]['us'], own)} | {shipped[name]['source']} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, nargs="?", default=HEADLINE, help="workloads, as for `segattn-tune bench`")
    parser.add_argument("--tuner", type=Path, default=Path("build/segattn-tune"))
    args = parser.parse_args()
    print_loose_and_untuned(args.tuner.resolve(), args.suite)
    print()
    print_between(args.tuner.resolve())


if __name__ == "__main__":
    main()
