"""What the engine's settings mean for segattn."""

from __future__ import annotations

from vllm import envs
from vllm.config import VllmConfig

from segattn import Limits


def is_invariant() -> bool:
    return bool(envs.VLLM_BATCH_INVARIANT)


def shares_prefixes(config: VllmConfig) -> bool:
    return bool(config.cache_config.enable_prefix_caching)


def limits_of(config: VllmConfig) -> Limits:
    scheduler, longest = config.scheduler_config, config.model_config.max_model_len
    tokens = scheduler.max_num_batched_tokens
    if config.model_config.is_encoder_decoder:
        longest = max(longest, scheduler.max_num_encoder_input_tokens)
    # A graph of a mixed batch gives all its tokens as the longest query, even where no request is that long.
    return Limits(batch=scheduler.max_num_seqs, tokens=tokens, max_query_len=tokens, max_seq_len=longest)
