from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from batches import MIXED, Batch
from dense import ahead_of, assert_rows_close, reference

import segattn


def fp8_of_the_gpu(device):
    on_mi300 = device == "cuda" and torch.version.hip and "gfx94" in torch.cuda.get_device_properties().gcnArchName
    return torch.float8_e4m3fnuz if on_mi300 else torch.float8_e4m3fn


@pytest.mark.parametrize("options", [{}, {"causal": False}, {"sliding_window": 20}, {"sliding_window": 0}, {"page": 5}])
def test_a_mixed_batch_matches_pytorch(device, options):
    Batch(device, MIXED, **options).run().check()


def test_the_check_sees_a_window_that_is_one_key_short(device):
    batch = Batch(device, MIXED, sliding_window=20).run()
    batch.options["sliding_window"] = 21
    assert batch.worst_error() > 0.1


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_sinks_may_be_a_parameter(device, dtype):
    sinks = torch.nn.Parameter(torch.tensor([4, -1, 7, 2], dtype=dtype, device=device))
    Batch(device, MIXED, sinks=sinks).run().check()


@pytest.mark.parametrize("flag_type", [torch.bool, torch.int32])
def test_what_vllm_leaves_to_another_kernel(device, flag_type):
    causal = torch.tensor([1, 0, 1, 1, 0], dtype=flag_type, device=device)
    scale = torch.tensor([0.25], device=device)
    Batch(device, MIXED, dtype=torch.float16, softcap=2.0, causal=causal, output_scale=scale).run().check()


@pytest.mark.parametrize("clamped", [False, True])
def test_the_tokens_of_an_image_see_each_other(device, clamped):
    batch = Batch(device, [(12, 20)], sliding_window=3)
    ranges = torch.tensor([[[9, 17], [0, 0]]], dtype=torch.int32, device=device)
    batch.run(mm_prefix_range=ranges, mm_prefix_clamp_sliding_window=clamped, mm_prefix_max_span=9)
    key, value = (one[batch.table[0]].flatten(0, 1)[:20] for one in (batch.keys, batch.values))
    ahead = ahead_of(batch.query, key)
    image = torch.zeros_like(ahead, dtype=torch.bool)
    image[1:10, 9:18] = True
    visible = ((ahead <= 0) | image) & ((ahead >= -3) | (image & (not clamped)))
    assert_rows_close(batch.output, reference(batch.query, key, value, visible, scale=batch.sm_scale)[0])
    hints = {
        "mm_prefix_mode": "clamped" if clamped else "unclamped",
        "mm_prefix_max_span": 9,
        "mm_prefix_max_ranges": 2,
    }
    config = segattn.select_segmented_config(1, 12, 20, 4, 2, 64, False, sliding_window=3, native_fp8=False, **hints)
    assert config == segattn.select_segmented_config(1, 12, 20, 4, 2, 64, False)
    layer = "cuda:0", torch.bfloat16, torch.bfloat16, 4, 2, 64, 16, 1.0
    row = segattn.get_segmented_config(*layer, 1, 12, 20, 3, **hints)
    assert row == segattn.get_segmented_config(*layer, 1, 12, 20, 3)


def test_an_fp8_cache_is_the_same_in_bytes_and_in_its_own_type(device):
    batch = Batch(device, MIXED, fp8=fp8_of_the_gpu(device)).run()
    batch.check()
    from_bytes = batch.output.clone()
    batch.keys, batch.values = batch.cache.unbind(1)
    batch.k_scale = batch.k_scale.expand(len(MIXED), 2)
    batch.output.zero_()
    assert torch.equal(batch.run().output, from_bytes)


def test_bytes_are_fnuz_on_an_mi300(standin, device, monkeypatch):
    if not standin:
        pytest.skip("it needs the stand-in's second GPU")
    monkeypatch.setattr(standin, "gpu", 1)
    Batch(device, [(2, 40)], fp8=torch.float8_e4m3fnuz).run_with({"tile_keys": 32, "waves": 1}).check()


