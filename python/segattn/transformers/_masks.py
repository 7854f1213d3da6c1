"""The mask function. It runs once for each forward pass and kind of layer, and leaves the layers a Layout."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.utils._pytree import tree_map_only
from transformers.masking_utils import causal_mask_function, prepare_padding_mask, sdpa_mask
from transformers.utils.import_utils import is_tracing

import segattn
from segattn.transformers._layout import Layout, layout_of, packed_layout, padded_layout, unpadded_stretches
from segattn.transformers._pattern import Pattern, read_pattern


class LazyMask(torch.Tensor):
    """Eager attention's mask, whose values are made only if a model computes with them. It then loses its layout."""

    segattn_layout: Layout | None
    _make: Callable[[], torch.Tensor]
    _made: torch.Tensor | None

    @staticmethod
    def of(
        layout: Layout, make: Callable[[], torch.Tensor], shape: Any, dtype: torch.dtype, device: torch.device
    ) -> "LazyMask":
        mask = torch.Tensor._make_wrapper_subclass(LazyMask, shape, dtype=dtype, device=device)
        mask.segattn_layout, mask._make, mask._made = layout, make, None
        return mask

    def made(self) -> torch.Tensor:
        if self._made is None:
            self.segattn_layout, self._made = None, self._make().contiguous()
        return self._made

    def _moved(self, device: torch.device) -> "LazyMask":
        """For the layers that a device_map puts on another GPU."""
        layout = tree_map_only(torch.Tensor, lambda one: one.to(device), self.segattn_layout)
        return LazyMask.of(layout, lambda: self._make().to(device), self.shape, self.dtype, device)

    __torch_function__ = torch._C._disabled_torch_function_impl  # type: ignore[assignment]

    @classmethod
    def __torch_dispatch__(cls, function: Any, types: Any, arguments: Any = (), options: Any = None) -> Any:  # type: ignore[override]
        arguments, options = tree_map_only(LazyMask, LazyMask.made, (arguments, options or {}))
        return function(*arguments, **options)

    def to(self, *arguments: Any, **options: Any) -> torch.Tensor:
        here = torch.empty(0, dtype=self.dtype, device=self.device)
        like = here.to(*arguments, **options)
        if self.segattn_layout is None or like.dtype != self.dtype:
            return self.made().to(*arguments, **options)
        return self if like.device == here.device else self._moved(like.device)


