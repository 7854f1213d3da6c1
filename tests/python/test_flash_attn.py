"""FlashAttention's conventions, from segattn's kernels and from the PyTorch code that stands in for them."""

import pytest
import torch
from dense import ahead_of, assert_lse_close, assert_rows_close, normal, reference

import segattn
from segattn import flash_attn
from segattn.flash_attn.bert_padding import pad_input, unpad_input


@pytest.fixture(params=[torch.bfloat16, torch.float32], ids=["kernels", "pytorch"])
def make(request, device, launches):
    """Makes tensors. Those of float32 go to PyTorch, under routing."""
    if request.param == torch.float32:
        request.getfixturevalue("routed")
    yield lambda *shape: normal(device, *shape, dtype=request.param)
    assert bool(launches) == (request.param == torch.bfloat16)


def ints(device, values):
    return torch.tensor(values, dtype=torch.int32, device=device)


def expected(q, k, v, causal=False, window_size=(-1, -1), alibi_slopes=None, softmax_scale=None, softcap=0.0):
    ahead = ahead_of(q, k)
    left, right = (10**6 if side < 0 else side for side in window_size)
    bias = 0.0 if alibi_slopes is None else -alibi_slopes[..., None, None] * ahead.abs()
    out, lse = reference(q, k, v, (ahead >= -left) & (ahead <= (0 if causal else right)), bias, softmax_scale, softcap)
    return out, lse.where(lse.isfinite(), torch.inf)


@pytest.mark.parametrize(("queries", "keys"), [(3, 37), (7, 3)])
@pytest.mark.parametrize(
    "options",
    [{}, {"causal": True}, {"window_size": (2, 1)}, {"causal": True, "window_size": (4, 9)}, {"softmax_scale": -0.1}],
)
def test_the_last_query_stands_at_the_last_key(make, queries, keys, options):
    inputs = make(2, queries, 4, 64), make(2, keys, 2, 64), make(2, keys, 2, 64)
    out, lse = expected(*inputs, **options)
    assert_rows_close(segattn.flash_attn_func(*inputs, **options), out)
    found, found_lse, probabilities = segattn.flash_attn_func(*inputs, **options, return_attn_probs=True)
    assert_rows_close(found, out)
    assert_lse_close(found_lse, lse)
    assert found_lse.is_contiguous()
    assert probabilities.numel() == 0


@pytest.mark.parametrize("slopes_shape", [(4,), (3, 4)])
def test_slopes_and_a_cap_over_dense_and_packed_requests(device, make, slopes_shape):
    options = {"alibi_slopes": torch.rand(slopes_shape, device=device), "softcap": 2.0}
    q, k, v = make(3, 3, 4, 64), make(3, 9, 2, 64), make(3, 9, 2, 64)
    out, lse, _ = segattn.flash_attn_func(q, k, v, **options, return_attn_probs=True)
    assert_rows_close(out, expected(q, k, v, **options)[0])
    assert_lse_close(lse, expected(q, k, v, **options)[1])
    starts = ints(device, [0, 3, 6, 9])
    packed = (one.flatten(0, 1) for one in (q, k, v))
    out, lse, _ = segattn.flash_attn_varlen_func(*packed, starts, 3 * starts, 3, 9, **options, return_attn_probs=True)
    assert_rows_close(out, expected(q, k, v, **options)[0].flatten(0, 1))
    assert_lse_close(lse, expected(q, k, v, **options)[1].transpose(0, 1).flatten(1))


@pytest.mark.parametrize("paged", [False, True])
def test_requests_of_several_lengths(device, make, paged):
    queries, keys = [3, 0, 2, 4], [20, 5, 0, 2]
    q, k, v = make(9, 4, 64), make(4, 32, 2, 64), make(4, 32, 2, 64)
    own = [(k[index, :count], v[index, :count]) for index, count in enumerate(keys)]
    out = torch.cat([expected(part, *kv, causal=True)[0] for part, kv in zip(q.split(queries), own, strict=True)])
    table = ints(device, range(8)).view(4, 2) if paged else None
    k, v = (one.view(8, 16, 2, 64) for one in (k, v)) if paged else map(torch.cat, zip(*own, strict=True))
    starts = (ints(device, [0, *counts]).cumsum(0).int() for counts in (queries, keys))
    assert_rows_close(segattn.flash_attn_varlen_func(q, k, v, *starts, 4, 20, causal=True, block_table=table), out)


