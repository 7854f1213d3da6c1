"""Workspaces for engines that like to hold their own."""

from __future__ import annotations

import threading
from collections.abc import Sequence

from segattn._torch import torch

# Kept until the process ends, since a graph may hold their addresses.
_kept: dict[tuple[int, torch.device, object, tuple[int, ...]], tuple[torch.Tensor, ...]] = {}


def get_segmented_attention_workspace(
    device: torch.device | str | int, sizes: Sequence[int]
) -> tuple[torch.Tensor, ...]:
    """A float32 tensor of each size. A thread gets the same ones again on the same stream, unless that is captured."""
    gpu = torch.device(device)
    if gpu.type == "cuda":
        with torch.cuda.device(gpu):
            gpu = torch.device("cuda", torch.cuda.current_device())
            # Graphs from one stream may be replayed on several, so each takes memory from its own pool.
            if torch.cuda.is_current_stream_capturing():
                return _allocate(gpu, sizes)
    key = (threading.get_ident(), gpu, torch.get_device_module(gpu).current_stream(gpu), tuple(sizes))
    if key not in _kept:
        _kept[key] = _allocate(gpu, sizes)
    return _kept[key]


def _allocate(gpu: torch.device, sizes: Sequence[int]) -> tuple[torch.Tensor, ...]:
    return tuple(torch.empty(size, device=gpu, dtype=torch.float32) for size in sizes)
