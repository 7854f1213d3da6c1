"""What all layers of a kind share in one step. It is vLLM's own tensors, so a plain step launches nothing here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from vllm.config import VllmConfig
from vllm.v1.attention.backend import (
    AttentionCGSupport,
    AttentionMetadataBuilder,
    AttentionType,
    CommonAttentionMetadata,
)
from vllm.v1.attention.backends.utils import get_dcp_local_seq_lens
from vllm.v1.kv_cache_interface import AttentionSpec, MLAAttentionSpec

from segattn import Limits
from segattn.vllm import _engine
from segattn.vllm._mla import LatentStepBuilder
from segattn.vllm._spans import Spans


@dataclass
class Step:
    """The names are those of vLLM's own backends, since its models and wrappers read and set them."""

    num_actual_tokens: int
    max_query_len: int
    max_seq_len: int
    query_start_loc: torch.Tensor
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    slot_mapping: torch.Tensor
    causal: bool | torch.Tensor
    limits: Limits
    spans: torch.Tensor | None = None
    local_context_lens: torch.Tensor | None = None  # under DCP, this rank's share of the keys before the queries


class StepBuilder(AttentionMetadataBuilder[Step]):
    def __new__(cls, kv_cache_spec: AttentionSpec, *arguments: Any, **named: Any) -> Any:
        if isinstance(kv_cache_spec, MLAAttentionSpec):
            return LatentStepBuilder(kv_cache_spec, *arguments, **named)
        return super().__new__(cls)

    def __init__(
        self, kv_cache_spec: AttentionSpec, layer_names: list[str], vllm_config: VllmConfig, device: torch.device
    ) -> None:
        super().__init__(kv_cache_spec, layer_names, vllm_config, device)
        if kv_cache_spec.head_size_v != kv_cache_spec.head_size:
            raise NotImplementedError("segattn: in vLLM, keys and values must have one head size, except in MLA")
        layers = [vllm_config.compilation_config.static_forward_context[name] for name in layer_names]
        self._limits = _engine.limits_of(vllm_config)
        if chunk := getattr(layers[0], "attention_chunk_size", None):
            # vLLM makes a request of each chunk that a request's queries touch.
            self._limits = self._limits._replace(batch=2 * self._limits.batch + self._limits.tokens // chunk)
        self._spans = Spans(vllm_config, self._limits.batch, device) if _has_spans(vllm_config) else None
        self._ranks, self._rank = layers[0].impl.dcp_world_size, layers[0].impl.dcp_rank
        self._local_context_lens = torch.zeros(self._limits.batch, dtype=torch.int32, device=device)
        self.supports_draft_decode_metadata_update = self._ranks == 1
        for layer in layers:
            layer.impl.prepare(layer, self._empty_cache(), self._empty_step(layer))

    @classmethod
    def get_cudagraph_support(cls, vllm_config: VllmConfig, kv_cache_spec: AttentionSpec) -> AttentionCGSupport:
        return AttentionCGSupport.UNIFORM_BATCH if _has_spans(vllm_config) else AttentionCGSupport.ALWAYS

    def build(
        self, common_prefix_len: int, common_attn_metadata: CommonAttentionMetadata, fast_build: bool = False
    ) -> Step:
        common = common_attn_metadata
        batch = common.num_reqs
        step = Step(
            common.num_actual_tokens,
            common.max_query_len,
            common.max_seq_len,
            _first(common.query_start_loc, batch + 1),
            _first(common.seq_lens, batch),
            _first(common.block_table_tensor, batch),
            common.slot_mapping,
            common.causal,
            self._limits,
        )
        if self._spans:
            step.spans = self._spans.of(common)
        if self._ranks > 1:
            interleave = self.vllm_config.parallel_config.cp_kv_cache_interleave_size
            context_lens = step.seq_lens - step.query_start_loc.diff()
            local = get_dcp_local_seq_lens(context_lens, self._ranks, self._rank, interleave)
            step.local_context_lens = self._local_context_lens[:batch].copy_(local)  # where a graph reads them
        return step

    def update_draft_decode_metadata(self, metadata: Step) -> None:
        """The step already points to the lengths that the drafter advances."""

    def _empty_cache(self) -> torch.Tensor:
        spec = self.kv_cache_spec
        row = spec.state_content_size_bytes // spec.dtype.itemsize
        return torch.empty(2, spec.num_kv_heads, spec.block_size, row, dtype=spec.dtype, device=self.device)

    def _empty_step(self, layer: Any) -> Step:
        """One request without queries. A kind of step that is not foreseen here is prepared when warm-up meets it."""
        zeros = torch.zeros(2, dtype=torch.int32, device=self.device)
        one = zeros[:1]
        causal = one if self.vllm_config.model_config.is_diffusion else layer.attn_type == AttentionType.DECODER
        spans = zeros.view(1, 1, 2) if self._spans else None
        return Step(0, 1, 1, zeros, one, one[None], one, causal, self._limits, spans, one)


def _has_spans(config: VllmConfig) -> bool:
    return bool(config.model_config.is_mm_prefix_lm)


def _first(tensor: torch.Tensor, rows: int) -> torch.Tensor:
    return tensor if tensor.shape[0] == rows else tensor[:rows]
