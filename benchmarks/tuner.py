#!/usr/bin/env python3
"""Measures the tuner itself on the GPU present: its speed, its tables' error, its gate and its cost model.

Each part leaves its files in --work, and prints its figures. `tune` comes before all but `model`.
"""

import argparse
import json
import math
import os
import random
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SHAPE_KEYS = ("batch", "query_len", "seq_len", "tokens")
MAX_TOKENS = 16384
MAX_KEYS = 1 << 20  # of all requests together: 4 GiB of this model's cache


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.work: Path = options.work
        self.random = random.Random(options.seed)

    def tune(self, name: str, *arguments: str | Path, program: str | None = None) -> Path:
        """Tunes into a fresh store, and returns the table."""
        folder = self.work / name
        folder.mkdir(parents=True)
        with (folder / "log").open("w") as log:
            command = [program or self.options.tuner, "--require-device", "--db", folder / "store", "--out", folder]
            subprocess.run([*command, *arguments], check=True, stdout=log)
        return next(folder.glob("*.jsonl"))

    def audit(self, name: str, grid: Path | list[Json], *arguments: str | Path) -> list[Json]:
        folder = self.work / name
        folder.mkdir(parents=True)
        if isinstance(grid, list):
            (folder / "grid.json").write_text(json.dumps(grid))
            grid = folder / "grid.json"
        with (folder / "audit.jsonl").open("w") as output:
            command = [self.options.tuner, "audit", "--json", "--grid", grid, "--db", folder / "store", *arguments]
            subprocess.run(command, check=True, stdout=output)
        return read_lines(folder / "audit.jsonl")

    @property
    def table(self) -> Path:
        return next((self.work / "tune").glob("*.jsonl"))


def read_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def describe(ratios: Iterable[float]) -> str:
    ordered = sorted(ratios)
    mean, p95 = statistics.geometric_mean(ordered), ordered[math.ceil(0.95 * len(ordered)) - 1]
    return f"geometric mean {mean - 1:+.1%}, 95th percentile {p95 - 1:+.1%}, worst {ordered[-1] - 1:+.1%}"


def print_losses(cells: list[Json], *shortcuts: str) -> None:
    for shortcut in shortcuts:
        print(f"  {shortcut}, {len(cells)} shapes: {describe(cell[shortcut]['ratio'] for cell in cells)}")


def kind_of(row: Json) -> str:
    if row["tokens"] < row["batch"] * row["query_len"]:
        return "mixed"
    return "decode" if row["query_len"] == 1 else "longer queries"


def grid_object(layer: Json, batch: int, query_len: int, seq_len: int, mixed: bool) -> Json:
    heads = [[layer["query_heads"], layer["kv_heads"]]]
    shape = {"batch": batch, "query_len": query_len, "seq_len": seq_len, "mixed": mixed}
    return {"heads": heads, "dim": layer["dim"], "dtype": layer["dtype"], "kv": layer["cache"], **shape}


def count_timings(store: Path, rows: list[Json]) -> int:
    query = (
        "SELECT count(*) FROM trials JOIN cells ON id = cell WHERE (batch, query_len, seq_len, tokens) = (?, ?, ?, ?)"
    )
    with closing(sqlite3.connect(store)) as database:
        return sum(int(database.execute(query, [row[key] for key in SHAPE_KEYS]).fetchone()[0]) for row in rows)


def part_tune(bench: Bench) -> None:
    """The model over the default shapes, from an empty compile cache."""
    start = time.monotonic()
    table = bench.tune("tune", "--model", bench.options.model)
    print(f"  {time.monotonic() - start:.0f} s\n{(table.parent / 'log').read_text()}")


def sample_cells(bench: Bench, count: int) -> tuple[list[Json], list[Json]]:
    """Some of the table's rows, and a grid of their cells."""
    rows = bench.random.sample([row for row in read_lines(bench.table) if not row.get("between")], count)
    grid = [grid_object(r["layer"], r["batch"], r["query_len"], r["seq_len"], kind_of(r) == "mixed") for r in rows]
    return rows, grid


