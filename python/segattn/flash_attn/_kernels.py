"""FlashAttention's conventions, turned into segattn's."""

from __future__ import annotations

from segattn._attention import attention
from segattn._foreign import Routing, are_plain, are_within_limits, fit_for_kernels, needs_training
from segattn._torch import torch
from segattn.flash_attn._in_pytorch import attend_in_pytorch
from segattn.flash_attn._problem import Layout, Options, new_lse


def attend(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, options: Options, layout: Layout
) -> tuple[torch.Tensor, torch.Tensor | None]:
    """The output, and the log-sum-exp if it is wanted."""
    if q.ndim != (4 if layout.query_start_loc is None else 3):
        axes = "[batch, seqlen, heads, dim]" if layout.query_start_loc is None else "[tokens, heads, dim]"
        raise ValueError(f"segattn: q is {list(q.shape)}, and must be {axes}")
    slopes = options.slopes
    if slopes is not None and slopes.shape not in ((q.shape[-2],), (layout.requests(q), q.shape[-2])):
        raise ValueError(f"segattn: alibi_slopes is {list(slopes.shape)}, and must be [heads] or [batch, heads]")
    try:
        out, lse = _in_segattn(q, k, v, options, layout)
    except NotImplementedError:
        if not Routing.is_on:
            raise
        out, lse = attend_in_pytorch(q, k, v, options, layout)
    # FlashAttention gives plus infinity to a query that sees no key.
    return out, None if lse is None else lse.masked_fill(lse == -torch.inf, torch.inf)


def _in_segattn(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, options: Options, layout: Layout
) -> tuple[torch.Tensor, torch.Tensor | None]:
    *leading, heads, dim = q.shape
    value_dim = v.shape[-1]
    tokens = leading[0] * leading[1] if len(leading) == 2 else leading[0]
    if (
        needs_training(options.dropout, q, k, v)
        or not are_plain(q, k, v)
        or not are_within_limits(tokens, heads, dim, value_dim)
    ):
        raise NotImplementedError(
            f"segattn: q, k and v are {q.dtype}, {k.dtype} and {v.dtype}, and q is {list(q.shape)} on {q.device}; they "
            "must all be float16 or all bfloat16 on a GPU, with at most 2**20 queries and heads of at most 512"
        )
    if k.shape[-1] != dim:
        raise ValueError(f"segattn: q has heads of {dim}, and k of {k.shape[-1]}")
    q, k, v, scale = fit_for_kernels(q, k, v, dim, value_dim, options.scale)
    lse = new_lse(q) if options.wants_lse else None
    slopes = options.slopes
    if slopes is None or slopes.ndim == 1 or slopes.stride(0) == 0:
        slopes = slopes[0] if slopes is not None and slopes.ndim == 2 else slopes
        out = _launch(q, k, v, None, lse, slopes, scale, options, layout)
    else:  # the kernels have one slope for each head, so each request is launched alone
        out = q.new_empty((*q.shape[:-1], v.shape[-1]))
        for index in range(layout.requests(q)):
            own = slice(index, index + 1)
            rows = own if layout.query_start_loc is None else slice(None)
            keys = own if layout.key_start_loc is None and layout.block_table is None else slice(None)
            results = out[rows], None if lse is None else lse[rows]
            _launch(q[rows], k[keys], v[keys], *results, slopes[index], scale, options, layout.of_request(index))
    return out if out.shape[-1] == value_dim else out[..., :value_dim].contiguous(), lse


def _launch(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor | None,
    lse: torch.Tensor | None,
    slopes: torch.Tensor | None,
    scale: float | None,
    options: Options,
    layout: Layout,
) -> torch.Tensor:
    return attention(
        q,
        k,
        v,
        block_table=layout.block_table,
        query_start_loc=layout.query_start_loc,
        key_start_loc=layout.key_start_loc,
        seq_lens=layout.seq_lens,
        max_query_len=layout.max_query_len,
        max_seq_len=layout.max_seq_len,
        scale=scale,
        causal=bool(options.causal),
        window=options.window[0],
        window_right=-1 if options.causal else options.window[1],
        softcap=max(options.softcap, 0.0),
        alibi_slopes=slopes,
        out=out,
        lse=None if lse is None else lse.transpose(-1, -2),
    )
