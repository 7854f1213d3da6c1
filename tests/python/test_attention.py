import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from batches import Batch
from dense import ahead_of, assert_lse_close, assert_rows_close, normal, reference

import segattn


@pytest.fixture
def qkv(device):
    return normal(device, 2, 3, 4, 64), normal(device, 2, 41, 2, 64), normal(device, 2, 41, 2, 64)


def ints(device, *values):
    return torch.tensor(values, dtype=torch.int32, device=device)


@pytest.mark.parametrize(
    ("options", "sees"),
    [
        ({}, lambda ahead: True),
        ({"causal": True, "window": 7}, lambda ahead: (ahead <= 0) & (ahead >= -7)),
        ({"window": 3, "window_right": 1}, lambda ahead: (ahead <= 1) & (ahead >= -3)),
        ({"chunk": 20, "invariant": True}, lambda ahead: (ahead - ahead[:, :1]) // 20 == -ahead[:, :1] // 20),
    ],
)
def test_dense_tensors_in_either_order(qkv, options, sees):
    expected, _ = reference(*qkv, sees(ahead_of(*qkv[:2])))
    assert_rows_close(segattn.attention(*qkv, **options), expected)
    turned = (one.transpose(1, 2).contiguous() for one in qkv)
    assert_rows_close(segattn.attention(*turned, heads_first=True, **options).transpose(1, 2), expected)


def test_requests_pick_their_keys(device, qkv):
    query, key, value = qkv
    expected = torch.stack(
        [reference(query[0], key[1, :9], value[1, :9])[0], reference(query[1], key[0, :30], value[0, :30])[0]]
    )
    lengths = ints(device, 9, 30)
    assert_rows_close(segattn.attention(*qkv, block_table=ints(device, 1, 0), seq_lens=lengths), expected)
    starts = {"query_start_loc": ints(device, 0, 3, 6), "key_start_loc": ints(device, 41, 0, 0)}
    packed = segattn.attention(*(one.flatten(0, 1) for one in qkv), **starts, seq_lens=lengths, max_query_len=3)
    assert_rows_close(packed, expected.flatten(0, 1))
    assert not segattn.attention(query, key[:, :0], value[:, :0]).any()


def test_paged_keys_with_limits(device):
    batch = Batch(device, [(1, 40), (1, 7)], page=3)
    layout = {"block_table": batch.table, "query_start_loc": batch.starts, "seq_lens": batch.lengths}
    limits = segattn.Limits(batch=2, tokens=2, max_query_len=1, max_seq_len=40)
    assert segattn.attention(batch.query[:0], batch.keys, batch.values, **layout, limits=limits).numel() == 0
    options = {"causal": True, "scale": batch.sm_scale, "shared_prefixes": True, "out": batch.output}
    assert segattn.attention(batch.query, batch.keys, batch.values, **layout, **options) is batch.output
    batch.check()


def test_two_halves_merge_into_the_whole(device, qkv):
    query, key, value = qkv
    first_lse, second_lse = torch.empty(2, 4, 6, device=device).mT
    first = segattn.attention(query, key[:, :9], value[:, :9], lse=first_lse.unflatten(0, (2, 3)))
    second = segattn.attention(query, key[:, 9:], value[:, 9:], lse=second_lse.unflatten(0, (2, 3)))
    out = segattn.merge(first.flatten(0, 1), first_lse, second.flatten(0, 1), second_lse, lse=first_lse)
    expected, lse = reference(*qkv)
    assert_rows_close(out, expected.flatten(0, 1))
    assert_lse_close(first_lse, lse.mT.flatten(0, 1))


def test_masks_of_bits(device, qkv):
    visible = torch.rand(2, 4, 3, 41, device=device) < 0.5
    expected, _ = reference(*qkv, visible)
    assert_rows_close(segattn.attention(*qkv, mask=visible), expected)
    by_token = segattn.pack_mask(visible.transpose(1, 2).flatten(0, 1))
    packed = segattn.attention(qkv[0].flatten(0, 1), *qkv[1:], query_start_loc=ints(device, 0, 3, 6), mask=by_token)
    assert_rows_close(packed, expected.flatten(0, 1))
    visible[..., :38] = True
    assert_rows_close(segattn.attention(*qkv, mask=visible[..., 38:], tree_mask=True), reference(*qkv, visible)[0])


def test_spans_and_a_flag_for_each_request(device, qkv):
    ahead = ahead_of(*qkv[:2])
    visible = torch.stack([ahead <= 0, ahead < 9])[:, None] & (ahead >= -2)
    visible[0, 0, 0, 39] = True
    spans = ints(device, [[30, 39]], [[0, -1]])
    options = {"causal": torch.tensor([True, False], device=device), "window": 2, "spans": spans, "spans_ahead": True}
    assert_rows_close(segattn.attention(*qkv, **options), reference(*qkv, visible)[0])


def test_listed_keys_that_hold_their_values(device):
    query, key = normal(device, 2, 3, 4, 96), normal(device, 2, 41, 1, 96)
    indices = torch.rand(2, 3, 41, device=device).argsort()[..., :9]
    visible = torch.zeros(2, 3, 41, dtype=torch.bool, device=device).scatter(2, indices, True)
    found = segattn.attention(query, key, None, value_dim=64, key_indices=indices.int())
    assert_rows_close(found, reference(query, key, key[..., :64], visible[:, None])[0])


def test_fp8_queries_and_scales_for_each_head(device, qkv):
    query, key, value = (one.to(torch.float8_e4m3fn) for one in qkv)
    scales = torch.tensor([[0.5, 1.5], [2, 0.7], [3, 0.1]], device=device)
    found = segattn.attention(query, key, value, q_scale=scales[0], k_scale=scales[1].expand(5, 2), v_scale=scales[2])
    scaled = query.float() * scales[0].repeat_interleave(2)[:, None], key.float() * scales[1, :, None]
    assert_rows_close(found, reference(*scaled, value.float() * scales[2, :, None])[0])


def test_scales_for_each_token(device, qkv):
    key, value = (one.to(torch.float8_e5m2) for one in qkv[1:])
    scales = torch.rand(2, 2, 41, 2, device=device) + 0.5
    options = {"key_format": "fp8_e5m2", "k_scale": scales[0], "v_scale": scales[1]}
    found = segattn.attention(qkv[0], key.view(torch.uint8), value.view(torch.uint8), **options)
    scaled = key.float() * scales[0, ..., None], value.float() * scales[1, ..., None]
    assert_rows_close(found, reference(qkv[0], *scaled)[0])


def test_ggmls_blocks_and_its_alibi(device, qkv):
    steps = (torch.rand(2, 2, 41, 2, 2, 1, device=device) / 100 + 0.01).half()
    counts = torch.randint(-127, 128, (2, 2, 41, 2, 2, 32), dtype=torch.int8, device=device)
    blocks = torch.cat([steps.view(torch.uint8), counts.view(torch.uint8)], -1).flatten(-2)
    mask, slopes = normal(device, 1, 1, 3, 41, dtype=torch.float16), torch.rand(4, device=device) * 3
    found = segattn.attention(
        qkv[0], *blocks, key_format="q8_0", mask=mask, alibi_slopes=slopes, alibi_scales_mask=True
    )
    values = (steps.float() * counts).flatten(-2)
    assert_rows_close(found, reference(qkv[0], *values, bias=slopes[:, None, None] * mask)[0])


def test_one_operator_serves_every_size(standin, device):
    graphs = []

    def backend(graph, inputs):
        graphs.append([str(node.target) for node in graph.graph.nodes if str(node.target).startswith("segattn.")])
        return torch._dynamo.lookup_backend("aot_eager" if standin else "inductor")(graph, inputs)

    def step(query, key, value):
        lse = query.new_empty(query.shape[:-1], dtype=torch.float32)
        out = segattn.attention(query, key, value, lse=lse, max_seq_len=key.shape[1]).flatten(0, 1)
        return segattn.merge(out, lse.flatten(0, 1), out, lse.flatten(0, 1))

    torch.compiler.reset()
    compiled = torch.compile(step, backend=backend, fullgraph=True, dynamic=True)
    for stance, batch, queries, keys in [("default", 5, 3, 41), ("fail_on_recompile", 7, 2, 23)]:
        qkv = normal(device, batch, queries, 4, 64), *(normal(device, batch, keys, 2, 64) for _ in range(2))
        with torch.compiler.set_stance(stance):
            assert_rows_close(compiled(*qkv), reference(*qkv)[0].flatten(0, 1))
    assert graphs[-1] == ["segattn.attention", "segattn.merge"]


def test_a_mistake_is_named(device, qkv):
    query, key, value = qkv
    bits = torch.ones(2, 1, 3, 41, dtype=torch.bool, device=device)
    for tensors, options, error, message in [
        ((query[0], key, value), {}, ValueError, "there is no query_start_loc"),
        ((query, key[:1], value[:1]), {}, ValueError, "there are 2 requests"),
        (qkv, {"seq_lens": ints(device, 1)}, ValueError, "does not fit seq_lens"),
        (qkv, {"block_table": ints(device, [0], [1])}, ValueError, "paged keys need"),
        (qkv, {"mask": bits[..., :40]}, ValueError, "covers 40 of 41 keys"),
        (qkv, {"mask": bits[..., :40].half()}, ValueError, "covers 40 of 41 keys"),
        (qkv, {"mask": bits[:, :, :2]}, ValueError, "mask is .* does not fit query"),
        (qkv, {"mask": bits.bfloat16()}, NotImplementedError, "dtype of mask"),
        (qkv, {"lse": torch.empty(2, 4, 3, device=device)}, ValueError, "lse is .* does not fit query"),
        (qkv, {"k_scale": torch.ones(1, device=device)}, NotImplementedError, "has no scale"),
        (qkv, {"key_format": "q3_0"}, NotImplementedError, "key_format is 'q3_0'"),
        (qkv, {"limits": segattn.Limits(0, 1, 1, 1)}, ValueError, "limits.batch is 0"),
        ((query.clone().requires_grad_(), key, value), {}, NotImplementedError, "no backward pass"),
    ]:
        with pytest.raises(error, match=message):
            segattn.attention(*tensors, **options)


def test_a_cold_start_builds_only_what_its_calls_need(standin, device, tmp_path):
    program = f"""
import os, pytest, dense, segattn, standin
if {standin is not None}:
    standin.StandIn(os.environ["SEGATTN_STANDIN"], pytest.MonkeyPatch())
for batch, keys, window in [(1, 20, -1), (1, 21, -1), (2, 22, -1), (2, 22, 5)]:
    key = dense.normal("{device}", batch, keys, 1, 16)
    segattn.attention(key[:, :1], key, key, window=window)
    print(len(os.listdir(os.environ["SEGATTN_CACHE_DIR"])))
"""
    environment = os.environ | {"SEGATTN_CACHE_DIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parent, env=environment)
    # A variant and the merge, and for hipRTC the place of its LLVM.
    assert set(printed.split()) in ({b"2"}, {b"3"})
