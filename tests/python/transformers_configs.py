"""Shrinks the default config of any architecture in transformers, by the names of its fields."""

import dataclasses
import re
from typing import Any

from transformers import PreTrainedConfig

VOCABULARY = 128
WIDTH = 64
HEADS = 2
HEAD = WIDTH // HEADS
LAYERS = 2
WINDOW = 5

# The first pattern that matches a whole name gives the most that the field may be.
LIMITS = {
    r"(.*_)?vocab_size(_per_layer_input)?|vocabulary_size|codebook_size|ngram_vocab_size_base": VOCABULARY,
    r"encoder_hash_byte_group_vocab|position_embedding_size": VOCABULARY,
    r"(.*_)?(num_key_value|kv_n|kv)_heads": 1,
    r"(.*_)?(n_)?heads|n_head": HEADS,
    r"qk_(rope|nope)_head_dim|rotary_dim": HEAD // 2,
    r"(.*_)?head_dim|d_kv|kv_channels|query_pre_attn_scalar": HEAD,
    r"(.*_)?hidden_(size|dim)(_.*)?|d_model|n_embd|(.*_)?embed_dim|embedding_(size|dim)|dim|lru_width": WIDTH,
    r"(.*_)?(intermediate_(size|dim)|ffn_dim|mlp_dim|lora_rank)(_.*)?|d_ff|dff|n_inner|word_embed_proj_dim": WIDTH,
    r"(.*_)?(projection|output|proj)_(dim|size)": WIDTH,
    r"conv_dim|decoder_in_channels|(subsampling_)?conv_channels|num_conv_pos_embeddings": WIDTH,
    r"(?!.*(first|last|dense|shared|mtp|nextn|window))(.*_)?layers|n_layer|(resampler_)?depth|num_blocks": LAYERS,
    r"num_layers_per_stack|num_codebooks": LAYERS,
    # Each token takes all experts, or rounding could route it to another.
    r"(moe_)?num_(local_)?experts(_per_tok)?|n_routed_experts|moe_(top_?)?k|top_k_experts|zero_expert_num": 2,
    r"n_group|topk_group|first_k_dense_replace|num_dense_layers|max_window_layers|(mamba_)?n_groups": 1,
    r"num_kv_shared_layers|num_nextn_predict_layers|num_mtp_layers": 0,
    r"sliding_window(_size)?|attention_chunk_size|attention_window_size|local_attention|index_topk": WINDOW,
    r"mamba_d_state|ssm_state_size|(mamba_)?chunk_size|num_queries": 16,
    r"max_position_embeddings": 4096,
}
# Some configs have no default for these, though their models need one.
NEEDED = {"head_dim", "num_key_value_heads", "moe_intermediate_size", "num_experts_per_tok", "n_routed_experts"}
# Low enough to show in the result.
SOFT_CAP = 2.0


def limit_of(name: str) -> int | None:
    return next((most for pattern, most in LIMITS.items() if re.fullmatch(pattern, name)), None)


