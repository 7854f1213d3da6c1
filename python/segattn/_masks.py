"""Masks in the form that the kernels read."""

from __future__ import annotations

from segattn._torch import torch

# Multiplying by it gathers the lowest bits of a word's eight bytes in its highest byte.
_GATHER = 0x0102040810204080


def pack_mask(mask: torch.Tensor) -> torch.Tensor:
    """A bool mask [..., keys] as int32 [..., ceil(keys / 32)], with the first key in the lowest bit.

    Of four axes, a leading one that was expanded comes back with one element, which `attention` broadcasts.
    """
    if mask.dtype != torch.bool or mask.ndim == 0:
        raise ValueError(f"segattn: mask is {mask.dtype} {list(mask.shape)}, and must be bool [..., keys]")
    if mask.ndim == 4:
        mask = mask[tuple(slice(1 if stride == 0 else None) for stride in mask.stride()[:-1])]
    *rows, keys = mask.shape
    words = (keys + 31) // 32
    flags = mask.new_zeros((*rows, 32 * words), dtype=torch.uint8)
    flags[..., :keys] = mask
    gathered = flags.view(-1).view(torch.int64) * _GATHER >> 56
    return gathered.to(torch.uint8).view(torch.int32).view(*rows, words)