def part_search(bench: Bench) -> None:
    """The table against exhaustive search, on 20 of its cells."""
    rows, grid = sample_cells(bench, 20)
    print_losses(bench.audit("search", grid, "--exhaustive", "--table", bench.table), "table", "selector")
    guided, exhaustive = (count_timings(bench.work / name / "store", rows) for name in ("tune", "search"))
    print(f"  timings: {guided} against {exhaustive}, or {guided / exhaustive:.1%}")


def part_between(bench: Bench) -> None:
    """The table against tuning each of 100 random shapes. A third each are decodes, longer queries and mixed."""
    rows = read_lines(bench.table)
    taken = {(row["batch"], row["query_len"], row["seq_len"]) for row in rows}
    grid: list[Json] = []

    def draw(low: int, high: int) -> int:
        return round(low * math.pow(high / low, bench.random.random()))

    while len(grid) < 100:
        mixed = len(grid) % 3 == 2
        batch = draw(3 if mixed else 1, 128)
        query_len = 1 if len(grid) % 3 == 0 else draw(2, 2048 if mixed else 8192)
        seq_len = draw(max(128, query_len), 131072 if query_len == 1 else 32768)
        tokens = query_len + batch - 1 if mixed else query_len * batch
        if tokens <= MAX_TOKENS and batch * seq_len <= MAX_KEYS and (batch, query_len, seq_len) not in taken:
            taken.add((batch, query_len, seq_len))
            grid.append(grid_object(rows[0]["layer"], batch, query_len, seq_len, mixed))
    cells = bench.audit("between", grid, "--table", bench.table)
    print_losses(cells, "table", "selector", "estimate", "cost_model")


def part_gate(bench: Bench) -> None:
    """Each of 11 runs over 40 of those cells against the one before, and a run of --slower against the last."""
    grid = bench.work / "gate.json"
    grid.write_text(json.dumps(sample_cells(bench, 40)[1]))
    programs = [None] * 11 + ([bench.options.slower] if bench.options.slower else [])
    before = None
    for number, program in enumerate(programs):
        table = bench.tune(f"gate-{number}", "--grid", grid, "--probes", "0", program=program)
        if before:
            result = subprocess.run([bench.options.tuner, "diff", before, table], capture_output=True, text=True)
            (table.parent / "diff").write_text(result.stdout)
            print(
                f"  {'slower build' if program else number}: exit {result.returncode}; {result.stdout.splitlines()[-1]}"
            )
        before = table


def part_model(bench: Bench) -> None:
    """The cost model and the selector against tuning, on layers that are in no shipped grid."""
    cells = bench.audit("model", bench.options.layers)
    print_losses(cells, "cost_model", "estimate", "selector")


PARTS: dict[str, Callable[[Bench], None]] = {
    "tune": part_tune,
    "search": part_search,
    "between": part_between,
    "gate": part_gate,
    "model": part_model,
}


def main() -> None:
    here = Path(__file__).resolve().parent
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--tuner", type=os.path.abspath, default=here.parent / "build/segattn-tune")
    parser.add_argument("--model", type=Path, required=True, help="the config.json of Llama-3.1-8B")
    parser.add_argument("--work", type=Path, required=True, help="a folder that does not hold these parts yet")
    parser.add_argument("--layers", type=Path, default=here / "unseen_layers.json", help="the grid of `model`")
    parser.add_argument("--slower", type=os.path.abspath, help="a tuner that was built with slower.patch, for `gate`")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    failures = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["SEGATTN_CACHE_DIR"] = cache
        for part in options.parts:
            start = time.monotonic()
            print(f"{part}: {PARTS[part].__doc__}", flush=True)
            try:
                PARTS[part](Bench(options))
            except subprocess.CalledProcessError as error:
                failures.append(f"{part}: {error}")
            print(f"  took {time.monotonic() - start:.0f} s", flush=True)
    if failures:
        raise SystemExit("\n".join(failures))


if __name__ == "__main__":
    main()
