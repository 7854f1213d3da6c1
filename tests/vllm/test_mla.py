"""vLLM's MLA layer against dense attention over the expanded heads."""

import pytest
import torch
from runner import MODEL, Data, Runner, assert_close, engine_config, make
from vllm.model_executor.layers.attention import MLAAttention

HEADS, LATENT, PLAIN, ROPE, VALUE = 2, 256, 64, 64, 32
SCALE = 0.07
DEEPSEEK = MODEL | {
    "architectures": ["DeepseekV2ForCausalLM"],
    "model_type": "deepseek_v2",
    "kv_lora_rank": LATENT,
    "qk_nope_head_dim": PLAIN,
    "qk_rope_head_dim": ROPE,
    "v_head_dim": VALUE,
}
# Two decodes, then a whole prompt, and two that have a context.
MIXED = [(1, 40), (3, 20), (9, 9), (7, 60), (12, 33)]

pytestmark = pytest.mark.usefixtures("calls")


class Expansion(torch.nn.Linear):
    quant_method = None

    def forward(self, latents):
        return super().forward(latents), None


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr("segattn.vllm._mla._FEW_QUERIES", 4)
    # So that a context takes several chunks.
    monkeypatch.setattr("segattn.vllm._mla.LatentStepBuilder.determine_chunked_prefill_workspace_size", lambda *_: 32)
    with torch.no_grad():
        yield


def runner_of(config=None, **features):
    config = config or engine_config(DEEPSEEK)
    expansion = Expansion(LATENT, HEADS * (PLAIN + VALUE), bias=False, dtype=torch.float16)
    layer = make(config, MLAAttention, HEADS, SCALE, PLAIN, ROPE, VALUE, None, LATENT, expansion, **features)
    expansion.weight.normal_(0, LATENT**-0.5)
    layer.process_weights_after_loading()
    return Runner(config, layer)


def data_of(runner, requests, rounded=lambda latents: latents):
    data = Data(requests, HEADS, HEADS, PLAIN + ROPE)
    data.latents = [rounded(torch.randn(seen, LATENT + ROPE).half()) for _, seen in requests]
    for row, latents in enumerate(data.latents):
        heads = (latents[:, :LATENT].double() @ runner.layer.kv_b_proj.weight.double().T).unflatten(1, (HEADS, -1))
        data.keys[row] = torch.cat((heads[..., :PLAIN], latents[:, None, LATENT:].expand(-1, HEADS, -1)), -1)
        data.values[row] = heads[..., PLAIN:]
    return data


def run(runner, data, **metadata):
    layer, old, new = runner.layer, data.old(data.latents), data.new(data.latents)
    slots = runner.slots([(0, seen - asked) for asked, seen in data.requests])
    layer.impl.do_kv_cache_update(
        old[:, :LATENT], old[:, None, LATENT:], layer.kv_cache, slots, layer.kv_cache_dtype, layer._k_scale
    )
    common = runner.common(data.requests, **metadata)
    with runner.context(runner.builder.build(0, common), common.slot_mapping):
        return layer(torch.cat(data.queries), new[:, :LATENT], new[:, None, LATENT:], (len(new), HEADS * VALUE))


def test_decodes_prompts_and_chunks_of_context(calls):
    runner = runner_of()
    data = data_of(runner, MIXED)
    calls.clear()
    assert_close(run(runner, data), data.expected(scale=SCALE)[0])
    assert [call["causal"] for call in calls if "key_start_loc" in call] == [True, False, False, False]


def test_an_fp8_cache():
    runner = runner_of(engine_config(DEEPSEEK, kv_cache_dtype="fp8"))
    runner.layer._k_scale.fill_(0.25)
    data = data_of(runner, MIXED, lambda latents: (latents * 4).to(torch.float8_e4m3fn).half() / 4)
    assert_close(run(runner, data), data.expected(scale=SCALE)[0])


def test_a_block_of_drafts_that_is_not_causal():
    runner = runner_of(non_causal_multi_token_decode=True)
    data = data_of(runner, [(3, 40), (3, 20)])
    assert_close(run(runner, data, causal=False), data.expected(lambda _, query, key: key >= 0, scale=SCALE)[0])


def test_under_invariance_prompts_go_the_way_of_decodes(calls, monkeypatch):
    config = engine_config(DEEPSEEK)
    monkeypatch.setenv("VLLM_BATCH_INVARIANT", "1")
    runner = runner_of(config)
    data = data_of(runner, MIXED)
    assert_close(run(runner, data), data.expected(scale=SCALE)[0])
    assert all(call["invariant"] and "block_table" in call for call in calls)


def test_a_rank_of_several_gives_the_log_sum_exp_of_its_keys():
    runner, data = runner_of(), Data([(1, 40), (1, 0)], 2 * HEADS, 1, LATENT + ROPE)
    layer, latents = runner.layer, data.keys[0]
    layer.impl.dcp_world_size = 2
    layer.impl.do_kv_cache_update(
        latents[:, 0, :LATENT], latents[..., LATENT:], layer.kv_cache, runner.slots([(0, 40)]), "auto", None
    )
    step = runner.builder.build(0, runner.common(data.requests))
    out, lse = layer.impl.forward_mqa(torch.cat(data.queries), layer.kv_cache, step, layer)
    data.values = [keys[..., :LATENT] for keys in data.keys]
    for got, wanted in zip((out, lse), data.expected(scale=SCALE), strict=True):
        assert_close(got, wanted)


def test_the_users_own_choice_of_prefill_stands():
    config = engine_config(DEEPSEEK, attention_config={"mla_prefill_backend": "CPU"})
    assert runner_of(config).layer.prefill_backend.get_name() != "SEGATTN"
