"""The functions of vLLM's module that take a batch's tensors."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from segattn import _native
from segattn._call import Call, launch
from segattn._torch import torch

# What a uint8 cache holds under each kv_cache_dtype.
_FORMATS = {"auto": None, "float16": None, "bfloat16": None, "fp8": "fp8", "fp8_e4m3": "fp8", "fp8_e5m2": "fp8_e5m2"}
_MOST_KEYS = 1 << 26


def segmented_attention(
    query: torch.Tensor,
    key: torch.Tensor | None,
    value: torch.Tensor | None,
    output: torch.Tensor,
    kv_cache_dtype: str,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    block_table: torch.Tensor,
    query_start_loc: torch.Tensor,
    seq_lens: torch.Tensor,
    max_seq_len: int,
    max_query_len: int,
    k_scale: torch.Tensor | None,
    v_scale: torch.Tensor | None,
    sm_scale: float,
    *,
    sliding_window: int = -1,
    output_scale: torch.Tensor | None = None,
    sinks: torch.Tensor | None = None,
    causal: bool | torch.Tensor = True,
    softcap: float = 0.0,
    mm_prefix_range: torch.Tensor | None = None,
    mm_prefix_clamp_sliding_window: bool = False,
    mm_prefix_max_span: int = 0,
    workspace: Sequence[torch.Tensor] | None = None,
    use_tuned_config: bool = True,
) -> None:
    """Write a ragged batch's attention into `output`, on PyTorch's current stream.

    The queries' own keys and values must be in the caches already, so `key` and `value` are not read. A query sees
    `sliding_window` keys before its own. `mm_prefix_max_span` is a hint that segattn does not need.
    """
    if kv_cache_dtype not in _FORMATS:
        names = ", ".join(_FORMATS)
        raise NotImplementedError(f"segattn: kv_cache_dtype is {kv_cache_dtype!r}, and must be one of {names}")
    causal_flags = None
    if not isinstance(causal, bool) and isinstance(causal, torch.Tensor):  # the first test is the quick one
        causal_flags = causal.bool()
        causal = True
    tensors = query, output, key_cache, value_cache, block_table, query_start_loc, seq_lens, k_scale, v_scale
    # fmt: off
    launch(_fields(
        *tensors, _FORMATS[kv_cache_dtype], max_query_len, max_seq_len, sm_scale, sliding_window, causal, sinks,
        mm_prefix_range, mm_prefix_clamp_sliding_window, use_tuned_config, None, _partial_of(workspace),
        causal_flags, softcap or 0.0, output_scale,
    ))
    # fmt: on


def run_segmented_attention(
    q: torch.Tensor,
    out: torch.Tensor,
    kc: torch.Tensor,
    vc: torch.Tensor,
    table: torch.Tensor,
    starts: torch.Tensor,
    lengths: torch.Tensor,
    max_query_len: int,
    max_seq_len: int,
    k_scale: torch.Tensor | None,
    v_scale: torch.Tensor | None,
    scale: float,
    *,
    sliding_window: int = -1,
    causal: bool = True,
    sinks: torch.Tensor | None = None,
    mm_prefix_range: torch.Tensor | None = None,
    mm_prefix_clamp_sliding_window: bool = False,
    mm_prefix_max_span: int = 0,
    config: Mapping[str, Any] | None = None,
    workspace: Sequence[torch.Tensor] | None = None,
) -> torch.Tensor:
    """Like `segmented_attention`, with a config of the caller's choice. Returns `out`.

    One from `get_segmented_config` is launched as it is. One in vLLM's terms names tiles of another kernel, and stands
    for segattn's own fit of that selector. None takes the tables.
    """
    # fmt: off
    launch(_fields(
        q, out, kc, vc, table, starts, lengths, k_scale, v_scale, "fp8", max_query_len, max_seq_len, scale,
        sliding_window, causal, sinks, mm_prefix_range, mm_prefix_clamp_sliding_window, *_read_config(config),
        _partial_of(workspace),
    ))
    # fmt: on
    return out


def compile_segmented_attention(
    q: torch.Tensor,
    out: torch.Tensor,
    kc: torch.Tensor,
    vc: torch.Tensor,
    table: torch.Tensor,
    starts: torch.Tensor,
    lengths: torch.Tensor,
    max_query_len: int,
    k_scale: torch.Tensor | None,
    v_scale: torch.Tensor | None,
    scale: float,
    config: Mapping[str, Any] | None,
    workspace: Sequence[torch.Tensor] | None,
    *,
    sliding_window: int = -1,
    causal: bool = True,
    sinks: torch.Tensor | None = None,
    mm_prefix_range: torch.Tensor | None = None,
    mm_prefix_clamp_sliding_window: bool = False,
) -> None:
    """Load this layer's kernels for every batch that fits these tensors, and for `config`. Launch nothing."""
    tensors = q, out, kc, vc, table, starts, lengths, k_scale, v_scale
    spans = mm_prefix_range, mm_prefix_clamp_sliding_window
    call = Call(*_fields(*tensors, "fp8", max_query_len, 0, scale, sliding_window, causal, sinks, *spans))
    _native.check(call)
    use_tables, config_json = _read_config(config)
    limits = len(lengths), len(q), min(max_query_len or len(q), len(q)), min(table.shape[1] * kc.shape[1], _MOST_KEYS)
    _native.prepare(call._replace(limits=[max(one, 1) for one in limits], use_tables=use_tables, config=config_json))


