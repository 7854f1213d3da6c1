"""Each feature and each refusal, through vLLM's own layers and checks."""

import pickle
import subprocess
import sys
from types import SimpleNamespace

import pytest
import torch
from runner import DIM, HEADS, KV_HEADS, NAME, PAGE, TOKENS, Data, Runner, assert_close, engine_config, make
from vllm import EngineArgs
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.attention.chunked_local_attention import ChunkedLocalAttention
from vllm.model_executor.layers.attention.cross_attention import CrossAttention
from vllm.model_executor.layers.attention.encoder_only_attention import EncoderOnlyAttention
from vllm.model_executor.layers.quantization.utils.quant_utils import kFp8StaticTensorSym, kNvfp4Dynamic
from vllm.platforms import current_platform
from vllm.platforms.rocm import RocmPlatform
from vllm.utils.argparse_utils import FlexibleArgumentParser
from vllm.v1.attention.backend import AttentionCGSupport
from vllm.v1.attention.backends.registry import AttentionBackendEnum
from vllm.v1.attention.selector import AttentionSelectorConfig
from vllm.v1.kv_cache_interface import AttentionSpec

import segattn

MIXED = [(1, 40), (3, 20), (9, 9), (7, 33)]
SLOPES = [0.5, 0.25, 0.1, 0.05]

pytestmark = pytest.mark.usefixtures("calls")


def runner_of(kind=Attention, config=None, spec=None, **features):
    config = config or engine_config()
    return Runner(config, make(config, kind, HEADS, DIM, DIM**-0.5, num_kv_heads=KV_HEADS, **features), spec)


def write_context(runner, data):
    slots = runner.slots([(0, seen - asked) for asked, seen in data.requests])
    layer = runner.layer
    layer.impl.do_kv_cache_update(layer, data.old(data.keys), data.old(data.values), layer.kv_cache, slots)


def run(runner, data, captured=None, **metadata):
    """With `captured`, the layer gets that step again, as a graph would. Tokens are padded to the graph's."""
    write_context(runner, data)
    common = runner.common(data.requests, **metadata)
    step = runner.builder.build(0, common)
    tensors = torch.cat(data.queries), data.new(data.keys), data.new(data.values)
    tokens = len(tensors[0])
    padded = captured.num_actual_tokens if captured else tokens + 2
    with runner.context(captured or step, common.slot_mapping):
        return runner.layer(*(torch.cat((one, one.new_zeros(padded - tokens, *one.shape[1:]))) for one in tensors))[
            :tokens
        ]


def select(**asked):
    engine_config()
    usual = {"head_size": 128, "dtype": torch.bfloat16, "kv_cache_dtype": "auto", "block_size": None}
    return RocmPlatform.get_attn_backend_cls(AttentionBackendEnum["SEGATTN"], AttentionSelectorConfig(**usual | asked))


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"has_sink": True, "has_sliding_window": True, "use_mm_prefix": True, "use_batch_invariant": True},
        {"kv_cache_dtype": "fp8", "use_per_head_quant_scales": True, "use_non_causal": True},
        {"use_mla": True, "head_size": 576, "kv_cache_dtype": "fp8", "use_dcp": True},
    ],
)
def test_the_rocm_platform_selects_it(asked):
    assert select(**asked) == "segattn.vllm._backend.Backend"


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"head_size": 576}, "heads of 576"),
        ({"head_size": 66}, "heads of 66"),
        ({"dtype": torch.float32}, "'dtype"),
        ({"kv_cache_dtype": "float16"}, "a float16 cache for a torch.bfloat16 model"),
        ({"kv_cache_dtype": "int8_per_token_head"}, "kv_cache_dtype"),
        ({"block_size": 8}, "block_size"),
        ({"use_rswa": True}, "R-SWA"),
        ({"use_pcp": True}, "PCP"),
        ({"use_dcp": True, "has_sliding_window": True}, "DCP with a sliding window"),
        ({"use_dcp": True, "use_mm_prefix": True}, "DCP with bidirectional attention"),
        ({"use_dcp": True, "use_batch_invariant": True}, "DCP with batch invariance"),
        ({"use_mla": True, "head_size": 576, "use_sparse": True}, "sparse"),
        ({"use_mla": True, "head_size": 576, "has_sliding_window": True}, "MLA with a sliding window"),
        ({"use_mla": True, "head_size": 576, "kv_cache_dtype": "fp8_e5m2"}, "MLA with a fp8_e5m2 cache"),
        ({"use_mla": True, "head_size": 576, "kv_cache_dtype": "fp8_ds_mla"}, "kv_cache_dtype"),
    ],
)
def test_the_rocm_platform_refuses_with_our_reason(asked, reason):
    with pytest.raises(ValueError, match=f"{reason} not supported"):
        select(**asked)


