"""vLLM's heuristics, answer for answer. They need no GPU and no PyTorch. The thresholds are the vLLM project's."""

from functools import lru_cache

from segattn import _native


def select_segmented_config(
    batch: int,
    max_query_len: int,
    max_seq_len: int,
    hq: int,
    hk: int,
    dim: int,
    fp8: bool,
    *,
    sliding_window: int = -1,
    native_fp8: bool = True,
    mm_prefix_mode: str = "none",
    mm_prefix_max_span: int = 0,
    mm_prefix_max_ranges: int = 0,
) -> dict[str, int]:
    """The tiles that vLLM would choose, in its own names.

    The keywords are those by which later releases of vLLM adjust their own kernel. They do not change the answer, whose
    tiles segattn never launches.
    """
    return _native.select(batch, max_query_len, max_seq_len, hq, hk, dim, bool(fp8))


def segmented_query_capacity(max_query_len: int) -> int:
    """The power of two that vLLM rounds a query length up to."""
    return _native.query_capacity(max_query_len)


@lru_cache(maxsize=256)  # it tries every batch size, and vLLM asks for each layer of each step
def segmented_attention_workspace_size(
    max_batch: int,
    hq: int,
    hk: int,
    dim: int,
    max_seq_len: int,
    *,
    max_tokens: int | None = None,
    fp8: bool = False,
    autotune: bool = False,
) -> tuple[int, int]:
    """The floats that vLLM would reserve for `partial` and `lse`. segattn runs with any workspace, or none."""
    if max_batch == 0 or max_tokens == 0:
        return 0, 0
    return _native.workspace_size(max_batch, hq, hk, dim, max_seq_len, max_tokens or 0, bool(fp8), bool(autotune))
