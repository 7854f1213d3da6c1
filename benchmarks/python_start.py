#!/usr/bin/env python3
"""How long a layer of Llama-8B's shape takes to get ready from Python, from an empty cache and from a filled one."""

import os
import tempfile
import time
from pathlib import Path

import torch

import segattn

ENGINE = segattn.Limits(batch=256, tokens=8192, max_query_len=8192, max_seq_len=131_072)
STARTS = {
    "A first decode": (1, None),
    "A first prompt of 2k": (2048, None),
    "An engine's limits": (0, ENGINE),
}


def seconds_to_start(queries: int, limits: segattn.Limits | None, window: int) -> float:
    with torch.device("cuda"):
        query = torch.randn(queries, 32, 128, dtype=torch.bfloat16)
        keys, values = torch.randn(2, 128, 16, 8, 128, dtype=torch.bfloat16)
        table = torch.arange(128, dtype=torch.int32)[None]
        starts, lengths = torch.tensor([0, queries, 2048], dtype=torch.int32).split([2, 1])
    torch.cuda.synchronize()
    start = time.perf_counter()
    layout = {"block_table": table, "query_start_loc": starts, "seq_lens": lengths}
    segattn.attention(query, keys, values, **layout, causal=True, window=window, limits=limits)
    torch.cuda.synchronize()
    return time.perf_counter() - start


def main() -> None:
    print(f"{torch.cuda.get_device_name()}, {len(os.sched_getaffinity(0))} cores, PyTorch {torch.__version__}\n")
    print("| Start | Files cached | Empty cache, s | Filled cache, s |\n|---|--:|--:|--:|")
    # Each window makes another layer, and all are too long to matter.
    windows = iter(range(ENGINE.max_seq_len, 2 * ENGINE.max_seq_len))
    for name, (queries, limits) in STARTS.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SEGATTN_CACHE_DIR"] = folder
            cold, warm = (seconds_to_start(queries, limits, next(windows)) for _ in range(2))
            print(f"| {name} | {len(list(Path(folder).iterdir()))} | {cold:.2f} | {warm:.3f} |", flush=True)


if __name__ == "__main__":
    main()
