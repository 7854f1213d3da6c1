"""Attention for inference: one function of our own, and those of PyTorch, FlashAttention and vLLM."""

from segattn import transformers as transformers
from segattn._attention import Limits, attention, merge
from segattn._masks import pack_mask
from segattn._native import version as _version
from segattn._routing import route
from segattn._sdpa import scaled_dot_product_attention
from segattn._segmented import (
    can_use_segmented_attention,
    compile_segmented_attention,
    run_segmented_attention,
    segmented_attention,
)
from segattn._selector import segmented_attention_workspace_size, segmented_query_capacity, select_segmented_config
from segattn._tables import get_segmented_config
from segattn._workspace import get_segmented_attention_workspace
from segattn.flash_attn import flash_attn_func, flash_attn_varlen_func, flash_attn_with_kvcache

__version__: str = _version

__all__ = [
    "Limits",
    "attention",
    "can_use_segmented_attention",
    "compile_segmented_attention",
    "flash_attn_func",
    "flash_attn_varlen_func",
    "flash_attn_with_kvcache",
    "get_segmented_attention_workspace",
    "get_segmented_config",
    "merge",
    "pack_mask",
    "route",
    "run_segmented_attention",
    "scaled_dot_product_attention",
    "segmented_attention",
    "segmented_attention_workspace_size",
    "segmented_query_capacity",
    "select_segmented_config",
]
