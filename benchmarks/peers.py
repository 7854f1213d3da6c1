#!/usr/bin/env python3
"""Times segattn, cuDNN, FlashAttention-2 and FlashInfer on one suite in one run, and measures the GPU's two limits.

Needs PyTorch with CUDA; FlashInfer is optional. Prints one JSON object, which report.py turns into a table and a chart.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import math
import statistics
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention

PEERS = {"cudnn_us": SDPBackend.CUDNN_ATTENTION, "flash2_us": SDPBackend.FLASH_ATTENTION}
DEFAULTS = {"heads": [4, 2], "dim": 64}  # those of `segattn-tune bench`
PEERS_NEED = {"dtype": "bf16", "causal": True, "window": -1}
ROTATION_BYTES = 256 << 20
# These three are those of `segattn-tune bench`, so that the card is as warm for one as for the other.
REPLAY_BUDGET_US = 20_000
MIN_REPLAYS, MAX_REPLAYS = 5, 25
REST_SECONDS = 0.1

Workload = dict[str, Any]


def time_launches(launches: Sequence[Callable[[], object]]) -> float:
    """Microseconds for one launch: the median replay of a graph of them all, over their number."""
    launches[0]()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for launch in launches:
            launch()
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
    return statistics.median(samples) / len(launches)


def normal(*shape: int) -> torch.Tensor:
    return torch.randn(shape, dtype=torch.bfloat16, device="cuda")


def measure_limits() -> dict[str, float]:
    data = normal(1 << 31).view(torch.float32)
    side = 8192
    left, right = normal(side, side), normal(side, side)
    return {
        "read_gb_per_s": data.nbytes / time_launches([data.sum]) / 1e3,
        "matrix_tflops": 2 * side**3 / time_launches([lambda: left @ right.T]) / 1e6,
    }


def read_suite(suite: Path) -> list[Workload]:
    data = suite.read_bytes()
    lines = [line.strip() for line in data.decode(json.detect_encoding(data)).splitlines()]
    # Decoding only the line's first value leaves out a comment behind it.
    workloads = [DEFAULTS | json.JSONDecoder().raw_decode(line)[0] for line in lines if line.startswith("{")]
    for workload in workloads:
        for key, only in PEERS_NEED.items():
            if workload.get(key, only) != only:
                sys.exit(f"{suite}: {workload['name']}: the peers are timed only with {key} = {json.dumps(only)}")
    return workloads


def groups_of(workload: Workload) -> list[tuple[int, int, int]]:
    return [(request[0], request[1], (*request, 1)[2]) for request in workload["requests"]]


def least_work(workload: Workload) -> tuple[int, int]:
    """The bytes of K and V, and the FLOP under a causal mask."""
    (heads, kv_heads), dim = workload["heads"], workload["dim"]
    element_bytes = 1 if workload.get("k", "").startswith("fp8") else 2
    groups = groups_of(workload)
    keys = sum(count * seq_len for _, seq_len, count in groups)
    pairs = sum(count * (queries * seq_len - queries * (queries - 1) // 2) for queries, seq_len, count in groups)
    return 2 * keys * kv_heads * dim * element_bytes, 4 * pairs * heads * dim


def copies_of(workload: Workload) -> int:
    return min(max(math.ceil(ROTATION_BYTES / least_work(workload)[0]), 2), 32)


def attend(groups: list[tuple[torch.Tensor, torch.Tensor, torch.Tensor]]) -> None:
    # SDPA aligns its causal mask to the first key, so shorter queries run without one.
    for q, k, v in groups:
        scaled_dot_product_attention(q, k, v, is_causal=q.shape[2] == k.shape[2], enable_gqa=True)


def time_peers(workload: Workload) -> dict[str, float | None]:
    """These peers are not paged, have no fp8 cache, and take one launch for each group of equal requests."""
    times: dict[str, float | None] = dict.fromkeys(PEERS)
    if workload.get("k", "bf16") != "bf16":
        return times
    (heads, kv_heads), dim = workload["heads"], workload["dim"]
    queries = [normal(count, heads, query_len, dim) for query_len, _, count in groups_of(workload)]
    launches = []
    for _ in range(copies_of(workload)):
        shapes = [(count, kv_heads, seq_len, dim) for _, seq_len, count in groups_of(workload)]
        tensors = [(q, normal(*shape), normal(*shape)) for q, shape in zip(queries, shapes, strict=True)]
        launches.append(partial(attend, tensors))
    for column, backend in PEERS.items():
        try:
            with sdpa_kernel(backend):
                times[column] = round(time_launches(launches), 2)
        except RuntimeError as error:
            warnings.warn(f"{workload['name']}: no {column}: {error}", stacklevel=1)
    return times


def time_flashinfer(suite: Path, seconds: float) -> tuple[str | None, dict[str, dict[str, float | None]]]:
    """Its version, and its times by workload and way. Another process takes them, so a crash or hang spares ours."""
    version = None
    times: dict[str, dict[str, float | None]] = {}
    if importlib.util.find_spec("flashinfer") is None:
        warnings.warn("no flashinfer_us: FlashInfer is not installed", stacklevel=1)
        return version, times
    deadline = time.monotonic() + seconds
    while True:
        started = sum(map(len, times.values()))
        command = [sys.executable, str(Path(__file__).with_name("flashinfer_peer.py")), str(suite), f"--skip={started}"]
        try:
            done = subprocess.run(command, stdout=subprocess.PIPE, timeout=deadline - time.monotonic())
            output, status = done.stdout, done.returncode
        except subprocess.TimeoutExpired as expired:
            output, status = expired.stdout or b"", None
        for text in output.splitlines():
            with suppress(ValueError, KeyError, TypeError):  # FlashInfer may print too
                line = json.loads(text)
                if "flashinfer" in line:
                    version = line["flashinfer"]
                else:
                    times.setdefault(line["name"], {})[line["way"]] = line["us"]
        if status != 0:
            reason = f"took more than {seconds:g} s" if status is None else f"ended with status {status}"
            warnings.warn(f"FlashInfer's times are incomplete: its process {reason}", stacklevel=1)
        if status in (0, None) or sum(map(len, times.values())) == started:
            return version, times


def time_segattn(tuner: Path, suite: Path) -> dict[str, dict[str, Any]]:
    done = subprocess.run([tuner, "bench", suite, "--json"], stdout=subprocess.PIPE, text=True, check=True)
    return {line["name"]: line for line in map(json.loads, done.stdout.splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="causal bf16 workloads, as for `segattn-tune bench`")
    parser.add_argument("--tuner", type=Path, default=Path("build/segattn-tune"))
    parser.add_argument(
        "--flashinfer-seconds", type=float, default=3600, help="its time limit, which includes compiling its kernels"
    )
    args = parser.parse_args()

    # segattn reads the suite first, and says what is wrong with a bad one.
    ours = time_segattn(args.tuner.resolve(), args.suite)
    limits = measure_limits()
    rows = []
    for workload in read_suite(args.suite):
        kv_bytes, flop = least_work(workload)
        limit_us = max(kv_bytes / limits["read_gb_per_s"] / 1e3, flop / limits["matrix_tflops"] / 1e6)
        own = ours[workload["name"]]
        row = {"name": workload["name"], "kv_bytes": kv_bytes, "flop": flop, "limit_us": round(limit_us, 2)}
        rows.append(row | {"segattn_us": own["us"], "source": own["source"]} | time_peers(workload))
    versions = {"torch": torch.__version__, "cudnn": torch.backends.cudnn.version()}
    rounded = {name: round(value) for name, value in limits.items()}
    device = torch.cuda.get_device_name()
    torch.cuda.empty_cache()
    versions["flashinfer"], flashinfer_times = time_flashinfer(args.suite, args.flashinfer_seconds)
    for row in rows:
        ways = flashinfer_times.get(row["name"], {})
        row |= {"flashinfer_us": min(filter(None, ways.values()), default=None), "flashinfer_ways": ways}
    print(json.dumps({"version": 1, "device": device, **versions, **rounded, "workloads": rows}))


if __name__ == "__main__":
    main()
