"""A layer's KV cache. vLLM allocates it as [blocks, kv_heads, page, row], and a row is a key and then its value."""

from __future__ import annotations

from typing import Any, NamedTuple

import torch
from vllm import _custom_ops as ops
from vllm.platforms import current_platform
from vllm.v1.attention.ops import triton_reshape_and_cache_flash as triton_ops
from vllm.v1.kv_cache_interface import KVQuantMode

# vLLM's names and ours. Both mean e4m3fnuz by "fp8" on gfx942.
FP8_FORMATS = {"fp8": "fp8", "fp8_e4m3": "fp8", "fp8_e5m2": "fp8_e5m2", "fp8_per_token_head": "fp8"}

# At the end of a row that has scales of its own: two float32, and padding that keeps the next row aligned.
SCALE_BYTES = 16


class Cache(NamedTuple):
    keys: torch.Tensor  # [blocks, page, kv_heads, dim]
    values: torch.Tensor
    key_scales: torch.Tensor | None  # [blocks, page, kv_heads]
    value_scales: torch.Tensor | None


def cache_of(tensor: Any, dim: int) -> Cache:
    """Views cost more host time than a launch. They are kept on the tensor, so that vLLM can still free it."""
    cache: Cache | None = getattr(tensor, "segattn_cache", None)
    if cache is None:
        rows = tensor.detach().transpose(1, 2)
        scales = rows[..., 2 * dim :].view(torch.float32).unbind(-1)[:2] if rows.shape[-1] > 2 * dim else (None, None)
        cache = tensor.segattn_cache = Cache(rows[..., :dim], rows[..., dim : 2 * dim], *scales)
    return cache


def write(cache: Cache, kind: str, layer: Any, key: torch.Tensor, value: torch.Tensor, slots: torch.Tensor) -> None:
    keys, values, key_scales, value_scales = cache
    if key_scales is not None:
        fp8 = current_platform.fp8_dtype()
        triton_ops.triton_reshape_and_cache_flash_per_token_head_quant(
            key, value, keys.view(fp8), values.view(fp8), key_scales, value_scales, slots,
            KVQuantMode.FP8_PER_TOKEN_HEAD,
        )  # fmt: skip
    elif kind == "fp8_e5m2" and current_platform.is_rocm():
        # What vLLM's own kernels round to under this name depends on the GPU there, so they only copy the bytes.
        key = (key.float() / layer._k_scale).to(torch.float8_e5m2).view(torch.uint8)
        value = (value.float() / layer._v_scale).to(torch.float8_e5m2).view(torch.uint8)
        triton_ops.triton_reshape_and_cache_flash(
            key, value, keys, values, slots, "auto", layer._k_scale, layer._v_scale
        )
    else:
        ops.reshape_and_cache_flash(key, value, keys, values, slots, kind, layer._k_scale, layer._v_scale)
