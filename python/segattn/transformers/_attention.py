"""The attention function. It computes what the model's eager one does, so the mask alone says what a query sees."""

from typing import Any

import torch
from transformers.utils.import_utils import is_tracing

import segattn
from segattn.transformers._arguments import check_others, refuse, without_gradient
from segattn.transformers._layout import Layout, Requests
from segattn.transformers._masks import LazyMask

SMALLEST_HEAD = 16
HEAD_STEP = 4
EVERYTHING = Layout()


def attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None = None,
    dropout: float = 0.0,
    scaling: float | None = None,
    sliding_window: int | None = None,
    is_causal: bool | None = None,
    softcap: float | None = None,
    s_aux: torch.Tensor | None = None,
    position_bias: torch.Tensor | None = None,
    indices: torch.Tensor | None = None,
    block_indices: torch.Tensor | None = None,
    cu_seq_lens_q: torch.Tensor | None = None,
    cu_seq_lens_k: torch.Tensor | None = None,
    **others: Any,
) -> tuple[torch.Tensor, None]:
    """Takes [batch, heads, tokens, dim], and returns [batch, tokens, heads, dim]."""
    check_others(module, others)
    if dropout and getattr(module, "training", True):
        refuse("dropout")
    batch, _, queries, _ = query.shape
    keys = key.shape[2]
    layout: Layout | None
    if attention_mask is None:
        layout = Layout(causal=True, max_seq_len=min(queries, keys)) if is_causal and queries > 1 else EVERYTHING
    else:
        layout = getattr(attention_mask, "segattn_layout", None)
        if layout is not None and attention_mask.shape != (batch, 1, queries, keys):
            layout = None

    # Sparse models fold their choice of keys into the mask only for the names that they know.
    shown = None
    if indices is not None:
        shown = _listed(indices, keys)
    if block_indices is not None:
        every = torch.ones((), dtype=torch.bool, device=query.device)
        shown = module.indexer.build_block_mask(block_indices, every, keys, query.dtype, query.device, None) == 0
    if cu_seq_lens_q is not None:
        _check_packing(cu_seq_lens_q, cu_seq_lens_k, batch, queries, keys, attention_mask is None)
        if layout is not None and shown is None and position_bias is None and _can_pack(layout, keys):
            layout = _packed(layout, cu_seq_lens_q, int(others.get("max_length_q") or queries))
        else:
            numbers = torch.bucketize(torch.arange(queries, device=query.device), cu_seq_lens_q, right=True)
            shown = (numbers[:, None] == numbers) & (True if shown is None else shown)

    # A bias is indexed by a row's own keys, so it cannot follow requests that start elsewhere.
    if layout is None or shown is not None or position_bias is not None:
        if layout is None or layout.requests is not None or layout.mask is not None:
            dense = _dense(attention_mask, position_bias, shown, keys)
            if dense.is_floating_point() and s_aux is None and not hasattr(attention_mask, "segattn_layout"):
                query, dense = _levelled(query, dense)
            layout = Layout(mask=_narrowed(dense))
        else:
            layout = layout._replace(mask=_narrowed(_dense(None, position_bias, shown, keys)))

    if torch.is_grad_enabled():
        inputs = (query, key, value, s_aux, position_bias, attention_mask)
        if tracked := [one for one in inputs if one is not None and one.requires_grad]:
            with torch.no_grad():
                output = _run(query, key, value, layout, scaling, softcap, s_aux)
            return without_gradient(output, tracked), None
    return _run(query, key, value, layout, scaling, softcap, s_aux), None


def _listed(indices: torch.Tensor, keys: int) -> torch.Tensor:
    """[batch, 1, queries, keys] from [batch, queries, count], where -1 is no key."""
    places = torch.where(indices < 0, keys, indices).long()
    listed = indices.new_zeros((*indices.shape[:2], keys + 1), dtype=torch.bool).scatter(-1, places, True)
    return listed[:, None, :, :keys]


def _check_packing(
    starts: torch.Tensor, key_starts: torch.Tensor | None, batch: int, queries: int, keys: int, is_unmasked: bool
) -> None:
    if batch != 1 or queries != keys or (key_starts is not None and key_starts.shape != starts.shape):
        refuse("cu_seq_lens_q unless there is one row, whose keys are its queries")
    # Multimodal models hand the text's arguments to their other encoders too.
    if is_unmasked and not is_tracing(starts) and int(starts[-1]) != queries:
        refuse(f"cu_seq_lens_q that end at {int(starts[-1])}, in a layer with {queries} tokens")


def _can_pack(layout: Layout, keys: int) -> bool:
    """Whether it has no padding. Any sequences that it has from position_ids give way to cu_seq_lens_q."""
    if layout.requests is not None:
        return layout.requests.are_sequences
    return layout.mask is None and layout.seq_lens is None and not layout.chunk and layout.max_seq_len in (None, keys)


def _packed(layout: Layout, starts: torch.Tensor, longest: int) -> Layout:
    starts = starts.int()
    requests = Requests(starts, torch.zeros_like(starts), starts, longest, True, {})
    return layout._replace(seq_lens=None, max_seq_len=longest, requests=requests)