@pytest.mark.parametrize(
    ("features", "error", "reason"),
    [
        ({"alibi_slopes": SLOPES, "use_alibi_sqrt": True}, ValueError, "use_alibi_sqrt"),
        ({"chunk_lookback": 1}, AssertionError, "lookback"),
        ({"head_size_v": 32}, NotImplementedError, "one head size"),
    ],
)
def test_a_layer_is_refused_before_it_runs(features, error, reason):
    with pytest.raises(error, match=reason):
        runner_of(**features)


def test_the_command_line_takes_its_name():
    parsed = EngineArgs.add_cli_args(FlexibleArgumentParser()).parse_args(["--attention-backend", "SEGATTN"])
    assert engine_config(attention_backend=parsed.attention_backend).attention_config.backend.name == "SEGATTN"


def test_a_spawned_engine_unpickles_the_choice_and_loads_no_backend_for_it():
    program = """if True:
        import pickle, sys
        print(pickle.load(sys.stdin.buffer).name, [name for name in sys.modules if name.startswith("segattn.vllm.")])"""
    chosen = pickle.dumps(engine_config().attention_config.backend)
    assert subprocess.check_output([sys.executable, "-c", program], input=chosen).endswith(b"SEGATTN []\n")


def test_a_mixed_batch():
    data = Data(MIXED)
    assert_close(run(runner_of(), data), data.expected()[0])


def test_a_window_with_sinks():
    data, sinks = Data(MIXED), torch.randn(HEADS).half() + 2
    wanted, _ = data.expected(lambda _, query, key: (key <= query) & (key > query - 5), sinks=sinks)
    assert_close(run(runner_of(per_layer_sliding_window=5, sinks=sinks), data), wanted)


def test_a_soft_cap_with_alibi():
    data = Data(MIXED)
    wanted, _ = data.expected(softcap=1.5, slopes=SLOPES)
    assert_close(run(runner_of(logits_soft_cap=1.5, alibi_slopes=SLOPES), data), wanted)


