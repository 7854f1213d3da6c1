"""Stand-ins for the compiled kernels that vLLM runs around attention: its cache writes, and greedy decoding."""

import torch
from vllm import _cpu_ops, _custom_ops
from vllm.platforms import current_platform
from vllm.v1.attention.ops import merge_attn_states, triton_reshape_and_cache_flash


def _fp8(kind):
    return torch.float8_e5m2 if kind == "fp8_e5m2" else current_platform.fp8_dtype()


def _store(cache, slots, rows, kind="auto", scale=None):
    if kind.startswith("fp8"):
        rows = (rows.float() / scale.reshape(-1, 1)).to(_fp8(kind))
    if rows.itemsize == 1:
        cache, rows = cache.view(torch.uint8), rows.view(torch.uint8)
    used = (slots >= 0).nonzero()[:, 0]
    cache[slots[used] // cache.shape[1], slots[used] % cache.shape[1]] = rows[used]


def write(key, value, keys, values, slots, kind, k_scale, v_scale):
    _store(keys, slots, key, kind, k_scale)
    _store(values, slots, value, kind, v_scale)


def write_with_scales(key, value, keys, values, key_scales, value_scales, slots, mode):
    for rows, cache, scales in ((key, keys, key_scales), (value, values, value_scales)):
        scale = rows.float().abs().amax(-1) / torch.finfo(cache.dtype).max
        _store(scales, slots, scale)
        _store(cache, slots, (rows / scale[..., None]).to(cache.dtype))


def write_latents(latent, rope, cache, slots, kv_cache_dtype, scale, skip_scale):
    _store(cache, slots, torch.cat((latent, rope), -1), kv_cache_dtype, scale)


def gather_latents(src_cache, dst, block_table, cu_seq_lens, token_to_seq, num_tokens, scale, seq_starts, **_):
    keys = torch.arange(num_tokens) - cu_seq_lens[token_to_seq] + seq_starts[token_to_seq]
    page = src_cache.shape[1]
    dst[:num_tokens] = src_cache.float()[block_table[token_to_seq, keys // page], keys % page] * scale


def _requests(indices, starts):
    """Each request's row in the batch, its row in vLLM's state, and its tokens."""
    for row, index in enumerate(indices.tolist()):
        yield row, index, slice(int(starts[row]), int(starts[row + 1]))


def gather_block_table(table, out, indices, counts, padded):
    out[: len(indices)] = table[indices]


def compute_slots(table, slots, indices, starts, positions, page, enabled, padding):
    slots.fill_(padding)
    for _, index, tokens in _requests(indices, starts):
        slots[tokens] = table[index, positions[tokens] // page] * page + positions[tokens] % page


def take_prompts(inputs, lookahead, indices, starts, history, prompt_lens, computed):
    for _, index, tokens in _requests(indices, starts):
        inputs[tokens] = history[index, computed[index] :][: tokens.stop - tokens.start]


def number_tokens(indices, starts, computed, positions, seq_lens):
    seq_lens.zero_()
    for row, index, tokens in _requests(indices, starts):
        seq_lens[row] = computed[index] + tokens.stop - tokens.start
        positions[tokens] = torch.arange(computed[index], seq_lens[row])


def take_sampled(inputs, indices, sampled, starts, seq_lens, prompt_lens, *drafts):
    for row, index, tokens in _requests(indices, starts):
        if seq_lens[row] > prompt_lens[index]:
            inputs[tokens] = sampled[index]
    return starts[1 : len(indices) + 1].long() - 1


def finish_step(indices, computed, last, bins, sampled, counts, rejected, starts, history, lengths):
    for row, index, tokens in _requests(indices, starts):
        computed[index] += tokens.stop - tokens.start
        if counts[row]:
            last[index] = history[index, lengths[index]] = sampled[row, 0]
            lengths[index] += 1


def install():
    _custom_ops.reshape_and_cache_flash = write
    _custom_ops.concat_and_cache_mla = write_latents
    _custom_ops.gather_and_maybe_dequant_cache = gather_latents
    triton_reshape_and_cache_flash.triton_reshape_and_cache_flash = write
    triton_reshape_and_cache_flash.triton_reshape_and_cache_flash_per_token_head_quant = write_with_scales
    on_host = merge_attn_states._merge_attn_states_torch
    merge_attn_states.merge_attn_states = lambda output_lse=None, **parts: on_host(
        **parts, output_lse=output_lse, prefill_tokens_with_context=None, output_scale=None
    )
    _cpu_ops.gather_block_table_cpu = gather_block_table
    _cpu_ops.compute_slot_mapping_cpu = compute_slots
    _cpu_ops.prepare_prefill_inputs_cpu = take_prompts
    _cpu_ops.prepare_pos_seq_lens_cpu = number_tokens
    _cpu_ops.combine_sampled_and_draft_tokens_cpu = take_sampled
    _cpu_ops.post_update_cpu = finish_step
    _cpu_ops.gumbel_sample_cpu = lambda logits, *settings: logits.argmax(-1)
