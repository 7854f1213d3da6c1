"""A mask as the kernels take it: lengths and offsets where those say it all, since masked prefill is slow."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import torch

from segattn.transformers._pattern import Pattern


class Requests(NamedTuple):
    """They share out the batch's queries in order, and each has a stretch of one row's keys."""

    query_starts: torch.Tensor | None  # None if each row is one
    rows: torch.Tensor  # like `first_keys`, it has one entry more than there are requests
    first_keys: torch.Tensor
    max_query_len: int
    are_sequences: bool  # of a packed batch, rather than the parts of a padded one
    key_starts: dict[int, torch.Tensor]  # by the tokens from one row of a cache to the next, filled as layers ask


class Layout(NamedTuple):
    """Without `requests`, each row of the batch is one, and its keys start with the first."""

    causal: bool | torch.Tensor = False
    window: int = -1
    window_right: int = -1
    chunk: int = 0
    seq_lens: torch.Tensor | None = None
    max_seq_len: int | None = None
    mask: torch.Tensor | None = None
    requests: Requests | None = None


class Request(NamedTuple):
    queries: int
    row: int
    first_key: int
    end_key: int
    causal: bool


def layout_of(pattern: Pattern, **fields: object) -> Layout:
    return Layout(pattern.causal, pattern.window, pattern.window_right, pattern.chunk, **fields)  # type: ignore[arg-type]


def unpadded_stretches(padding: torch.Tensor) -> list[tuple[int, int]] | None:
    """The first and the end of each row's tokens, or None if padding lies among them. This waits for the GPU."""
    counts = padding.sum(1).tolist()
    if min(counts) == padding.shape[1]:
        return [(0, count) for count in counts]
    flags = padding.to(torch.uint8)
    firsts, lasts = torch.stack([flags, flags.flip(1)]).argmax(2).tolist()
    if any(
        count and first + count + last != flags.shape[1]
        for count, first, last in zip(counts, firsts, lasts, strict=True)
    ):
        return None
    return [(first, first + count) for first, count in zip(firsts, counts, strict=True)]


def padded_layout(
    pattern: Pattern, stretches: list[tuple[int, int]], queries: int, position: int, device: torch.device
) -> Layout | None:
    """`position` is that of the first query among the keys."""
    end_query = position + queries
    anywhere = not pattern.causal and not pattern.is_local()
    if not anywhere and any(end > end_query for _, end in stretches):
        return None
    requests = []
    for row, (first, end) in enumerate(stretches):
        # A request's queries end with its keys, so padding on the right makes one more. Under a window it gets zeros.
        past = 0 if anywhere else min(end_query - end, queries)
        if past < queries:
            requests.append(Request(queries - past, row, first, end, pattern.causal))
        if past:
            requests.append(
                Request(past, row, first, first if pattern.is_local() else end, pattern.causal and pattern.is_local())
            )
    if len(requests) > len(stretches) or any(one.first_key or one.causal != pattern.causal for one in requests):
        return _layout_for(pattern, requests, device)
    ends = [one.end_key for one in requests]
    seq_lens = None if len(set(ends)) == 1 else torch.tensor(ends, dtype=torch.int32, device=device)
    return layout_of(pattern, seq_lens=seq_lens, max_seq_len=max(ends))


def packed_layout(pattern: Pattern, sequences: torch.Tensor) -> Layout | None:
    """This waits for the GPU."""
    requests = []
    for row, numbers in enumerate(sequences.cpu()):
        distinct, counts = numbers.unique_consecutive(return_counts=True)
        if len(distinct.unique()) < len(distinct):
            return None
        for first, end in pairwise(accumulate(counts.tolist(), initial=0)):
            requests.append(Request(end - first, row, first, end, pattern.causal))
    return _layout_for(pattern, requests, sequences.device)


def _layout_for(pattern: Pattern, requests: list[Request], device: torch.device) -> Layout:
    queries, rows, firsts, ends, causal = zip(*requests, strict=True)
    lengths = [end - first for first, end in zip(firsts, ends, strict=True)]
    columns = [[0, *accumulate(queries)], [*rows, 0], [*firsts, 0], [*lengths, 0], [*causal, 0]]
    query_starts, on_rows, first_keys, seq_lens, flags = torch.tensor(columns, dtype=torch.int32, device=device)
    are_rows = len(requests) == rows[-1] + 1
    described = Requests(
        None if are_rows else query_starts, on_rows, first_keys, max(queries), pattern.sequences is not None, {}
    )
    layout = layout_of(pattern, seq_lens=seq_lens[:-1], max_seq_len=max(lengths), requests=described)
    return layout._replace(causal=causal[0] if len(set(causal)) == 1 else flags[:-1].bool())
