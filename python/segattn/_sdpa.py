"""PyTorch's scaled_dot_product_attention."""

from __future__ import annotations

import sys

from segattn._attention import attention
from segattn._foreign import are_plain, are_within_limits, fit_for_kernels, is_ordinary, needs_training
from segattn._torch import torch


def scaled_dot_product_attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attn_mask: torch.Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> torch.Tensor:
    """PyTorch's function of this name, for inference.

    segattn takes float16 and bfloat16 tensors on a GPU, with a bool or float16 mask or none. PyTorch's own kernel gets
    the rest, since segattn's would round it. Dropout or a gradient raises NotImplementedError, unless `route` is on.
    """
    if not needs_training(dropout_p, query, key, value, attn_mask):
        try:
            out = _served(query, key, value, attn_mask, is_causal, scale, enable_gqa)
        except NotImplementedError:  # there are no kernels for this GPU
            out = None
        if out is not None:
            return out
    arguments = query, key, value, attn_mask, dropout_p, is_causal
    bias = sys.modules.get("torch.nn.attention.bias") if type(attn_mask) is not torch.Tensor else None
    if bias is not None and isinstance(attn_mask, bias.CausalBias):
        # It knows the function only by the name that `route` has taken over, and would pass for a mask of no values.
        known = torch.nn.functional.scaled_dot_product_attention
        out = bias.CausalBias.__torch_function__(known, (), arguments, {"scale": scale, "enable_gqa": enable_gqa})
        assert isinstance(out, torch.Tensor)
        return out
    return torch._C._nn.scaled_dot_product_attention(*arguments, scale=scale, enable_gqa=enable_gqa)


def _served(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor | None,
    causal: bool,
    scale: float | None,
    grouped: bool,
) -> torch.Tensor | None:
    """None for what is PyTorch's to compute, or to refuse."""
    if torch._C._is_any_autocast_enabled() and torch.is_autocast_enabled(query.device.type):
        dtype = torch.get_autocast_dtype(query.device.type)
        query, key, value = (_autocast(one, dtype) for one in (query, key, value))
        mask = mask if mask is None or not is_ordinary(mask) else _autocast(mask, dtype)
    if not are_plain(query, key, value) or not (scale is None or abs(scale) < 1e30):
        return None
    if mask is not None:
        exact = mask.dtype is torch.bool or mask.dtype is query.dtype is torch.float16
        if causal or not exact or not is_ordinary(mask) or mask.ndim < 2:
            return None
    q, k, v = query.shape, key.shape, value.shape
    if len(q) == len(k) == len(v) == 4 and q[0] == k[0] == v[0] and k[1] == v[1] and (grouped or k[1] == q[1]):
        return _with_four_axes(query, key, value, mask, causal, scale)
    return _broadcast(query, key, value, mask, causal, scale, grouped)


def _autocast(tensor: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    return tensor.to(dtype) if tensor.is_floating_point() and tensor.dtype is not torch.float64 else tensor


def _broadcast(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor | None,
    causal: bool,
    scale: float | None,
    grouped: bool,
) -> torch.Tensor | None:
    tensors = [query, key, value]
    rank = max(one.ndim for one in tensors)
    if min(one.ndim for one in tensors) < (3 if grouped else 2) or any(one.numel() == 0 for one in tensors):
        return None
    if mask is not None:
        if mask.ndim > rank:
            return None
        tensors.append(mask)
    tensors = [one[(None,) * (rank - one.ndim)] for one in tensors]
    # A lone leading axis counts as the batch, since another number of heads would be another layer.
    has_heads = grouped or rank > 3
    if not has_heads:
        tensors = [one.unsqueeze(-3) for one in tensors]
    heads = [one.shape[-3] for one in tensors]
    if not grouped:
        heads[0] = max(heads[:3])
        heads[1] = heads[2] = max(heads[1:3])
    batch = torch.broadcast_shapes(*(one.shape[:-3] for one in tensors[:3]))
    if heads[1] != heads[2] or not (grouped or heads[1] in (1, heads[0])):
        return None
    query, key, value, *masks = (
        one.expand(*batch, count, -1, -1).reshape(-1, count, *one.shape[-2:])
        for one, count in zip(tensors, heads, strict=True)
    )
    out = _with_four_axes(query, key, value, masks[0] if masks else None, causal, scale)
    if out is None:
        return None
    return out.reshape(*batch, *out.shape[1 if has_heads else 2 :])


def _with_four_axes(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor | None,
    causal: bool,
    scale: float | None,
) -> torch.Tensor | None:
    batch, heads, queries, dim = query.shape
    _, kv_heads, keys, key_dim = key.shape
    _, _, values, value_dim = value.shape
    if batch == 0 or queries == 0 or keys == 0 or kv_heads == 0 or heads % kv_heads != 0:
        return None
    if key_dim != dim or values != keys or not are_within_limits(batch * queries, heads, dim, value_dim):
        return None
    if mask is not None:
        if mask.ndim != 4:
            mask = mask[(None,) * (4 - mask.ndim)]
        full = batch, heads, queries, keys
        if mask.ndim != 4 or any(size != 1 and size != whole for size, whole in zip(mask.shape, full, strict=True)):
            return None
        if mask.shape[3] != keys:
            mask = mask.expand(-1, -1, -1, keys)
    query, key, value, scale = fit_for_kernels(query, key, value, dim, value_dim, scale)
    if not causal:
        out = attention(query, key, value, heads_first=True, scale=scale, mask=mask)
    elif queries <= keys:  # PyTorch's first query stands at the first key
        out = attention(query, key, value, heads_first=True, scale=scale, causal=True, max_seq_len=queries)
    else:
        out = query.new_empty((batch, heads, queries, value.shape[3]))
        attention(query[:, :, :keys], key, value, heads_first=True, scale=scale, causal=True, out=out[:, :, :keys])
        attention(query[:, :, keys:], key, value, heads_first=True, scale=scale, out=out[:, :, keys:])
    return out if out.shape[3] == value_dim else out[..., :value_dim].contiguous()
