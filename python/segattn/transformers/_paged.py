"""The attention function for continuous batching, whose cache it reads in place."""

from typing import Any

import torch

import segattn
from segattn.transformers._arguments import check_others, refuse

NO_WINDOW = 1  # as the cache has it


def paged_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None = None,
    scaling: float | None = None,
    sliding_window: int | None = None,
    softcap: float | None = None,
    s_aux: torch.Tensor | None = None,
    cache: Any = None,
    cu_seq_lens_q: Any = None,
    cu_seq_lens_k: Any = None,
    max_seqlen_q: Any = None,
    max_seqlen_k: Any = None,
    read_index: Any = None,
    write_index: Any = None,
    **others: Any,
) -> tuple[torch.Tensor, None]:
    """Takes [1, heads, tokens, dim], and returns [1, tokens, heads, dim]. An index has a slot for each token."""
    if cache is None:
        raise ValueError('segattn: "paged|segattn" is only for continuous batching; use attn_implementation="segattn"')
    check_others(module, others)
    if attention_mask is not None:
        refuse("a model's own attention_mask in continuous batching")
    window = cache.sliding_windows[module.layer_idx]
    if sliding_window and sliding_window != window:
        refuse("a sliding_window that the paged cache does not have")
    if isinstance(cu_seq_lens_k, dict):
        kind = "full_attention" if window == NO_WINDOW else "sliding_attention"
        cu_seq_lens_k, max_seqlen_k = cu_seq_lens_k[kind], max_seqlen_k[kind]

    where: dict[str, Any]
    if window == NO_WINDOW:
        group, layer = cache.layer_index_to_group_indices[module.layer_idx]
        # A graph is captured from the very arguments of its warm-up, so only the layer tells that a pass is new.
        if layer == 0:
            slots = read_index[group] if read_index[group].numel() else write_index[group]
            cache.segattn_pages = getattr(cache, "segattn_pages", {}) | {
                group: _pages(slots, cu_seq_lens_k, max_seqlen_k, cache.block_size)
            }
        where = cache.segattn_pages[group]
        key = _stored(cache.key_cache[layer], write_index[group], key, cache.block_size)
        value = _stored(cache.value_cache[layer], write_index[group], value, cache.block_size)
    else:
        # This cache is a ring, in which a long chunk overwrites keys that it needs. So transformers copies the window.
        key, value = cache.update(key, value, module.layer_idx, read_index, write_index)
        where = {"key_start_loc": cu_seq_lens_k, "window": window - 1}

    query = query[0].transpose(0, 1)
    output = segattn.attention(
        query,
        key,
        value,
        query_start_loc=cu_seq_lens_q,
        max_query_len=max_seqlen_q,
        max_seq_len=max_seqlen_k,
        scale=scaling,
        causal=True,
        softcap=softcap or 0.0,
        sinks=s_aux,
        out=query.new_zeros(query.shape),  # no request owns the tokens that pad a batch for a graph
        **where,
    )
    return output[None], None


def _pages(slots: torch.Tensor, starts: torch.Tensor, longest: int, page: int) -> dict[str, torch.Tensor]:
    first_tokens = starts[:-1, None] + torch.arange(0, longest, page, device=slots.device)
    table = slots[first_tokens.clamp(max=slots.shape[0] - 1)] // page
    return {"block_table": table.int(), "seq_lens": starts.diff()}


def _stored(cache: torch.Tensor, slots: torch.Tensor, new: torch.Tensor, page: int) -> torch.Tensor:
    cache.index_copy_(0, slots, new[0].transpose(0, 1))
    return cache.view(-1, page, *cache.shape[1:])