def can_use_segmented_attention(
    q: torch.Tensor,
    k: torch.Tensor | None,
    v: torch.Tensor | None,
    out: torch.Tensor,
    kc: torch.Tensor,
    vc: torch.Tensor,
    table: torch.Tensor,
    starts: torch.Tensor,
    lengths: torch.Tensor,
    k_scale: torch.Tensor | None,
    v_scale: torch.Tensor | None,
) -> bool:
    """Whether `run_segmented_attention` takes tensors of these sizes, types and strides. Its error says why not."""
    try:
        _native.check(Call(*_fields(q, out, kc, vc, table, starts, lengths, k_scale, v_scale, "fp8", 1, 1, 1.0)))
    except (TypeError, ValueError, NotImplementedError):
        return False
    return True


def _fields(
    query: torch.Tensor,
    output: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    table: torch.Tensor,
    starts: torch.Tensor,
    lengths: torch.Tensor,
    k_scale: torch.Tensor | None,
    v_scale: torch.Tensor | None,
    cache_format: str | None,
    max_query_len: int,
    max_seq_len: int,
    scale: float,
    window: int = -1,
    causal: bool = True,
    sinks: torch.Tensor | None = None,
    spans: torch.Tensor | None = None,
    spans_ahead: bool = False,
    use_tables: bool = True,
    config: str | None = None,
    workspace: torch.Tensor | None = None,
    causal_flags: torch.Tensor | None = None,
    softcap: float = 0.0,
    output_scale: torch.Tensor | None = None,
) -> tuple[Any, ...]:
    """Those of a Call."""
    # Anything else would mean another layout.
    if not isinstance(table, torch.Tensor) or values is None:
        raise TypeError("segattn: value_cache and block_table must be tensors")
    if table.ndim != 2:
        raise ValueError(f"segattn: block_table is {list(table.shape)}, and must be [requests, pages]")
    if getattr(keys, "itemsize", 1) > 1:  # the scales are not read, and need not be tensors
        k_scale = v_scale = None
    if spans is not None:
        spans = spans.contiguous()
    # fmt: off
    return (
        query, keys, values, output, None, False, cache_format, None, None, k_scale, v_scale,
        table, starts, None, lengths, max_query_len, max_seq_len,
        scale, causal, causal_flags, window, -1, 0, softcap, sinks, None, False,
        None, False, spans, spans_ahead, None, output_scale, False, False,
        None, use_tables, config, workspace,
    )
    # fmt: on


def _partial_of(workspace: Sequence[torch.Tensor] | None) -> torch.Tensor | None:
    if workspace is None:
        return None
    if len(workspace) != 2:
        raise ValueError("segattn: workspace must be the pair (partial, lse)")
    return workspace[0]


def _read_config(config: Mapping[str, Any] | None) -> tuple[bool, str | None]:
    """A Call's `use_tables` and `config`."""
    if not config:
        return True, None
    if "bm" in config:
        return False, None
    return True, json.dumps(dict(config.get("config", config)))
