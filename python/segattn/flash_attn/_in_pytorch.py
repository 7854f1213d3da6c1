"""FlashAttention's results from PyTorch's own operators, for routed calls that the kernels do not take."""

from __future__ import annotations

from segattn._torch import torch
from segattn.flash_attn._problem import Layout, Options, new_lse


def attend_in_pytorch(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, options: Options, layout: Layout
) -> tuple[torch.Tensor, torch.Tensor | None]:
    if all(one is None for one in layout):
        return _dense(q, k, v, options)
    out = q.new_zeros((*q.shape[:-1], v.shape[-1]))
    lse = new_lse(q) if options.wants_lse else None
    for index in range(layout.requests(q)):
        own = layout.of_request(index)
        rows = index if own.query_start_loc is None else slice(*own.query_start_loc.tolist())
        slopes = options.slopes
        if slopes is not None and slopes.ndim == 2:
            slopes = slopes[index]
        tensors = q[rows][None], _keys_of(k, index, own)[None], _keys_of(v, index, own)[None]
        its_out, its_lse = _dense(*tensors, options._replace(slopes=slopes))
        out[rows] = its_out[0]
        if lse is not None and its_lse is not None:
            lse.transpose(-1, -2)[rows] = its_lse[0].T
    return out, lse


def _keys_of(cache: torch.Tensor, index: int, own: Layout) -> torch.Tensor:
    count = None if own.seq_lens is None else int(own.seq_lens)
    if own.key_start_loc is not None:
        first, end = own.key_start_loc.tolist()
        return cache[first : end if count is None else first + count]
    if own.block_table is None:
        return cache[index, :count]
    blocks = own.block_table.flatten()[: None if count is None else -(-count // cache.shape[1])]
    return cache[blocks].flatten(0, 1)[:count]


def _dense(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, options: Options
) -> tuple[torch.Tensor, torch.Tensor | None]:
    q, k, v = (one.transpose(1, 2) for one in (q, k, v))
    k, v = (one.repeat_interleave(q.shape[1] // one.shape[1], 1) for one in (k, v))
    scale = q.shape[-1] ** -0.5 if options.scale is None else options.scale
    left, right = options.window[0], 0 if options.causal else options.window[1]
    plain = left < 0 and options.slopes is None and (right < 0 or (right == 0 and q.shape[2] == k.shape[2]))
    if options.softcap <= 0 and not options.wants_lse and options.slopes is None:
        mask = None if plain else _bias(q, k, left, right, None) == 0
        causal = plain and right == 0
        kinds = torch.nn.attention.SDPBackend
        # With cuDNN as the default, PyTorch 2.11 gave a wrong gradient here.
        with torch.nn.attention.sdpa_kernel([kinds.FLASH_ATTENTION, kinds.EFFICIENT_ATTENTION, kinds.MATH]):
            out = torch._C._nn.scaled_dot_product_attention(q, k, v, mask, options.dropout, causal, scale=scale)
        return out.transpose(1, 2).contiguous(), None
    logits = q.float() @ k.float().mT * scale
    if options.softcap > 0:
        logits = options.softcap * torch.tanh(logits / options.softcap)
    bias = _bias(q, k, left, right, options.slopes)
    blind = (bias == -torch.inf).all(-1, keepdim=True)  # such a row would give NaN, and so would its gradient
    logits = logits + bias.masked_fill(blind, 0)
    weights = torch.nn.functional.dropout(logits.softmax(-1).masked_fill(blind, 0), options.dropout)
    lse = logits.logsumexp(-1).masked_fill(blind[..., 0], -torch.inf) if options.wants_lse else None
    return (weights @ v.float()).to(q.dtype).transpose(1, 2).contiguous(), lse


def _bias(q: torch.Tensor, k: torch.Tensor, left: int, right: int, slopes: torch.Tensor | None) -> torch.Tensor:
    queries, keys = q.shape[2], k.shape[2]
    ahead = torch.arange(keys, device=q.device) - torch.arange(keys - queries, keys, device=q.device)[:, None]
    hidden = ((ahead < -left) & (left >= 0)) | ((ahead > right) & (right >= 0))
    return torch.where(hidden, -torch.inf, 0.0 if slopes is None else -slopes[..., None, None] * ahead.abs())