def test_the_stacked_forms_and_the_padding_helpers(device, make):
    qkv = make(2, 5, 3, 2, 62)
    q, k, v = qkv.unbind(2)
    out = expected(q, k, v, causal=True)[0]
    assert_rows_close(flash_attn.flash_attn_qkvpacked_func(qkv, causal=True), out)
    assert_rows_close(flash_attn.flash_attn_kvpacked_func(q, qkv[:, :, 1:], causal=True), out)
    kept = ints(device, [[1, 1, 1, 0, 0], [1, 1, 1, 1, 1]])
    packed, indices, starts, longest, _ = unpad_input(qkv, kept)
    for found in (
        flash_attn.flash_attn_varlen_qkvpacked_func(packed, starts, longest, causal=True),
        flash_attn.flash_attn_varlen_kvpacked_func(packed[:, 0], packed[:, 1:], starts, starts, 5, 5, causal=True),
    ):
        assert_rows_close(pad_input(found, indices, 2, 5), out * kept[..., None, None])


def rotated(tensor, positions, angles, interleaved):
    """As a product of complex numbers."""
    order = torch.arange(32, device=tensor.device).view(16, 2) if interleaved else None
    order = torch.arange(32, device=tensor.device).view(2, 16).T if order is None else order
    result = tensor.float().clone()
    turns = torch.exp(1j * angles[positions])[:, None]
    result[..., order] = torch.view_as_real(torch.view_as_complex(result[..., order].contiguous()) * turns)
    return result


@pytest.mark.parametrize(
    ("rows", "leftpad", "paged", "causal", "interleaved"),
    [
        (None, None, False, True, True),
        ([2, 0], None, False, False, True),
        (None, [4, 1], False, True, False),
        ([2, 0], [4, 1], False, True, True),
        ([2, 0], None, True, True, False),
    ],
)
def test_a_cache_takes_the_new_keys(device, make, rows, leftpad, paged, causal, interleaved):
    q, k, v, caches = make(2, 3, 4, 64), make(2, 3, 2, 64), make(2, 3, 2, 64), make(2, 3, 32, 2, 64)
    held, angles = [15, 6], 6 * torch.rand(32, 16, device=device)
    wanted, results = caches.float().clone(), []
    for index, (row, first) in enumerate(zip(rows or [0, 1], leftpad or [0, 0], strict=True)):
        new = torch.arange(held[index], held[index] + 3, device=device)
        wanted[0, row, new], wanted[1, row, new] = rotated(k[index], new, angles, interleaved), v[index].float()
        query = rotated(q[index], new if causal else new[:1], angles, interleaved)
        results.append(expected(query, *wanted[:, row, first : held[index] + 3], causal=causal))
    layout = {"cache_batch_idx": rows and ints(device, rows), "cache_leftpad": leftpad and ints(device, leftpad)}
    if paged:
        layout = {"block_table": ints(device, [[2 * row, 2 * row + 1] for row in rows])}
    out, lse = segattn.flash_attn_with_kvcache(
        *(q, *(caches.view(2, 6, 16, 2, 64) if paged else caches), k, v, angles.cos(), angles.sin()),
        **{"cache_seqlens": ints(device, held), "causal": causal, "rotary_interleaved": interleaved} | layout,
        return_softmax_lse=True,
    )
    assert_rows_close(caches, wanted)
    assert_rows_close(out, torch.stack([one for one, _ in results]))
    assert_lse_close(lse, torch.stack([one for _, one in results]))


@pytest.mark.parametrize("held", [None, 7])
def test_a_cache_without_new_keys(make, held):
    q, k, v = make(2, 1, 4, 64), make(2, 20, 2, 64), make(2, 20, 2, 64)
    found = segattn.flash_attn_with_kvcache(q, k, v, cache_seqlens=held)
    assert_rows_close(found, expected(q, k[:, :held], v[:, :held])[0])


def test_what_is_not_served_is_named(device):
    q = normal(device, 1, 3, 2, 64)
    for inputs, options, error, message in [
        ([q] * 3, {"dropout_p": 0.1}, NotImplementedError, "no dropout"),
        ([q.clone().requires_grad_()] * 3, {}, NotImplementedError, "no backward pass"),
        ([q.float()] * 3, {}, NotImplementedError, "float16 or all bfloat16"),
        ([q[0]] * 3, {}, ValueError, "must be .batch, seqlen"),
        ([q] * 3, {"alibi_slopes": torch.ones(2, 2, device=device)}, ValueError, "alibi_slopes is"),
    ]:
        with pytest.raises(error, match=message):
            segattn.flash_attn_func(*inputs, **options)
    with pytest.raises(ValueError, match="k needs v and cache_seqlens"):
        segattn.flash_attn_with_kvcache(q, q, q, q, q)


def test_one_graph_serves_every_length(standin, device):
    torch.compiler.reset()
    backend = "aot_eager" if standin else "inductor"
    compiled = torch.compile(segattn.flash_attn_func, backend=backend, fullgraph=True, dynamic=True)
    for stance, queries, keys in [("default", 5, 37), ("fail_on_recompile", 7, 11)]:
        inputs = normal(device, 3, queries, 4, 64), normal(device, 3, keys, 2, 64), normal(device, 3, keys, 2, 64)
        with torch.compiler.set_stance(stance):
            assert_rows_close(compiled(*inputs, causal=True), expected(*inputs, causal=True)[0])
