#!/usr/bin/env python3
"""Turns the output of peers.py into a Markdown table and a chart. Needs matplotlib 3.7 or later."""

from __future__ import annotations

import argparse
import csv
import json
import statistics
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.style import context

# Column: label, marker, colour.
SERIES = {
    "segattn_us": ("segattn", "o", "#d55e00"),
    "flashinfer_us": ("FlashInfer", "2", "#cc79a7"),
    "cudnn_us": ("cuDNN (not paged)", "|", "#0072b2"),
    "flash2_us": ("FlashAttention-2 (not paged)", "x", "#009e73"),
    "vllm_best_us": ("vLLM's best config (another run)", "+", "#555555"),
}

Row = dict[str, Any]


def add_vllm_times(rows: list[Row], path: Path) -> None:
    with path.open(encoding="utf-8-sig", newline="") as file:
        times = {line["name"]: float(line["vllm_best_us"]) for line in csv.DictReader(file)}
    for row in rows:
        row["vllm_best_us"] = times.get(row["name"])


def against(row: Row, column: str) -> str:
    time = row.get(column)
    return f"{time:.1f} ({time / row['segattn_us']:.2f}x)" if time else ""


def mean_against(rows: list[Row], column: str) -> str:
    gains = [row[column] / row["segattn_us"] for row in rows if row.get(column)]
    return f"{statistics.geometric_mean(gains):.2f}x" if gains else ""


def print_table(rows: list[Row]) -> None:
    peers = list(SERIES)[1:]
    print("| Workload | segattn | Of the limit | FlashInfer | cuDNN | FlashAttention-2 | vLLM |")
    print("|---|" + "--:|" * 6)
    shares = [row["limit_us"] / row["segattn_us"] for row in rows]
    for row, share in zip(rows, shares, strict=True):
        cells = [row["name"], f"{row['segattn_us']:.1f}", f"{share:.0%}", *(against(row, peer) for peer in peers)]
        print(f"| {' | '.join(cells)} |")
    means = [f"{statistics.geometric_mean(shares):.0%}", *(mean_against(rows, peer) for peer in peers)]
    print(f"| Geometric mean | | {' | '.join(means)} |")


def draw_chart(result: dict[str, Any], path: Path) -> None:
    rows = result["workloads"]
    figure = Figure(figsize=(8, 1.5 + 0.25 * len(rows)), layout="constrained")
    axes = figure.add_subplot()
    for column, (label, marker, colour) in SERIES.items():
        points = [(100 * row["limit_us"] / row[column], at) for at, row in enumerate(rows) if row.get(column)]
        if points:
            axes.plot(*zip(*points, strict=True), marker, color=colour, label=label, markersize=8, markeredgewidth=1.5)
    axes.set_yticks(range(len(rows)), [row["name"] for row in rows], parse_math=False)
    axes.set(xlim=(0, 100), ylim=(len(rows) - 0.5, -0.5), xlabel=f"% of the limit of the {result['device']}")
    axes.grid(color="#e5e5e5")
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    # Text stays text, and the same results give the same file.
    with context({"svg.fonttype": "none", "svg.hashsalt": "segattn"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("result", type=Path, help="the output of peers.py")
    parser.add_argument("--vllm", type=Path, help="a CSV file with the columns name and vllm_best_us")
    parser.add_argument("--chart", type=Path, help="the SVG file to write")
    args = parser.parse_args()
    result = json.loads(args.result.read_text(encoding="utf-8-sig"))
    if args.vllm:
        add_vllm_times(result["workloads"], args.vllm)
    print_table(result["workloads"])
    if args.chart:
        draw_chart(result, args.chart)


if __name__ == "__main__":
    main()
