from typing import Any

from segattn._call import Call

version: str

def run(call: tuple[Any, ...], /) -> None:
    """Load the kernels that are missing, and launch on the current stream."""

def check(call: Call, /) -> None:
    """Raise what `run` would for these arguments, without touching the GPU."""

def prepare(call: Call, /) -> None:
    """Load the kernels for its limits and its config, and launch nothing."""

def merge(tensors: tuple[Any, ...], /) -> None: ...
def save_records() -> None: ...

class Layer:
    def __init__(self, dlpack_device: tuple[int, int], layer_json: str, cache_in_bytes: bool, /) -> None: ...
    def choose(
        self, batch: int, tokens: int | None, max_query_len: int, max_seq_len: int, /
    ) -> dict[str, Any] | None: ...

def query_capacity(max_query_len: int, /) -> int: ...
def select(
    batch: int, max_query_len: int, max_seq_len: int, heads: int, kv_heads: int, dim: int, fp8: bool, /
) -> dict[str, int]: ...
def workspace_size(
    max_batch: int, heads: int, kv_heads: int, dim: int, max_seq_len: int, max_tokens: int, fp8: bool, autotune: bool, /
) -> tuple[int, int]: ...