def test_chunked_local_attention():
    data = Data([(20, 40), (1, 17)])
    wanted, _ = data.expected(lambda _, query, key: (key <= query) & (key // PAGE == query // PAGE))
    assert_close(run(runner_of(ChunkedLocalAttention, attention_chunk_size=PAGE), data), wanted)


@pytest.mark.parametrize("causal", [False, torch.tensor([1, 0, 1, 0], dtype=torch.int32)], ids=["all", "some"])
def test_requests_that_are_not_causal_see_their_window_both_ways(causal):
    data, flags = Data(MIXED), torch.as_tensor(causal).expand(4)
    wanted, _ = data.expected(lambda row, query, key: ((key - query).abs() < 4) & ((key <= query) | (flags[row] == 0)))
    assert_close(run(runner_of(per_layer_sliding_window=4), data, causal=causal), wanted)


@pytest.mark.parametrize(
    ("cache", "gpu", "stored", "k_scale"),
    [
        ("fp8", 0, torch.float8_e4m3fn, 0.05),
        ("fp8_e4m3", 0, torch.float8_e4m3fn, [0.05, 0.3]),
        ("fp8", 1, torch.float8_e4m3fnuz, 0.05),
        ("fp8_e5m2", 0, torch.float8_e5m2, 0.05),
        ("fp8_per_token_head", 0, torch.float8_e4m3fn, None),
    ],
)
def test_an_fp8_cache_with_unrounded_queries(cache, gpu, stored, k_scale, standin, monkeypatch):
    runner, data = runner_of(config=engine_config(kv_cache_dtype=cache)), Data(MIXED)
    monkeypatch.setattr(standin, "gpu", gpu)
    monkeypatch.setattr(current_platform, "is_rocm", lambda: True)
    monkeypatch.setattr(current_platform, "fp8_dtype", lambda: torch.float8_e4m3fnuz if gpu else torch.float8_e4m3fn)
    layer = runner.layer
    layer._k_scale = torch.tensor(k_scale or 1.0)
    layer._v_scale = layer._k_scale * 3
    got = run(runner, data)

    def rounded(rows, scale):
        scale = scale.reshape(-1, 1) if k_scale else rows.float().abs().amax(-1, keepdim=True) / 448
        return (rows.float() / scale).to(stored).float() * scale

    data.keys = [rounded(rows, layer._k_scale) for rows in data.keys]
    data.values = [rounded(rows, layer._v_scale) for rows in data.values]
    assert_close(got, data.expected()[0])


def test_a_fused_fp8_output(calls):
    config, data, scale = engine_config(), Data(MIXED), torch.tensor(0.02)
    layer = make(config, Attention, HEADS, DIM, DIM**-0.5, num_kv_heads=KV_HEADS)
    assert layer.impl.fused_output_quant_supported(kFp8StaticTensorSym)
    assert not layer.impl.fused_output_quant_supported(kNvfp4Dynamic)
    query = torch.cat(data.queries)
    out = torch.empty_like(query, dtype=torch.float8_e4m3fn)
    layer.impl.forward(layer, query, None, None, None, None, out, scale)
    runner = Runner(config, layer)
    assert calls[-1]["out"].dtype == out.dtype, "that is what gets prepared"
    slots = runner.slots([(0, seen) for _, seen in MIXED])
    layer.impl.do_kv_cache_update(layer, torch.cat(data.keys), torch.cat(data.values), layer.kv_cache, slots)
    step = runner.builder.build(0, runner.common(MIXED))
    layer.impl.forward(layer, query, None, None, layer.kv_cache, step, out, scale)
    torch.testing.assert_close(out.double() * scale, data.expected()[0], atol=4e-3, rtol=2**-4)


def test_a_layer_that_shares_a_cache_reads_it_and_writes_nothing():
    first, data = runner_of(), Data(MIXED)
    run(first, data)
    second = runner_of(config=first.config, prefix="model.layers.1.attn", kv_sharing_target_layer_name=NAME)
    second.layer.bind_kv_cache(first.layer.kv_cache)
    second.table = first.table
    common, own = second.common(MIXED), torch.zeros_like(data.new(data.keys))
    with second.context(second.builder.build(0, common), common.slot_mapping):
        assert_close(second.layer(torch.cat(data.queries), own, own), data.expected()[0])


@pytest.mark.parametrize("window", [None, 3])
def test_an_encoder(window):
    spec = AttentionSpec(block_size=PAGE, num_kv_heads=KV_HEADS, head_size=DIM, dtype=torch.float16)
    data = Data([(9, 9), (1, 1), (20, 20)])
    wanted, _ = data.expected(lambda _, query, key: (key - query).abs() < (window or 99))
    assert_close(run(runner_of(EncoderOnlyAttention, spec=spec, per_layer_sliding_window=window), data), wanted)


def test_cross_attention():
    runner, data = runner_of(CrossAttention), Data([(1, 40), (9, 5)])
    encoded = torch.tensor([40, 5], dtype=torch.int32)
    common = runner.common([(1, 1), (9, 9)], encoder_seq_lens=encoded, encoder_seq_lens_cpu=encoded.numpy())
    with runner.context(runner.builder.build(0, common), None):
        got = runner.layer(*map(torch.cat, (data.queries, data.keys, data.values)))
    assert_close(got, data.expected(lambda _, query, key: key >= 0)[0])


def with_images(**features):
    config = engine_config()
    config.model_config.model_arch_config.is_mm_prefix_lm = True
    return runner_of(config=config, per_layer_sliding_window=3, **features)


def seeing(images, clamped=False):
    def sees(request, query, key):
        recent = key > query - 3
        seen = recent & (key <= query)
        for first, last in images.get(request, []):
            seen |= (query >= first) & (query <= last) & (key >= first) & (key <= last) & (recent | (not clamped))
        return seen

    return sees


@pytest.mark.parametrize("clamped", [False, True])
def test_images_are_seen_both_ways(clamped):
    images = {0: [(2, 30)], 2: [(0, 1), (3, 8)], 3: [(1, 5), (26, 31)]}
    runner, data = with_images(mm_prefix_clamp_sliding_window=clamped), Data(MIXED)
    assert_close(run(runner, data, mm_req_doc_ranges=images), data.expected(seeing(images, clamped))[0])


def test_a_decodes_graph_follows_the_images():
    runner = with_images()
    assert runner.builder.get_cudagraph_support(runner.config, None) == AttentionCGSupport.UNIFORM_BATCH
    captured = runner.builder.build_for_cudagraph_capture(runner.common([(1, 1)] * 2))
    for images in ({1: [(0, 3), (5, 19)]}, {}):
        data = Data([(1, 30), (1, 20)])
        assert_close(run(runner, data, captured, mm_req_doc_ranges=images), data.expected(seeing(images))[0])


@pytest.mark.parametrize(
    ("longest", "replayed"),
    [(24, [(1, 40), (20, 50), (0, 0)]), (4, [(4, 40), (2, 17), (0, 0)])],
    ids=["mixed", "drafts"],
)
def test_a_graphs_step_serves_other_lengths(longest, replayed):
    runner, data = runner_of(), Data(replayed)
    assert runner.builder.get_cudagraph_support(runner.config, None) == AttentionCGSupport.ALWAYS
    dummy = [(min(longest, 8),) * 2] * 3
    captured = runner.builder.build_for_cudagraph_capture(runner.common(dummy, max_query_len=longest, max_seq_len=64))
    assert_close(run(runner, data, captured), data.expected()[0])


@pytest.mark.parametrize("caching", [False, True])
def test_the_engines_settings_reach_the_kernels(caching, calls):
    runner_of(config=engine_config(enable_prefix_caching=caching))
    (call,) = calls
    assert (call["shared_prefixes"], call["invariant"]) == (caching, False)
    assert call["limits"] == segattn.Limits(batch=6, tokens=TOKENS, max_query_len=TOKENS, max_seq_len=64)


def test_vllms_switch_gives_the_same_bits_in_any_batch(calls, monkeypatch):
    config = engine_config()
    monkeypatch.setenv("VLLM_BATCH_INVARIANT", "1")
    runner, among, alone = runner_of(config=config), Data([(9, 60), (1, 40)]), Data([(1, 60)])
    alone.queries, alone.keys, alone.values = [among.queries[0][-1:]], among.keys[:1], among.values[:1]
    assert torch.equal(run(runner, among)[8:9], run(runner, alone))
    assert all(call["invariant"] for call in calls)


@pytest.fixture
def second_of_two_ranks(monkeypatch):
    monkeypatch.setattr("vllm.distributed.parallel_state.get_dcp_world_size_and_rank", lambda _: (2, 1))


def test_decode_context_parallelism(second_of_two_ranks, monkeypatch):
    """This rank has the last heads and the odd keys. The other's part is computed densely."""
    data, sinks = Data([(1, 40), (3, 4), (9, 9), (7, 33)], heads=2 * HEADS, kv_heads=1), torch.randn(2 * HEADS)
    context = [seen - asked for asked, seen in data.requests]
    other, other_lse = data.expected(lambda row, _, key: (key < context[row]) & (key % 2 == 0))

    def combine(out, lse, ranks, return_lse):
        total = lse.logaddexp(other_lse)
        out = sum(part * (log - total).exp().nan_to_num()[..., None] for part, log in ((out, lse), (other, other_lse)))
        return out[:, HEADS:].half(), total.float()[:, HEADS:]

    queries, config = torch.cat(data.queries), engine_config()
    ranks = SimpleNamespace(all_gather=lambda ours, dim: torch.cat((queries[:, :HEADS], ours), dim))
    monkeypatch.setattr("segattn.vllm._layer.get_dcp_group", lambda: ranks)
    monkeypatch.setattr("vllm.v1.attention.ops.dcp.cp_lse_ag_out_rs", combine)
    layer = make(config, Attention, HEADS, DIM, DIM**-0.5, num_kv_heads=1, sinks=sinks[HEADS:])
    runner = Runner(config, layer)
    odd = ([rows[1:end:2] for rows, end in zip(part, context, strict=True)] for part in (data.keys, data.values))
    slots = runner.slots([(0, end // 2) for end in context])
    layer.impl.do_kv_cache_update(layer, *map(torch.cat, odd), layer.kv_cache, slots)
    with runner.context(runner.builder.build(0, runner.common(data.requests)), None):
        got = layer(queries[:, HEADS:].contiguous(), data.new(data.keys), data.new(data.values))
    assert_close(got, data.expected(sinks=sinks)[0][:, HEADS:])


def test_decode_context_parallelism_refuses_alibi(second_of_two_ranks):
    with pytest.raises(NotImplementedError, match="DCP with ALiBi"):
        runner_of(alibi_slopes=SLOPES)
