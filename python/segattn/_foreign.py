"""What the interfaces of PyTorch and FlashAttention have in common, where they ask for more than the kernels take."""

from __future__ import annotations

from segattn import _torch
from segattn._torch import refuse_gradients, torch

_LEAST_SCALE = 1e-30
_MOST_DIM = 512
_MOST_HEADS = 1 << 12
_MOST_TOKENS = 1 << 20
_MOST_ROWS = 1 << 27


class Routing:
    is_on = False


def needs_training(dropout: float, *tensors: torch.Tensor | None) -> bool:
    """Whether the call has dropout or needs a gradient. Unless it was routed here, that is an error."""
    wants_gradient = False
    if torch.is_grad_enabled():
        for tensor in tensors:
            wants_gradient = wants_gradient or (tensor is not None and tensor.requires_grad)
    if not (dropout or wants_gradient):
        return False
    if Routing.is_on:
        return True
    if wants_gradient:
        refuse_gradients()
    raise NotImplementedError(f"segattn: dropout_p is {dropout}, and there is no dropout")


def are_plain(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor) -> bool:
    """Whether they are ordinary 16-bit tensors on a GPU. The kernels would round float32 to 16 bits."""
    dtype = query.dtype
    return (
        (dtype is torch.bfloat16 or dtype is torch.float16)
        and key.dtype is dtype
        and value.dtype is dtype
        and is_ordinary(query)
        and is_ordinary(key)
        and is_ordinary(value)
        and not torch._C._are_functorch_transforms_active()
        and torch.autograd.forward_ad._current_level < 0
    )


def is_ordinary(tensor: torch.Tensor) -> bool:
    kind = type(tensor)
    return (kind is torch.Tensor or kind is torch.nn.Parameter) and _torch.on_gpu(tensor) and not tensor.is_nested


def are_within_limits(tokens: int, heads: int, dim: int, value_dim: int) -> bool:
    return (
        0 < dim <= _MOST_DIM
        and 0 < value_dim <= _MOST_DIM
        and tokens <= _MOST_TOKENS
        and 0 < heads <= _MOST_HEADS
        and tokens * heads <= _MOST_ROWS
    )


def fit_for_kernels(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, dim: int, value_dim: int, scale: float | None
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, float | None]:
    """The same logits from a positive scale, and heads padded with zeros if the kernels lack their size."""
    if scale is not None and scale < _LEAST_SCALE:
        query, scale = (-query, -scale) if scale < -_LEAST_SCALE else (query * scale, 1.0)
    if dim < 16 or dim % 4 != 0:
        query, key, scale = _padded(query, dim), _padded(key, dim), dim**-0.5 if scale is None else scale
    if value_dim < 16 or value_dim % 4 != 0:
        value = _padded(value, value_dim)
    return query, key, value, scale


def _padded(tensor: torch.Tensor, dim: int) -> torch.Tensor:
    return torch.nn.functional.pad(tensor, (0, max(16 - dim, -dim % 8)))
