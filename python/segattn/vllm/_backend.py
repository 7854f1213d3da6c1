"""What vLLM asks at start-up: what segattn serves, and which classes do it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import torch
from vllm.model_executor.layers.attention.mla_attention import MLACommonBackend
from vllm.v1.attention.backend import AttentionBackend, AttentionType, MultipleOf
from vllm.v1.kv_cache_interface import AttentionSpec

from segattn.vllm import NAME
from segattn.vllm._cache import FP8_FORMATS, SCALE_BYTES
from segattn.vllm._layer import Layer
from segattn.vllm._step import StepBuilder

_PAGE = 64


class Backend(AttentionBackend):
    """vLLM takes one class for a name, so this one stands for MLA too. Its layer and builder hand that on."""

    supported_kv_cache_dtypes = ["auto", "float16", "bfloat16", *FP8_FORMATS]
    forward_includes_kv_cache_update = False

    @staticmethod
    def get_name() -> str:
        return NAME

    @staticmethod
    def get_impl_cls() -> type[Layer]:
        return Layer

    @staticmethod
    def get_builder_cls() -> type[StepBuilder]:
        return StepBuilder

    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: object = None) -> list[MultipleOf]:
        return [MultipleOf(16)]

    @classmethod
    def get_preferred_block_size(cls, default_block_size: int) -> int:
        return max(default_block_size, _PAGE)

    @classmethod
    def customize_spec(cls, spec: AttentionSpec) -> AttentionSpec:
        if not spec.kv_quant_mode.is_per_token_head:
            return spec
        return replace(spec, state_content_bytes=2 * spec.head_size + SCALE_BYTES)

    @classmethod
    def supports_attn_type(cls, attn_type: str) -> bool:
        return True

    @classmethod
    def supports_sink(cls) -> bool:
        return True

    @classmethod
    def supports_sliding_window(cls) -> bool:
        return True

    @classmethod
    def supports_mm_prefix(cls) -> bool:
        return True

    @classmethod
    def supports_per_head_quant_scales(cls) -> bool:
        return True

    @classmethod
    def supports_non_causal(cls) -> bool:
        return True

    @classmethod
    def supports_batch_invariance(cls) -> bool:
        return True

    @classmethod
    def validate_configuration(cls, **asked: Any) -> list[str]:
        """The reasons to decline a layer, beside those that vLLM finds from the answers above."""
        mla, head, cache = asked["use_mla"], asked["head_size"], asked["kv_cache_dtype"]
        sharded = asked.get("use_dcp")
        declined = {
            f"heads of {head}": not (MLACommonBackend.supports_head_size(head) if mla else head in range(16, 513, 4)),
            f"a {cache} cache for a {asked['dtype']} model": (
                cache in ("float16", "bfloat16") and getattr(torch, cache) != asked["dtype"]
            ),
            f"MLA with a {cache} cache": mla and cache in ("fp8_e5m2", "fp8_per_token_head"),
            "MLA with a sliding window": mla and asked.get("has_sliding_window"),
            # A rank's share of the keys does not know their positions.
            "DCP with a sliding window": sharded and asked.get("has_sliding_window"),
            "DCP with bidirectional attention": (
                sharded and (asked["use_mm_prefix"] or asked["attn_type"] != AttentionType.DECODER)
            ),
            "DCP with batch invariance": sharded and asked.get("use_batch_invariant"),
        }
        reasons: list[str] = super().validate_configuration(**{**asked, "use_mla": False})
        return reasons + [f"{what} not supported" for what, applies in declined.items() if applies]
