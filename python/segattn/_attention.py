"""All of the runtime, as one function of tensors."""

from __future__ import annotations

from typing import NamedTuple

from segattn._call import launch, launch_merge
from segattn._torch import refuse_gradients, torch


class Limits(NamedTuple):
    """The largest batch that an engine will send."""

    batch: int
    tokens: int
    max_query_len: int
    max_seq_len: int


def attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor | None,
    *,
    heads_first: bool = False,
    block_table: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
    key_start_loc: torch.Tensor | None = None,
    seq_lens: torch.Tensor | None = None,
    max_query_len: int | None = None,
    max_seq_len: int | None = None,
    scale: float | None = None,
    causal: bool | torch.Tensor = False,
    window: int = -1,
    window_right: int = -1,
    chunk: int = 0,
    softcap: float = 0.0,
    sinks: torch.Tensor | None = None,
    alibi_slopes: torch.Tensor | None = None,
    alibi_scales_mask: bool = False,
    mask: torch.Tensor | None = None,
    tree_mask: bool = False,
    spans: torch.Tensor | None = None,
    spans_ahead: bool = False,
    key_indices: torch.Tensor | None = None,
    key_format: str | None = None,
    value_format: str | None = None,
    value_dim: int | None = None,
    q_scale: torch.Tensor | None = None,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
    out: torch.Tensor | None = None,
    output_scale: torch.Tensor | None = None,
    lse: torch.Tensor | None = None,
    invariant: bool = False,
    shared_prefixes: bool = False,
    limits: Limits | None = None,
    workspace: torch.Tensor | None = None,
) -> torch.Tensor:
    """Attention on PyTorch's current stream. Returns `out`, which has the axes of `query`.

    A request's queries are its last positions: with n queries and s keys, query i stands at s - n + i. One that sees
    no key gets zeros. A kernel is compiled when it is first needed. There is no backward pass.

    Args:
        query: Dense, [batch, queries, heads, dim], or packed, [tokens, heads, dim].
        key: Dense, [batch, keys, kv_heads, dim]; packed, [tokens, kv_heads, dim]; or paged,
            [blocks, page, kv_heads, dim], for packed queries. Unpaged tensors are copied only if their rows are not
            contiguous and aligned to 16 bytes.
        value: Like `key`. None if a value is the first `value_dim` elements of its key, as in MLA.
        heads_first: In all tensors of four axes but `mask`, and in their `lse` and scales, the heads are axis 1.
        block_table: int32 [batch, pages] makes `key` paged. int32 [batch] picks each request's row of a dense `key`.
        query_start_loc: int32 [batch + 1], for packed queries.
        key_start_loc: int32 [batch + 1], for packed keys.
        seq_lens: int32 [batch], each request's keys. Paged keys need it, and others are all used without it.
        max_query_len: A bound for packed queries; a longer request gets NaN. Give it, since it chooses the kernel.
        max_seq_len: The same for keys. Without `seq_lens`, dense keys end here. For paged keys without a mask it only
            chooses the kernel.
        scale: Positive; by default dim ** -0.5.
        causal: A bool, or a flag for each request.
        window: The keys that a query sees before its own, which is a model's sliding_window less one; -1 for all.
        window_right: The keys that it sees after its own, unless it is causal; -1 for all.
        chunk: If positive, a query sees only its own chunk of this many positions.
        softcap: If positive, a logit becomes softcap * tanh(logit / softcap).
        sinks: [heads], one more logit that has no value.
        alibi_slopes: float32 [heads]. A logit loses its slope times the distance between query and key.
        alibi_scales_mask: The slopes multiply the additive mask instead, as in ggml.
        mask: [batch, heads, queries, keys], whose first three axes may be 1. For packed queries also [tokens, keys] or
            [tokens, heads, keys]. float16 is added to the logits. int32 has the bits from `pack_mask`. bool, with True
            for visible, is packed on each call.
        tree_mask: The bits cover only the queries' own keys, and all earlier keys are visible.
        spans: int32 [batch, count, 2], first and last positions. Within a span, queries see each other both ways.
        spans_ahead: A span shows only later keys, so that the window or chunk still hides earlier ones.
        key_indices: int32 [tokens, k] or [batch, queries, k]: the only positions that a query may see, -1 for none.
        key_format: What a uint8 `key` holds: "fp8", which is the GPU's own kind of e4m3, "fp8_e4m3", "fp8_e4m3fnuz",
            "fp8_e5m2", or ggml's "q4_0", "q4_1", "q5_0", "q5_1", "q8_0" or "iq4_nl", whose last axis counts bytes.
        value_format: The same for `value`, where it differs.
        value_dim: The size of a value's head, where `value` is None or in ggml's blocks; by default the query's.
        q_scale: float32, one value or [kv_heads]. fp8 queries need it, and others take none.
        k_scale: The same for keys. It may also have all axes of `key` but the last, for a scale for each token.
        v_scale: The same for values.
        out: float16, bfloat16, float32 or float8_e4m3fn. By default it is like `query`, or bfloat16 if that is fp8.
        output_scale: One float32 that the result is divided by.
        lse: float32, with all axes of `query` but the last, at any strides. It receives the log-sum-exp.
        invariant: A query's bits depend on neither the other requests nor how its prompt was chunked.
        shared_prefixes: Requests may begin with the same blocks, which are then read once for all.
        limits: First load, once, every kernel that this layer needs within them. An empty batch does only that.
        workspace: Scratch memory for this stream. If it is too small, PyTorch's allocator is used.
    """
    if query.requires_grad or key.requires_grad or (value is not None and value.requires_grad):
        refuse_gradients()
    if out is None:
        out = _output_for(query, value, value_format or key_format, value_dim)
    causal_flags = None
    if not isinstance(causal, bool) and isinstance(causal, torch.Tensor):  # the first test is the quick one
        causal_flags = causal.bool()
        causal = True
    # fmt: off
    launch((
        query, key, value, out, lse, heads_first, key_format, value_format, q_scale, k_scale, v_scale,
        block_table, query_start_loc, key_start_loc, seq_lens, max_query_len, max_seq_len,
        scale, causal, causal_flags, window, window_right, chunk, softcap, sinks, alibi_slopes, alibi_scales_mask,
        mask, tree_mask, spans, spans_ahead, key_indices, output_scale, invariant, shared_prefixes,
        limits, True, None, workspace,
    ))
    # fmt: on
    return out


