"""Which row of a table serves a batch."""

from __future__ import annotations

import json
from typing import Any

from segattn import _native
from segattn._torch import torch

_FORMATS = {
    "torch.float16": "fp16",
    "torch.bfloat16": "bf16",
    "torch.float32": "fp32",
    "torch.float8_e4m3fn": "fp8_e4m3",
    "torch.float8_e4m3fnuz": "fp8_e4m3fnuz",
    "torch.float8_e5m2": "fp8_e5m2",
    "torch.uint8": "fp8_e4m3",
}
_SPANS = {"none": "none", "unclamped": "whole", "clamped": "ahead"}
_DLPACK_CUDA = 2
_DLPACK_ROCM = 10


def get_segmented_config(
    device: torch.device | str,
    dtype: torch.dtype,
    kv_dtype: torch.dtype,
    heads: int,
    kv_heads: int,
    dim: int,
    page: int,
    scale: float,
    batch: int,
    query_len: int,
    seq_len: int,
    sliding_window: int = -1,
    causal: bool = True,
    has_sinks: bool = False,
    *,
    softcap: float = 0.0,
    num_query_tokens: int | None = None,
    mm_prefix_mode: str = "none",
    mm_prefix_max_span: int = 0,
    mm_prefix_max_ranges: int = 0,
) -> dict[str, Any] | None:
    """The `source`, `table`, `line` and `config` of the row that serves this shape. None if the heuristic does.

    It loads that shape's kernels. For a mixed batch, give `num_query_tokens`. `scale`, `has_sinks` and the two
    `mm_prefix_max_*` change no choice.
    """
    if mm_prefix_mode not in _SPANS:
        raise ValueError(f"segattn: mm_prefix_mode is {mm_prefix_mode!r}, and must be one of {', '.join(_SPANS)}")
    gpu = torch.device(device)
    if gpu.type != "cuda":
        raise ValueError(f"segattn: device is {gpu}, and must be a GPU")
    index = torch.cuda.current_device() if gpu.index is None else gpu.index
    description = {
        "query_heads": heads,
        "kv_heads": kv_heads,
        "dim": dim,
        "dtype": _format_of(dtype),
        "cache": _format_of(kv_dtype),
        "page": page,
        "causal": causal,
        "window": max(sliding_window, -1),
        "softcap": softcap,
        "spans": _SPANS[mm_prefix_mode],
    }
    vendor = _DLPACK_ROCM if torch.version.hip else _DLPACK_CUDA
    layer = _native.Layer((vendor, index), json.dumps(description), kv_dtype == torch.uint8)
    return layer.choose(batch, num_query_tokens, query_len, seq_len)


def _format_of(dtype: torch.dtype) -> str:
    if str(dtype) not in _FORMATS:
        raise NotImplementedError(f"segattn: {dtype} is none of {', '.join(_FORMATS)}")
    return _FORMATS[str(dtype)]