def shrunk(config: PreTrainedConfig) -> PreTrainedConfig:
    names = vars(config).keys() & {*(field.name for field in dataclasses.fields(config)), *config.sub_configs}
    layers = getattr(config, "num_hidden_layers", None)
    fields: dict[str, Any] = {}
    for name in names:
        value, most = vars(config)[name], limit_of(name)
        if isinstance(value, PreTrainedConfig):
            fields[name] = shrunk(value)
        elif type(value) is int and re.search(r"token_(id|index)$", name) and value >= VOCABULARY:
            fields[name] = VOCABULARY - 1 - value % 23
        elif type(value) is int and most is not None:
            fields[name] = min(value, most)
        elif value is None and name in NEEDED:
            fields[name] = most
        elif isinstance(value, list | tuple) and most is not None and (most == WIDTH or "heads" in name):
            fields[name] = [most] * (LAYERS if len(value) == layers else len(value))
        elif isinstance(value, list | tuple) and len(value) == layers and re.search(r"types?$|_per_layer$", name):
            kinds = list(dict.fromkeys(value))
            fields[name] = [kinds[0], kinds[-1]]
        elif name == "attn_logit_softcapping" and value:
            fields[name] = SOFT_CAP
        elif name == "rope_parameters" and value and "mrope_section" in value:
            fields[name] = value | {"mrope_section": sections(value.get("partial_rotary_factor", 1))}
    if "num_key_value_heads" in fields and config.num_key_value_heads == getattr(config, "num_attention_heads", None):
        fields["num_key_value_heads"] = HEADS
    if type(getattr(config, "patch_size", None)) is type(getattr(config, "image_size", None)) is int:
        fields["image_size"] = 4 * config.patch_size
    if hasattr(config, "depths") and hasattr(config, "out_indices"):
        fields["out_indices"] = config.out_indices
    fields |= CHANGES.get(type(config).__name__.removesuffix("Config"), {})
    fields = {name: value for name, value in fields.items() if value is not ...}
    try:
        return type(config)(**fields)
    except AttributeError:  # it takes its parts only as dicts
        return type(config)(**{k: v.to_dict() if isinstance(v, PreTrainedConfig) else v for k, v in fields.items()})


