"""What FlashAttention's functions ask for, beside the three tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from segattn._torch import torch


class Options(NamedTuple):
    dropout: float
    scale: float | None
    causal: bool
    window: Sequence[int]
    softcap: float
    slopes: torch.Tensor | None
    wants_lse: bool


class Layout(NamedTuple):
    """These arguments of segattn.attention."""

    query_start_loc: torch.Tensor | None = None
    key_start_loc: torch.Tensor | None = None
    max_query_len: int | None = None
    max_seq_len: int | None = None
    seq_lens: torch.Tensor | None = None
    block_table: torch.Tensor | None = None

    def requests(self, query: torch.Tensor) -> int:
        return query.shape[0] if self.query_start_loc is None else self.query_start_loc.shape[0] - 1

    def of_request(self, index: int) -> Layout:
        def part(tensor: torch.Tensor | None, count: int) -> torch.Tensor | None:
            return None if tensor is None else tensor[index : index + count]

        starts = part(self.query_start_loc, 2), part(self.key_start_loc, 2)
        return Layout(*starts, self.max_query_len, self.max_seq_len, part(self.seq_lens, 1), part(self.block_table, 1))


def new_lse(query: torch.Tensor) -> torch.Tensor:
    """[batch, heads, queries] or [heads, tokens]."""
    return query.new_empty((*query.shape[:-3], query.shape[-2], query.shape[-3]), dtype=torch.float32)