def test_queries_may_be_a_slice_of_a_fused_projection_with_padding(device):
    batch = Batch(device, MIXED)
    tokens = len(batch.query)
    fused = torch.randn(tokens + 6, 8 * 64, device=device).to(torch.bfloat16)
    batch.query = fused[:, 128:384].view(-1, 4, 64)
    batch.output = torch.full_like(batch.query, 7)
    batch.run().check()
    assert (batch.output[tokens:] == 7).all()


def test_axes_of_one_element_may_have_any_stride(device):
    batch = Batch(device, [(1, 9)], heads=(2, 1))
    batch.query = batch.query.as_strided((1, 2, 64), (3, 64, 1))
    batch.keys = batch.keys.as_strided(batch.keys.shape, (1, 64, 1, 1))
    batch.run().check()


@pytest.mark.parametrize("max_seq_len", [1, 2**30])
@pytest.mark.parametrize("requests", [MIXED, [(1, 1500)], [(1, 900), (1, 1100)]])
def test_max_seq_len_is_only_a_hint_as_in_vllm(device, requests, max_seq_len):
    batch = Batch(device, requests)
    batch.max_seq_len = max_seq_len
    batch.run().check()


def test_a_max_query_len_of_zero_is_no_bound(device):
    batch = Batch(device, MIXED)
    batch.max_query_len = 0
    batch.run().check()


def test_an_empty_batch_writes_nothing(device):
    batch = Batch(device, MIXED)
    batch.lengths, batch.starts = batch.lengths[:0], batch.starts[:1]
    assert batch.run().output.isnan().all()


@pytest.mark.parametrize(("floats", "offset", "is_used"), [(1 << 22, 0, True), (1 << 22, 1, False), (0, 0, False)])
def test_a_workspace_is_used_if_it_suits_the_batch(standin, device, floats, offset, is_used):
    partial = torch.full((floats + offset,), 5.0, device=device)[offset:]
    Batch(device, [(1, 900), (1, 3000)]).run(workspace=(partial, partial[:0])).check()
    assert bool((partial != 5).any()) == is_used


def test_vllms_own_sequence_of_calls(device):
    batch = Batch(device, MIXED, page=32)
    scales = batch.k_scale, batch.v_scale
    config = segattn.select_segmented_config(5, batch.max_query_len, batch.max_seq_len, 4, 2, 64, False)
    sizes = segattn.segmented_attention_workspace_size(5, 4, 2, 64, batch.max_seq_len, max_tokens=64)
    workspace = [torch.empty(size, device=device) for size in sizes]
    assert segattn.can_use_segmented_attention(batch.query, None, None, *batch.tensors()[1:], *scales)
    segattn.compile_segmented_attention(*batch.tensors(), batch.max_query_len, *scales, 1.0, config, workspace)
    assert batch.output.isnan().all()
    batch.run_with(config).check()
    batch.output.zero_()
    batch.run(workspace=workspace, use_tuned_config=False).check()


def test_it_launches_on_the_current_stream(standin, device, monkeypatch):
    batch = Batch(device, MIXED).run()
    if standin:
        monkeypatch.setattr(standin, "stream", 0xBAD)
        with pytest.raises(RuntimeError, match="stand-in"):
            batch.run()
        return
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(200_000_000)
        batch.query.neg_()
        batch.run().check()


def test_each_thread_keeps_its_own_workspace(device):
    first = segattn.get_segmented_attention_workspace(device, (640, 10))
    assert [(one.numel(), one.dtype) for one in first] == [(640, torch.float32), (10, torch.float32)]
    assert segattn.get_segmented_attention_workspace(first[0].device, [640, 10]) is first
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(segattn.get_segmented_attention_workspace, device, (640, 10)).result() is not first


def test_each_stream_keeps_its_own_workspace(device):
    module = torch.get_device_module(device)

    def address_on(stream):
        with module.stream(stream):
            return segattn.get_segmented_attention_workspace(device, (640, 10))[0].data_ptr()

    one, other = module.Stream(), module.Stream()
    assert address_on(one) != address_on(other)
    assert address_on(one) == address_on(one)
