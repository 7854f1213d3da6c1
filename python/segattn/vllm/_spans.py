"""The images of a step, within which tokens see each other both ways."""

from __future__ import annotations

import torch
from vllm.config import VllmConfig
from vllm.utils.torch_utils import async_tensor_h2d
from vllm.v1.attention.backend import CommonAttentionMetadata, max_decode_query_len

_NONE = (0, -1)


class Spans:
    """Lists only the spans that hold one of the step's queries, since the kernel walks a request's whole list.

    A decode has no more of those than queries. So they fit one buffer of a fixed width, which its graph can read.
    """

    def __init__(self, config: VllmConfig, batch: int, device: torch.device) -> None:
        self._none = torch.tensor(_NONE, dtype=torch.int32, device=device)
        self._buffer = self._none.repeat(batch, max_decode_query_len(config), 1)
        self._is_clear = True

    def of(self, common: CommonAttentionMetadata) -> torch.Tensor:
        if not self._is_clear:
            self._buffer.copy_(self._none)
            self._is_clear = True
        buffer = self._buffer[: common.num_reqs]
        touched = _touched(common)
        if not touched:
            return buffer
        width = max(buffer.shape[1], *map(len, touched.values()))
        rows = [(touched.get(request, []) + [_NONE] * width)[:width] for request in range(common.num_reqs)]
        if width > buffer.shape[1]:
            buffer = buffer.new_empty(common.num_reqs, width, 2)
        else:
            self._is_clear = False
        async_tensor_h2d(rows, out=buffer)
        return buffer


def _touched(common: CommonAttentionMetadata) -> dict[int, list[tuple[int, int]]]:
    with_spans = {request: spans for request, spans in (common.mm_req_doc_ranges or {}).items() if spans}
    if not with_spans:
        return {}
    # Spans lie in prompts, where the host's lengths are exact.
    starts, ends = common.query_start_loc_cpu.tolist(), common.seq_lens_cpu_upper_bound.tolist()
    touched: dict[int, list[tuple[int, int]]] = {}
    for request, spans in with_spans.items():
        begin = ends[request] - (starts[request + 1] - starts[request])
        for first, last in spans:
            if first < ends[request] and last >= begin:
                touched.setdefault(request, []).append((first, last))
    return touched
