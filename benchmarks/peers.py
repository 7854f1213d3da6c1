#!/usr/bin/env python3
"""Times segattn and each installed peer in one run: FlashAttention-3, FlashMLA, cuDNN and FlashInfer.

Needs PyTorch with CUDA. Prints CSV, which report.py turns into tables and a chart.
"""

from __future__ import annotations

import argparse
import csv
import json
import multiprocessing
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from peer_calls import PEERS
from workload import Batch, Workload, normal, read_suite

SUITES = [Path(__file__).with_name(name) for name in ("headline.jsonl", "field.jsonl")]
COLUMNS = ["suite", "name", "limit_us", "segattn_us", "best_peer_us", "best_peer"]
TOLERANCE, FP8_TOLERANCE = 0.02, 0.08  # of a row's norm; the second where the peer multiplies in fp8
# These three are those of `segattn-tune bench`, so that the card is as warm for one as for the other.
REPLAY_BUDGET_US = 20_000
MIN_REPLAYS, MAX_REPLAYS = 5, 25
REST_SECONDS = 0.1


def time_launches(launches: Sequence[Callable[[], Any]]) -> tuple[float, Any]:
    """Microseconds for one launch, from the median replay of a graph of them all; and the last one's result."""
    launches[0]()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for launch in launches:
            result = launch()
    time.sleep(REST_SECONDS)
    graph.replay()
    samples: list[float] = []
    while len(samples) < MIN_REPLAYS or (len(samples) < MAX_REPLAYS and sum(samples) < REPLAY_BUDGET_US):
        start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        torch.cuda._sleep(200_000)  # keeps the GPU busy until the graph is queued, so that queuing is not timed
        start.record()
        graph.replay()
        stop.record()
        stop.synchronize()
        samples.append(1e3 * start.elapsed_time(stop))
    return statistics.median(samples) / len(launches), result


def measure_rates() -> tuple[float, float]:
    """GB/s of a sum over 4 GiB, and TFLOP/s of a bf16 product."""
    side = 8192
    with torch.device("cuda"):
        data, left, right = normal(1 << 31).view(torch.float32), normal(side, side), normal(side, side)
    sum_us, product_us = (time_launches([launch])[0] for launch in (data.sum, lambda: left @ right.T))
    return data.nbytes / sum_us / 1e3, 2 * side**3 / product_us / 1e6


def time_peer(peer: str, work: Workload) -> float | None:
    """The best of its settings that give the right result."""
    torch.manual_seed(0)
    with torch.device("cuda"):
        batch = Batch(work)
    times = []
    for launches in PEERS[peer][1](batch):
        try:
            us, outputs = time_launches(launches)
            batch.check(outputs, FP8_TOLERANCE if peer.startswith("fa3") and work.k == "fp8_e4m3" else TOLERANCE)
            times.append(round(us, 2))
        except (RuntimeError, ValueError) as error:
            print(f"{work.name}: a setting of {peer} is left out: {error}", file=sys.stderr)
            torch.cuda.synchronize()  # raises if the error has ruined the context
    return min(times, default=None)


class Worker:
    """Times peers in another process, so that a crash or a hang costs one timing."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.pool = multiprocessing.get_context("spawn").Pool(1)

    def time(self, peer: str, work: Workload) -> float | None:
        try:
            return self.pool.apply_async(time_peer, (peer, work)).get(self.seconds)
        except Exception as error:
            print(f"{work.name}: no time for {peer}: {error!r}", file=sys.stderr)
            self.pool.terminate()
            self.pool = multiprocessing.get_context("spawn").Pool(1)
            return None


def time_peers(worker: Worker, peers: list[str], work: Workload) -> dict[str, Any]:
    note = ""
    if work.mask or work.k not in ("bf16", "fp8_e4m3"):  # no peer has these, so they get the nearest work
        work = replace(work, dtype="bf16", k="bf16", out="bf16", mask="", causal=work.causal or bool(work.mask))
        note = " (bf16-no-mask)"
    times = {peer: us for peer in peers if (us := worker.time(peer, work))}
    best = min(times, key=times.__getitem__, default=None)
    return {**times, "best_peer_us": times[best], "best_peer": best + note} if best else {}


def time_segattn(tuner: Path, suite: Path) -> dict[str, float]:
    done = subprocess.run([tuner, "bench", suite, "--json"], stdout=subprocess.PIPE, text=True, check=True)
    return {line["name"]: line["us"] for line in map(json.loads, done.stdout.splitlines())}


def main() -> None:
    installed = [peer for peer, (module, _) in PEERS.items() if find_spec(module)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, nargs="*", default=SUITES, help="by default, the two beside this script")
    parser.add_argument("--tuner", type=Path, default=Path("build/segattn-tune"))
    parser.add_argument("--peers", nargs="+", choices=installed, default=installed)
    parser.add_argument("--seconds", type=float, default=300, help="for one peer on one workload, compiling included")
    args = parser.parse_args()

    # segattn reads each suite first, and says what is wrong with a bad one.
    suites = [(suite.stem, time_segattn(args.tuner.resolve(), suite), read_suite(suite)) for suite in args.suites]
    gb_per_s, tflops = measure_rates()
    torch.cuda.empty_cache()
    print(f"# {torch.cuda.get_device_name()}")
    print(f"# Limits of {gb_per_s:.0f} GB/s and {tflops:.0f} TFLOP/s. PyTorch {torch.__version__}.")
    table = csv.DictWriter(sys.stdout, COLUMNS + args.peers, lineterminator="\n")
    table.writeheader()
    worker = Worker(args.seconds)
    for suite, ours, workloads in suites:
        for work in workloads:
            row = {"suite": suite, "name": work.name, "limit_us": round(work.limit_us(gb_per_s, tflops), 2)}
            table.writerow(row | {"segattn_us": ours[work.name]} | time_peers(worker, args.peers, work))
            sys.stdout.flush()


if __name__ == "__main__":
    main()
