"""Reads which keys a query sees from transformers' mask functions, which are closures joined by `and_masks`."""

from typing import Any, NamedTuple

import torch
from transformers.masking_utils import bidirectional_mask_function, causal_mask_function


class Pattern(NamedTuple):
    causal: bool = False
    window: int = -1
    window_right: int = -1
    chunk: int = 0
    chunk_starts: torch.Tensor | None = None  # [batch]
    sequences: torch.Tensor | None = None  # [batch, tokens]: tokens see those of the same number

    def is_local(self) -> bool:
        return self.window >= 0 or self.window_right >= 0 or self.chunk > 0

    def within(self, positions: int) -> "Pattern":
        """Without the limits that so few positions cannot reach."""
        window, window_right = (-1 if reach >= positions - 1 else reach for reach in (self.window, self.window_right))
        return self._replace(window=window, window_right=window_right, chunk=self.chunk * (self.chunk < positions))


def read_pattern(function: Any, may_wait: bool) -> Pattern | None:
    """None for a function that needs a dense mask. Only if it `may_wait` for the GPU does it read a tensor."""
    fields = _fields(function, may_wait)
    return None if fields is None else Pattern(**fields)


def _fields(function: Any, may_wait: bool) -> dict[str, Any] | None:
    if function is causal_mask_function:
        return {"causal": True}
    if function is bidirectional_mask_function:
        return {}
    # torch.compile cannot look into a closure.
    if torch.compiler.is_compiling() or getattr(function, "__module__", None) != causal_mask_function.__module__:
        return None
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    match function.__qualname__.partition(".")[0], {name: cell.cell_contents for name, cell in cells}:
        case "sliding_window_overlay", {"sliding_window": int(size)} if size > 0:
            return {"window": size - 1}
        case "sliding_window_bidirectional_overlay", {"sliding_window": int(size)} if size >= 0:
            return {"window": size, "window_right": size}
        case "chunked_overlay", {"chunk_size": int(size), "left_padding": starts} if size > 0:
            return {"chunk": size, "chunk_starts": starts}
        case "packed_sequence_mask_function", {"packed_sequence_mask": sequences}:
            return {"sequences": sequences}
        case "or_masks", {"mask_functions": (first, second)} if may_wait and _shows_nothing(second):
            return _fields(first, may_wait)
        case "and_masks", {"mask_functions": functions}:
            fields: dict[str, Any] = {}
            for part in (_fields(one, may_wait) for one in functions):
                if part is None or part.keys() & fields.keys():
                    return None
                fields |= part
            return fields
    return None


def _shows_nothing(function: Any) -> bool:
    """Multimodal models let an image's tokens see each other, and say so of prompts without one too."""
    if getattr(function, "__qualname__", "").partition(".")[0] != "blockwise_overlay":
        return False
    (blocks,) = function.__closure__
    return bool((blocks.cell_contents < 0).all())
