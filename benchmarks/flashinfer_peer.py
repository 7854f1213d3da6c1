"""Times FlashInfer's paged attention for peers.py, which runs this in a process of its own.

Prints FlashInfer's version, then a JSON line as each timing starts and another when it has passed its check.
"""

from __future__ import annotations

import argparse
import json
import math
import warnings
from collections.abc import Callable
from functools import partial
from itertools import accumulate, product
from pathlib import Path

import flashinfer
import torch
from peers import Workload, copies_of, groups_of, normal, read_suite, time_launches

WORKSPACE_BYTES = 512 << 20
CACHE_TYPES = {"bf16": torch.bfloat16, "fp8_e4m3": torch.float8_e4m3fn}
TOLERANCE = 0.02  # of a row's norm; rounding to bf16 costs about a tenth of it
# fa2 is also the tensor-core decode, and "persistent" is BatchAttention. "split" is what servers do with a
# mixed batch: one call for the decodes and one for the rest.
WAYS = ("fa2", "fa3", "split", "persistent")

Cache = tuple[torch.Tensor, torch.Tensor]
Call = Callable[[Cache], object]


def int32(values: list[int]) -> torch.Tensor:
    return torch.tensor(values, dtype=torch.int32)


def applies(way: str, workload: Workload) -> bool:
    if way == "fa3":  # it reads an fp8 cache only with fp8 queries
        return bool(workload.get("k", "bf16") == "bf16")
    return way != "split" or len({query_len == 1 for query_len, _, _ in groups_of(workload)}) == 2


class Batch:
    """A workload's tensors, with the decodes first and the pages in random order."""

    def __init__(self, workload: Workload) -> None:
        (self.heads, self.kv_heads), self.dim = workload["heads"], workload["dim"]
        self.cache_type = CACHE_TYPES[workload.get("k", "bf16")]
        self.page = workload.get("page", 16)
        groups = sorted(groups_of(workload), key=lambda group: group[0] > 1)
        self.query_lens = [query_len for query_len, _, count in groups for _ in range(count)]
        self.seq_lens = [seq_len for _, seq_len, count in groups for _ in range(count)]
        self.first_row = [0, *accumulate(self.query_lens)]
        self.first_page = [0, *accumulate(math.ceil(seq_len / self.page) for seq_len in self.seq_lens)]
        self.pages = torch.randperm(self.first_page[-1], dtype=torch.int32).cuda()
        self.q = normal(self.first_row[-1], self.heads, self.dim)
        self.out = torch.zeros_like(self.q)
        shape = (len(self.pages), self.page, self.kv_heads, self.dim)
        self.caches = [
            (normal(*shape).to(self.cache_type), normal(*shape).to(self.cache_type)) for _ in range(copies_of(workload))
        ]

    def plan(self, backend: str, start: int, stop: int) -> Call:
        """Plans one call for the requests from start to stop."""
        rows, pages = self.first_row[start : stop + 1], self.first_page[start : stop + 1]
        tables = int32(rows) - rows[0], int32(pages) - pages[0], self.pages[pages[0] : pages[-1]]
        seq_lens = int32(self.seq_lens[start:stop])
        if backend == "persistent":
            wrapper = flashinfer.BatchAttention("NHD")
            lens, causal = seq_lens, True
        else:
            workspace = torch.zeros(WORKSPACE_BYTES, dtype=torch.uint8, device="cuda")
            wrapper = flashinfer.BatchPrefillWithPagedKVCacheWrapper(workspace, "NHD", backend=backend)
            lens = (seq_lens - 1) % self.page + 1
            # A single query sees every key, so FlashInfer's decode runs fa2 without a mask.
            causal = backend != "fa2" or max(self.query_lens[start:stop]) > 1
        wrapper.plan(
            *tables,
            lens,
            num_qo_heads=self.heads,
            num_kv_heads=self.kv_heads,
            head_dim_qk=self.dim,
            head_dim_vo=self.dim,
            page_size=self.page,
            causal=causal,
            q_data_type=self.q.dtype,
            kv_data_type=self.cache_type,
        )
        return partial(wrapper.run, self.q[rows[0] : rows[-1]], out=self.out[rows[0] : rows[-1]])

    def check(self, cache: Cache) -> None:
        """Compares the first and last row of the first, middle and last request with PyTorch's, in fp32."""
        for request in {0, len(self.seq_lens) // 2, len(self.seq_lens) - 1}:
            pages = self.pages[self.first_page[request] : self.first_page[request + 1]].long()
            k, v = (tensor.float()[pages].flatten(0, 1) for tensor in cache)
            last = self.first_row[request + 1] - 1
            for row in {self.first_row[request], last}:
                keys = self.seq_lens[request] - (last - row)
                q = self.q[row].float().view(self.kv_heads, -1, self.dim)
                weights = (torch.einsum("hgd,nhd->hgn", q, k[:keys]) / math.sqrt(self.dim)).softmax(-1)
                expected = torch.einsum("hgn,nhd->hgd", weights, v[:keys]).flatten(0, 1)
                error = float((self.out[row].float() - expected).norm() / expected.norm())
                if not error < TOLERANCE:
                    raise ValueError(f"row {row} differs from PyTorch's by {error:.1%}")


def attend(calls: list[Call], cache: Cache) -> None:
    for call in calls:
        call(cache)


def time_way(way: str, workload: Workload) -> float:
    batch = Batch(workload)
    requests, decodes = len(batch.query_lens), batch.query_lens.count(1)
    if way == "split":
        prefill = "fa3" if applies("fa3", workload) else "fa2"
        calls = [batch.plan("fa2", 0, decodes), batch.plan(prefill, decodes, requests)]
    else:
        calls = [batch.plan(way, 0, requests)]
    us = time_launches([partial(attend, calls, cache) for cache in batch.caches])
    batch.check(batch.caches[-1])  # what the timed graph wrote last
    return round(us, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--skip", type=int, default=0, help="leave out this many timings, to go on after a crash")
    args = parser.parse_args()

    print(json.dumps({"flashinfer": flashinfer.__version__}), flush=True)
    timings = [timing for timing in product(WAYS, read_suite(args.suite)) if applies(*timing)]
    for way, workload in timings[args.skip :]:
        line = {"name": workload["name"], "way": way, "us": None}
        print(json.dumps(line), flush=True)
        try:
            print(json.dumps(line | {"us": time_way(way, workload)}), flush=True)
        except Exception as error:
            warnings.warn(f"{workload['name']}: no time for FlashInfer's {way}: {error!r}", stacklevel=1)
            torch.cuda.synchronize()  # ends this process if the error has ruined its CUDA context


if __name__ == "__main__":
    main()