def _dense(mask: torch.Tensor | None, bias: torch.Tensor | None, shown: torch.Tensor | None, keys: int) -> torch.Tensor:
    """One mask of four axes, with flags or with numbers to add, from at least one of the three."""
    if isinstance(mask, LazyMask):
        mask = mask.made()
    if mask is not None:
        if mask.dtype == torch.bool:
            shown = mask if shown is None else mask & shown
        elif mask.is_floating_point():
            bias = mask if bias is None else bias + mask
        else:
            refuse(f"an attention_mask of {mask.dtype}")
    if bias is not None:
        bias = bias.detach() if shown is None else torch.where(shown, bias.detach(), -torch.inf)
    dense = shown if bias is None else bias
    assert dense is not None
    if dense.dim() > 4 or dense.shape[-1] not in (1, keys):
        refuse(f"an attention_mask of {list(dense.shape)} over {keys} keys")
    return dense[(None,) * (4 - dense.dim())].expand(-1, -1, -1, keys)


def _levelled(query: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Raises each row's top to zero in a model's own mask, so that it fits float16.

    Where a whole row is hidden, the mask swallows the logits, and eager attention averages the values, as BLT needs.
    """
    least = torch.finfo(mask.dtype).min
    top = mask.amax(3, keepdim=True).clamp(min=least)
    return query.masked_fill(top < max(least / 2, -1e8), 0), mask - top


def _narrowed(mask: torch.Tensor) -> torch.Tensor:
    mask = mask.half() if mask.is_floating_point() else mask
    return mask if mask.stride(3) == 1 else mask.contiguous()


def _run(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    layout: Layout,
    scaling: float | None,
    softcap: float | None,
    sinks: torch.Tensor | None,
) -> torch.Tensor:
    batch, heads, queries, dim = query.shape
    value_dim = value.shape[3]
    scale = dim**-0.5 if scaling is None else float(scaling)
    if query.dtype != value.dtype or key.dtype != value.dtype:  # under autocast, rotation widens queries and keys
        query, key = query.to(value.dtype), key.to(value.dtype)
    if dim % HEAD_STEP or value_dim % HEAD_STEP or dim < SMALLEST_HEAD or value_dim < SMALLEST_HEAD:
        wide = _run(_widened(query), _widened(key), _widened(value), layout, scale, softcap, sinks)
        return wide[..., :value_dim].contiguous()
    causal, window, window_right, chunk, seq_lens, max_seq_len, mask, requests = layout
    query_starts = key_starts = max_query_len = output = None
    if requests is not None:
        key, value, key_starts = _end_to_end(key, value, requests)
        if requests.query_starts is not None:
            query_starts, max_query_len = requests.query_starts, requests.max_query_len
            query = query.transpose(1, 2).flatten(0, 1)
            if seq_lens is None:  # cu_seq_lens_q may leave the last tokens out
                output = query.new_zeros(batch * queries, heads, value_dim)
    output = segattn.attention(
        query,
        key,
        value,
        heads_first=True,
        query_start_loc=query_starts,
        key_start_loc=key_starts,
        seq_lens=seq_lens,
        max_query_len=max_query_len,
        max_seq_len=max_seq_len,
        scale=scale,
        causal=causal,
        window=window,
        window_right=window_right,
        chunk=chunk,
        softcap=softcap or 0.0,
        sinks=sinks,
        mask=mask,
        out=output,
    )
    output = output.transpose(1, 2) if query_starts is None else output.view(batch, queries, heads, value_dim)
    return output.contiguous()


def _widened(tensor: torch.Tensor) -> torch.Tensor:
    dim = tensor.shape[3]
    return torch.nn.functional.pad(tensor, (0, max(SMALLEST_HEAD - dim, -dim % HEAD_STEP)))


def _end_to_end(
    key: torch.Tensor, value: torch.Tensor, requests: Requests
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Views [tokens, kv_heads, dim] over all rows and the gaps between them, and where each request's keys start."""
    batch, kv_heads, keys, dim = key.shape
    step = 0 if batch == 1 or torch.compiler.is_compiling() else _row_step(key)
    if not step or step != _row_step(value):
        key_starts = requests.first_keys if batch == 1 else requests.rows * keys + requests.first_keys
        return key.transpose(1, 2).flatten(0, 1), value.transpose(1, 2).flatten(0, 1), key_starts
    if step not in requests.key_starts:
        requests.key_starts[step] = requests.rows * step + requests.first_keys
    tokens = (batch - 1) * step + keys
    key = key.as_strided((tokens, kv_heads, dim), (key.stride(2), key.stride(1), 1))
    value = value.as_strided((tokens, kv_heads, value.shape[3]), (value.stride(2), value.stride(1), 1))
    return key, value, requests.key_starts[step]


def _row_step(cache: torch.Tensor) -> int:
    """The tokens from one row to the next, or 0 if that is no whole number."""
    row, _, token, element = cache.stride()
    return row // token if element == 1 and token and row % token == 0 else 0
