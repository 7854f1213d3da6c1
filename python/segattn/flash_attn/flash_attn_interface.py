"""FlashAttention's signatures. `deterministic` concerns only its backward pass, and `num_splits` only its kernels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from segattn._torch import torch
from segattn.flash_attn._cache import append, layout_of, rotate
from segattn.flash_attn._kernels import attend
from segattn.flash_attn._problem import Layout, Options


def flash_attn_func(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: torch.Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """Attention over [batch, seqlen, heads, dim]. The last query stands at the last key.

    With `return_attn_probs` it returns the output, the log-sum-exp [batch, heads, seqlen] and an empty tensor.
    """
    options = Options(dropout_p, softmax_scale, causal, window_size, softcap, alibi_slopes, return_attn_probs)
    return _result(*attend(q, k, v, options, Layout()))


def flash_attn_kvpacked_func(
    q: torch.Tensor,
    kv: torch.Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: torch.Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_func` for a `kv` of [batch, seqlen, 2, kv_heads, dim]."""
    options = Options(dropout_p, softmax_scale, causal, window_size, softcap, alibi_slopes, return_attn_probs)
    return _result(*attend(q, kv[:, :, 0], kv[:, :, 1], options, Layout()))


def flash_attn_qkvpacked_func(
    qkv: torch.Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: torch.Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_func` for a `qkv` of [batch, seqlen, 3, heads, dim]."""
    options = Options(dropout_p, softmax_scale, causal, window_size, softcap, alibi_slopes, return_attn_probs)
    return _result(*attend(qkv[:, :, 0], qkv[:, :, 1], qkv[:, :, 2], options, Layout()))


def flash_attn_varlen_func(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    cu_seqlens_k: torch.Tensor,
    max_seqlen_q: int,
    max_seqlen_k: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: torch.Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
    block_table: torch.Tensor | None = None,
) -> Any:
    """Attention over packed [tokens, heads, dim], or over paged keys. The log-sum-exp is [heads, tokens]."""
    options = Options(dropout_p, softmax_scale, causal, window_size, softcap, alibi_slopes, return_attn_probs)
    layout = Layout(cu_seqlens_q, cu_seqlens_k, max_seqlen_q, max_seqlen_k)
    if block_table is not None:
        layout = layout._replace(key_start_loc=None, seq_lens=cu_seqlens_k.diff(), block_table=block_table)
    return _result(*attend(q, k, v, options, layout))


def flash_attn_varlen_kvpacked_func(
    q: torch.Tensor,
    kv: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    cu_seqlens_k: torch.Tensor,
    max_seqlen_q: int,
    max_seqlen_k: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: torch.Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_varlen_func` for a `kv` of [tokens, 2, kv_heads, dim]."""
    options = Options(dropout_p, softmax_scale, causal, window_size, softcap, alibi_slopes, return_attn_probs)
    layout = Layout(cu_seqlens_q, cu_seqlens_k, max_seqlen_q, max_seqlen_k)
    return _result(*attend(q, kv[:, 0], kv[:, 1], options, layout))


def flash_attn_varlen_qkvpacked_func(
    qkv: torch.Tensor,
    cu_seqlens: torch.Tensor,
    max_seqlen: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: torch.Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_varlen_func` for a `qkv` of [tokens, 3, heads, dim]."""
    options = Options(dropout_p, softmax_scale, causal, window_size, softcap, alibi_slopes, return_attn_probs)
    layout = Layout(cu_seqlens, cu_seqlens, max_seqlen, max_seqlen)
    return _result(*attend(qkv[:, 0], qkv[:, 1], qkv[:, 2], options, layout))


def flash_attn_with_kvcache(
    q: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    k: torch.Tensor | None = None,
    v: torch.Tensor | None = None,
    rotary_cos: torch.Tensor | None = None,
    rotary_sin: torch.Tensor | None = None,
    cache_seqlens: int | torch.Tensor | None = None,
    cache_batch_idx: torch.Tensor | None = None,
    cache_leftpad: torch.Tensor | None = None,
    block_table: torch.Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Sequence[int] = (-1, -1),
    softcap: float = 0.0,
    rotary_interleaved: bool = True,
    alibi_slopes: torch.Tensor | None = None,
    num_splits: int = 0,
    return_softmax_lse: bool = False,
) -> Any:
    """Write `k` and `v` into the caches at `cache_seqlens`, and attend to all that those then hold.

    With `return_softmax_lse` it returns the output and the log-sum-exp [batch, heads, seqlen]. As in FlashAttention,
    the result has no gradient.
    """
    if block_table is not None and (cache_batch_idx is not None or cache_leftpad is not None):
        raise ValueError("segattn: a paged cache takes neither cache_batch_idx nor cache_leftpad")
    if (k is None) != (v is None) or (k is not None and cache_seqlens is None):
        raise ValueError("segattn: k needs v and cache_seqlens, and v needs k")
    if (rotary_cos is None) != (rotary_sin is None) or (rotary_cos is not None and k is None):
        raise ValueError("segattn: rotary_cos needs rotary_sin and k, and rotary_sin needs rotary_cos")
    batch, queries = q.shape[:2]
    most = k_cache.shape[1] * (1 if block_table is None else block_table.shape[1])
    if not isinstance(cache_seqlens, torch.Tensor):
        held = most if cache_seqlens is None else cache_seqlens
        most = held + (0 if k is None else k.shape[1])
        cache_seqlens = torch.full((batch,), held, dtype=torch.int32, device=q.device)
    options = Options(0.0, softmax_scale, causal, window_size, softcap, alibi_slopes, return_softmax_lse)
    with torch.no_grad():
        if k is not None and v is not None:
            positions = cache_seqlens[:, None] + torch.arange(max(k.shape[1], queries), device=q.device)
            if rotary_cos is not None and rotary_sin is not None:
                advances = causal or max(window_size) >= 0
                q = rotate(q, positions[:, : queries if advances else 1], rotary_cos, rotary_sin, rotary_interleaved)
                k = rotate(k, positions[:, : k.shape[1]], rotary_cos, rotary_sin, rotary_interleaved)
            append(k_cache, v_cache, k, v, positions[:, : k.shape[1]], cache_batch_idx, block_table)
            cache_seqlens = cache_seqlens + k.shape[1]
        q, k, v, layout = layout_of(q, k_cache, v_cache, cache_seqlens, cache_batch_idx, cache_leftpad, block_table)
        out, lse = attend(q, k, v, options, layout._replace(max_seq_len=most))
    if block_table is not None:
        out = out.unflatten(0, (batch, queries))
        lse = None if lse is None else lse.unflatten(1, (batch, queries)).transpose(0, 1).contiguous()
    return out if lse is None else (out, lse)


def _result(out: torch.Tensor, lse: torch.Tensor | None) -> Any:
    # FlashAttention fills the third only under dropout.
    return out if lse is None else (out, lse, out.new_empty(0))