def sections(rotated: float = 1) -> list[int]:
    pairs = int(HEAD * rotated) // 2
    return [pairs // 3, pairs // 3, pairs - 2 * (pairs // 3)]


def rope(rotated: float = 1) -> dict[str, Any]:
    return {"rope_type": "default", "rope_theta": 1e4, "mrope_section": sections(rotated)}


def resnet(*stages: int) -> dict[str, Any]:
    """In place of a backbone from timm."""
    backbone = {"model_type": "resnet", "embedding_size": 16, "hidden_sizes": [16] * 4, "depths": [1] * 4}
    return {"backbone_config": backbone | {"out_indices": list(stages)}}


HYBRID = {"layer_types": ["linear_attention", "full_attention"]}
MAMBA = {"mamba_n_heads": 4, "mamba_d_head": 32}
SERIES = {"prediction_length": 4, "context_length": 12, "lags_sequence": [1], "num_time_features": 1}

# What the names do not tell, for each config by its class. With ... a field keeps its default.
CHANGES: dict[str, dict[str, Any]] = {
    **dict.fromkeys(["Detr", "ConditionalDetr"], resnet(4)),
    "DeformableDetr": resnet(2, 3, 4),
    **dict.fromkeys(["Glm4vText", "GlmImageText", "GlmOcrText", "PaddleOCRText"], {"rope_parameters": rope()}),
    **dict.fromkeys(["Qwen2VLText", "Qwen2_5_VLText", "Qwen2_5OmniText"], {"rope_parameters": rope()}),
    **dict.fromkeys(["Qwen2_5OmniTalker", "Ernie4_5_VLMoeText", "HunYuanVLText"], {"rope_parameters": rope()}),
    "Glm4vMoeText": {"rope_parameters": rope(0.5)},
    "CohereCompassText": {"rope_parameters": {"full_attention": rope()}},
    **dict.fromkeys(["Informer", "TimeSeriesTransformer"], SERIES),
    **dict.fromkeys(["Qwen2AudioEncoder", "VoxtralEncoder", "AudioFlamingo3Encoder"], {"max_source_positions": 24}),
    "AST": {"max_length": 48, "num_mel_bins": 36},
    **dict.fromkeys(
        ["RTDetr", "RTDetrV2", "PPDocLayoutV2", "DFine"], resnet(2, 3, 4) | {"encoder_in_channels": [16] * 3}
    ),
    **dict.fromkeys(["NeuCodec", "Xcodec2"], {"quantization_dim": 2 * WIDTH, "encoder_hidden_size": 2}),
    **dict.fromkeys(
        ["SamVision", "SamHQVision"], {"output_channels": WIDTH, "num_pos_feats": HEAD, "global_attn_indexes": [1]}
    ),
    "SamHQMaskDecoder": {"vit_dim": WIDTH},
    "Phi4MultimodalAudio": {"ext_pw_out_channel": WIDTH, "depthwise_separable_out_channel": WIDTH},
    "VideoPrismVision": {"num_frames": 2, "image_size": 36},
    "Bamba": MAMBA | {"attn_layer_indices": [1]},
    "Blt": {"use_cache": False, "patch_in_forward": False},
    "Chameleon": {"vocabulary_map": {"<image>": VOCABULARY - 1}},
    "DbrxAttention": {"rope_theta": 1e4, "clip_qkv": 8.0},
    "DeepseekOcr2Text": {"mlp_layer_types": ["dense", "dense"]},
    "DiaDecoder": {"num_channels": 9},
    "DiffusionGemmaText": {"num_experts": 2, "top_k_experts": 2},
    "Dots1": {"n_shared_experts": 1},
    "EfficientLoFTR": {"hidden_size": ..., "num_attention_heads": ..., "stage_num_blocks": [1] * 4},
    "Emu3": {"vocabulary_map": {"<image>": 1, "<|extra_200|>": 2, "<|visual token 000000|>": 3}},
    "Esm": {"vocab_size": VOCABULARY, "pad_token_id": 1},
    "Florence2Vision": {"embed_dim": [WIDTH] * 4, "depths": [1] * 4, "num_heads": [2] * 4, "num_groups": [2] * 4},
    "FunAsrNanoAdaptor": {"intermediate_size": WIDTH // 4},
    "Gemma3nText": {"activation_sparsity_pattern": [0.0, 0.0]},
    "Glm5NextText": {"index_topk": 4, "index_kpool": 2, "layer_types": ["linear_attention", "full_attention"]},
    "GraniteMoeHybrid": HYBRID | MAMBA,
    "HrmText": {"num_layers_per_stack": ..., "H_cycles": 1, "L_cycles": 1},
    "Jamba": {"attn_layer_period": 2, "attn_layer_offset": 1},
    "Lfm2Moe": {"layer_types": ["conv", "full_attention"]},
    "Llama4Vision": {"intermediate_size": 4 * WIDTH, "projector_input_dim": WIDTH},
    "LongcatFlash": {"head_dim": HEAD // 2, "qk_head_dim": ..., "num_layers": 1},
    "LwDetr": {"projector_scale_factors": [1.0], "group_detr": 1},
    "LwDetrViT": {"num_windows": 4},
    "Mimi": {"upsample_groups": WIDTH, "num_filters": 4, "num_quantizers": 2},
    "MllamaText": {"cross_attention_layers": [1]},
    "MllamaVision": {"intermediate_layers_indices": [0]},
    "Moonshine": {"encoder_num_key_value_heads": HEADS, "decoder_num_key_value_heads": HEADS},
    "MoonshineStreaming": {"num_key_value_heads": HEADS},
    "MuseGlimmerAssistant": {"target_layer_ids": [0]},
    "MuseGlimmerText": {"qk_scale_factor": 1.0},
    "NemotronH": {"layers_block_type": ["linear_attention", "full_attention"]},
    "PatchTSMixer": {"self_attn": True, "d_model": WIDTH},
    "Pix2StructText": {"initializer_range": 0.02},
    "Qwen4ExpText": {"indexer_n_heads": 2, "indexer_kv_heads": 1, "indexer_head_dim": HEAD}
    | {"indexer_budget": 4, "indexer_compress_ratio": 2},
    "RecurrentGemma": {"block_types": ["recurrent", "attention"]},
    "Sam2HieraDet": {"hidden_size": ..., "blocks_per_stage": [1, 1, 2, 1], "global_attention_blocks": [3]},
    "Sapiens2": {"num_key_value_heads_per_layer": [HEADS, 1]},
    "Step3p7Text": {"sliding_window": WINDOW},
    "Swin": {"depths": [2, 2], "num_heads": [2, 4], "window_size": 4, "image_size": 32, "out_indices": [2]},
    "Xmod": {"default_language": "en_XX"},
    "Yolos": {"image_size": [64, 64]},
    "Zamba": {"layers_block_type": ["hybrid", "hybrid"], "attention_hidden_size": ..., "attention_head_dim": ...},
}
