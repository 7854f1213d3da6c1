"""The helpers with which callers of flash_attn_varlen_func pack a padded batch, and unpack it."""

from __future__ import annotations

from segattn._torch import torch


def index_first_axis(tensor: torch.Tensor, indices: torch.Tensor) -> torch.Tensor:
    return tensor[indices]


def unpad_input(
    hidden_states: torch.Tensor, attention_mask: torch.Tensor, unused_mask: torch.Tensor | None = None
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, int, torch.Tensor]:
    """The tokens that either mask keeps, their indices, cu_seqlens, the longest length, and each one's used tokens."""
    used = attention_mask.bool()
    kept = used if unused_mask is None else used | unused_mask.bool()
    indices = kept.flatten().nonzero()[:, 0]
    lengths = kept.sum(-1)
    starts = torch.nn.functional.pad(lengths.cumsum(0), (1, 0)).int()
    return hidden_states.flatten(0, 1)[indices], indices, starts, int(lengths.max()), used.sum(-1).int()


def pad_input(hidden_states: torch.Tensor, indices: torch.Tensor, batch: int, seqlen: int) -> torch.Tensor:
    padded = hidden_states.new_zeros((batch * seqlen, *hidden_states.shape[1:]))
    return padded.index_copy(0, indices, hidden_states).view(batch, seqlen, *hidden_states.shape[1:])
