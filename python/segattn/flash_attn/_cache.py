"""What flash_attn_with_kvcache does before it attends. None of it waits for the GPU."""

from __future__ import annotations

from segattn._torch import torch
from segattn.flash_attn._problem import Layout


def rotate(
    tensor: torch.Tensor, positions: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor, interleaved: bool
) -> torch.Tensor:
    """The rotary embedding of [batch, tokens, heads, dim], over as much of a head as the tables cover."""
    half = cos.shape[-1]
    first = slice(0, 2 * half, 2) if interleaved else slice(half)
    second = slice(1, 2 * half, 2) if interleaved else slice(half, 2 * half)
    cos, sin = cos[positions].float().unsqueeze(2), sin[positions].float().unsqueeze(2)
    rotated = tensor.clone()
    rotated[..., first] = tensor[..., first] * cos - tensor[..., second] * sin
    rotated[..., second] = tensor[..., first] * sin + tensor[..., second] * cos
    return rotated


def append(
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    positions: torch.Tensor,
    rows: torch.Tensor | None,
    block_table: torch.Tensor | None,
) -> None:
    if block_table is not None:
        page = k_cache.shape[1]
        blocks, positions = block_table.gather(1, positions // page), positions % page
    else:
        blocks = (torch.arange(k.shape[0], device=k.device) if rows is None else rows)[:, None]
    k_cache[blocks, positions] = k
    v_cache[blocks, positions] = v


def layout_of(
    q: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    lengths: torch.Tensor,
    rows: torch.Tensor | None,
    leftpad: torch.Tensor | None,
    block_table: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, Layout]:
    """Queries are packed for a paged cache, and keys where they start behind padding."""
    batch, queries = q.shape[:2]
    lengths = lengths.contiguous()
    if block_table is not None:
        starts = torch.arange(batch + 1, dtype=torch.int32, device=q.device) * queries
        layout = Layout(starts, max_query_len=queries, seq_lens=lengths, block_table=block_table)
        return q.flatten(0, 1), k_cache, v_cache, layout
    if leftpad is not None:
        if rows is None:
            rows = torch.arange(batch, dtype=torch.int32, device=q.device)
        starts = torch.nn.functional.pad(rows * k_cache.shape[1] + leftpad, (0, 1))
        return q, k_cache.flatten(0, 1), v_cache.flatten(0, 1), Layout(key_start_loc=starts, seq_lens=lengths - leftpad)
    if rows is None and k_cache.shape[0] > batch:
        k_cache, v_cache = k_cache[:batch], v_cache[:batch]
    return q, k_cache, v_cache, Layout(seq_lens=lengths, block_table=rows)