def merge(
    first: torch.Tensor,
    first_lse: torch.Tensor,
    second: torch.Tensor,
    second_lse: torch.Tensor,
    *,
    out: torch.Tensor | None = None,
    lse: torch.Tensor | None = None,
) -> torch.Tensor:
    """The same queries' attention over two sets of keys, from their attention over each. Returns `out`.

    Results are [tokens, heads, dim], and log-sum-exps float32 [tokens, heads] at any strides. `out` and `lse` may be
    those of either part. Only one part may have had sinks.
    """
    if first.requires_grad or second.requires_grad:
        refuse_gradients()
    if out is None:
        out = torch.empty_like(first)
    launch_merge(first, first_lse, second, second_lse, out, lse)
    return out


def _output_for(
    query: torch.Tensor, value: torch.Tensor | None, value_format: str | None, value_dim: int | None
) -> torch.Tensor:
    dim = query.shape[-1]
    if value_dim is None:
        counts_values = value is not None and (value_format is None or value_format.startswith("fp8"))
        value_dim = value.shape[-1] if value is not None and counts_values else dim
    if query.itemsize == 1:
        return query.new_empty((*query.shape[:-1], value_dim), dtype=torch.bfloat16)
    return torch.empty_like(query) if value_dim == dim else query.new_empty((*query.shape[:-1], value_dim))
