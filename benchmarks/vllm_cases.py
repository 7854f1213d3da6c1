"""The models and loads of vllm_serve.py."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

OURS = "SEGATTN"
VOCABULARY = 32_000
MAX_MODEL_LEN = 32_768
GIB = 2**30


@dataclass(frozen=True)
class Load:
    requests: int
    prompt: int  # tokens; each request has between `1 - spread` and `1 + spread` times as many
    spread: float
    output: int


LOADS = {"chat": Load(64, 1000, 0.5, 128), "long": Load(2, 16_384, 0, 64)}


@dataclass(frozen=True)
class Case:
    module: str  # of vLLM's model
    config: dict[str, Any]
    cache_bytes: int
    peers: tuple[str, ...] = ("FLASH_ATTN", "TRITON_ATTN")
    cache: str = "auto"
    graphs: str = "FULL_DECODE_ONLY"
    timed: bool = True
    # A case with the same weights, whose peers' results this one is measured against.
    reference: str | None = None
    environments: dict[str, dict[str, str]] = field(default_factory=dict)  # for some peers


_COMMON = {
    "vocab_size": VOCABULARY,
    "max_position_embeddings": MAX_MODEL_LEN,
    "hidden_act": "silu",
    "rms_norm_eps": 1e-5,
    "rope_parameters": {"rope_type": "default", "rope_theta": 500_000.0},
    "tie_word_embeddings": False,
}

# Half of Llama-8B's layers. vLLM has its own code for this architecture under Mistral's name.
_LLAMA = _COMMON | {
    "architectures": ["MistralForCausalLM"],
    "model_type": "mistral",
    "sliding_window": None,
    "num_hidden_layers": 16,
    "hidden_size": 4096,
    "intermediate_size": 14_336,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "head_dim": 128,
}

# gpt-oss-20b's attention, sinks included. A dense layer as wide as its four active experts stands for them.
_GPT_OSS = _COMMON | {
    "architectures": ["GraniteSWAForCausalLM"],
    "model_type": "granite_swa",
    "num_hidden_layers": 24,
    "layer_types": ["sliding_attention", "full_attention"] * 12,
    "sliding_window": 128,
    "hidden_size": 2880,
    "intermediate_size": 4 * 2880,
    "num_attention_heads": 64,
    "num_key_value_heads": 8,
    "head_dim": 64,
    "attention_multiplier": 64**-0.5,
}

# DeepSeek-V2-Lite's attention, with dense layers.
_DEEPSEEK = _COMMON | {
    "architectures": ["DeepseekV2ForCausalLM"],
    "model_type": "deepseek_v2",
    "num_hidden_layers": 4,
    "first_k_dense_replace": 4,
    "hidden_size": 2048,
    "intermediate_size": 4608,
    "num_attention_heads": 16,
    "num_key_value_heads": 16,
    "q_lora_rank": None,
    "kv_lora_rank": 512,
    "qk_nope_head_dim": 128,
    "qk_rope_head_dim": 64,
    "v_head_dim": 128,
}

CASES = {
    "llama": Case("mistral", _LLAMA, 5 * GIB),
    "llama-fp8": Case("mistral", _LLAMA, 5 * GIB // 2, cache="fp8", reference="llama"),
    "gpt-oss": Case("granite", _GPT_OSS, 3 * GIB),
    # Mixed batches in graphs too.
    "llama-full": Case("mistral", _LLAMA, 9 * GIB // 4, peers=(), graphs="FULL", timed=False, reference="llama"),
    # vLLM's two MLA backends share their prefill, so the third peer, which caches whole heads, shows what noise is.
    "deepseek": Case(
        "deepseek_v2",
        _DEEPSEEK,
        7 * GIB // 4,
        peers=("FLASH_ATTN_MLA", "TRITON_MLA", "TRITON_ATTN"),
        timed=False,
        environments={"TRITON_ATTN": {"VLLM_MLA_DISABLE": "1"}},
    ),
}