def _additive(visible: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    return torch.where(visible, visible.new_zeros((), dtype=dtype), torch.finfo(dtype).min)


def _plain(visible: torch.Tensor, dtype: torch.dtype, layout: Layout | None) -> torch.Tensor:
    mask = _additive(visible, dtype)
    mask.segattn_layout = layout  # type: ignore[attr-defined]
    return mask


def make_mask(
    batch_size: int,
    q_length: int,
    kv_length: int,
    q_offset: int | torch.Tensor = 0,
    kv_offset: int = 0,
    mask_function: Callable[..., Any] = causal_mask_function,
    attention_mask: torch.Tensor | None = None,
    local_size: int | None = None,
    allow_is_causal_skip: bool = True,
    allow_is_bidirectional_skip: bool = False,
    dtype: torch.dtype = torch.float32,
    device: torch.device | str = "cpu",
    use_vmap: bool = False,
    **_: Any,
) -> torch.Tensor | None:
    """To a model, the result is what eager attention would get, so it may treat it in any way of its own."""
    device = torch.device(device)
    if isinstance(q_offset, torch.Tensor):
        q_offset = q_offset.clone()  # a static cache counts on in place
    shape = (batch_size, 1, q_length, kv_length)
    sizes = (batch_size, q_length, kv_length, q_offset, kv_offset)
    make_visible: Callable[[], Any] = partial(
        sdpa_mask, *sizes, mask_function, attention_mask, allow_is_causal_skip=False, use_vmap=use_vmap, device=device
    )
    if use_vmap:  # which cannot run later, inside another operator
        make_visible = make_visible().clone
    is_traced = is_tracing(attention_mask)
    may_skip = allow_is_causal_skip or allow_is_bidirectional_skip
    # A static cache's decode mask is the input of a compiled step or a graph, and may be refilled in place.
    if q_length == 1 and not may_skip and not is_traced:
        return _plain(make_visible(), dtype, None)
    # A decode step waits for the GPU only where sdpa's does. A mask costs its kernel little.
    sdpa_waits = may_skip and not (local_size and kv_length >= local_size)
    may_wait = not is_traced and (q_length > 1 or (sdpa_waits and attention_mask is not None))
    padding = prepare_padding_mask(attention_mask, kv_length, kv_offset)
    if padding is not None:
        padding = padding[:batch_size, kv_offset : kv_offset + kv_length]

    pattern = read_pattern(mask_function, may_wait)
    layout = None
    if pattern is not None and min(shape) > 0:
        layout = _described(pattern, padding, shape, q_offset - kv_offset, kv_offset, may_wait, device)
    if layout is None:
        layout = Layout(mask=segattn.pack_mask(make_visible()))
        if pattern is not None and pattern.causal and isinstance(q_offset, torch.Tensor):
            layout = layout._replace(seq_lens=_filled(q_offset - kv_offset, shape))
    elif allow_is_bidirectional_skip and _hides_nothing(layout, kv_length):
        return None

    if is_traced:  # the compiler drops the values if nothing reads them
        return _plain(make_visible(), dtype, layout)
    return LazyMask.of(layout, lambda: _additive(make_visible(), dtype), shape, dtype, device)


def _described(
    pattern: Pattern,
    padding: torch.Tensor | None,
    shape: tuple[int, int, int, int],
    position: int | torch.Tensor,
    dropped: int,
    may_wait: bool,
    device: torch.device,
) -> Layout | None:
    """`position` is that of the first query among the keys, before which a sliding cache has `dropped` some."""
    batch, _, queries, keys = shape
    if isinstance(position, torch.Tensor):
        if not may_wait:
            is_plain = pattern.causal and padding is None and not pattern.chunk and pattern.sequences is None
            return layout_of(pattern, seq_lens=_filled(position, shape)) if is_plain else None
        position = int(position)
    if pattern.is_local() and not dropped:
        pattern = pattern.within(max(keys, position + queries))
    if (pattern.causal or pattern.is_local()) and not 0 <= position <= keys - queries:
        return None
    end = position + queries if pattern.causal else keys
    if pattern.sequences is not None:
        is_whole = padding is None and not dropped and pattern.sequences.shape == (batch, keys) and queries == keys
        return packed_layout(pattern, pattern.sequences) if may_wait and is_whole and not pattern.chunk else None
    if padding is None and not pattern.chunk:
        is_aligned = end == position + queries or not pattern.is_local()
        return layout_of(pattern, max_seq_len=None if end == keys else end) if is_aligned else None
    if not may_wait or (pattern.chunk and dropped):
        return None
    stretches = [(0, end)] * batch if padding is None else unpadded_stretches(padding[:, :end])
    if stretches is None or len(stretches) != batch:
        return None
    if (
        pattern.chunk
        and pattern.chunk_starts is not None
        and pattern.chunk_starts.tolist() != [first for first, _ in stretches]
    ):
        return None
    return padded_layout(pattern, stretches, queries, position, device)


def _filled(position: torch.Tensor, shape: tuple[int, int, int, int]) -> torch.Tensor:
    """The keys of a static cache that are in use, for each row."""
    batch, _, queries, keys = shape
    return (position + queries).clamp(max=keys).int().expand(batch).contiguous()


def _hides_nothing(layout: Layout, keys: int) -> bool:
    is_even = layout.requests is None and layout.seq_lens is None and layout.max_seq_len in (None, keys)
    return is_even and not layout.causal and layout.window < 0 and layout.window_right < 0 and not layout.chunk
