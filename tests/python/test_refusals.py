import pytest
import torch
from batches import MIXED, Batch

import segattn


def on_the_host(tensor):
    tensor = tensor.cpu().clone()
    tensor.stays_on_the_host = True
    return tensor


MISTAKES = [
    ("query", lambda one: one.flatten(1), ValueError, r"query is \[42, 256\], and must be \[tokens, heads, dim\]"),
    ("query", lambda one: one.double(), NotImplementedError, "dtype of query"),
    ("query", lambda one: one.to(torch.float8_e4m3fn), NotImplementedError, "no argument for its scale"),
    ("query", lambda one: one.float().cpu().numpy(), TypeError, "query must be a tensor of PyTorch"),
    ("query", lambda one: one.repeat(1, 1, 2)[..., ::2], ValueError, "last axis of query"),
    ("query", lambda one: one.repeat(1, 1, 2)[..., 1:65], ValueError, "aligned to 16"),
    ("query", lambda one: one[..., :32], ValueError, "key_cache is .* does not fit query"),
    ("output", lambda one: one[1:], ValueError, "output is .* does not fit query"),
    ("output", lambda one: one[:, :1].expand(-1, 4, -1), ValueError, "out.head_stride is 0"),
    ("values", lambda one: one[1:], ValueError, "value_cache is .* does not fit key_cache"),
    ("values", lambda one: one[..., :32], ValueError, "value_cache has heads of 32"),
    ("values", lambda one: one.view(torch.int8), NotImplementedError, "dtype of value_cache"),
    ("table", lambda one: one.long(), ValueError, "dtype of block_table must be int32"),
    ("table", lambda one: one[1:], ValueError, "block_table is .* does not fit seq_lens"),
    ("starts", lambda one: one[1:], ValueError, "query_start_loc is .* does not fit seq_lens"),
    ("lengths", on_the_host, ValueError, "seq_lens is not on a GPU"),
    ("k_scale", lambda one: 1.0, TypeError, "k_scale must be a tensor"),
    ("v_scale", lambda one: one.repeat(3), NotImplementedError, "must hold one value"),
]


@pytest.mark.parametrize(("name", "spoil", "error", "message"), MISTAKES)
def test_a_bad_tensor_is_named(device, name, spoil, error, message):
    batch = Batch(device, MIXED, fp8=torch.float8_e4m3fn).run()
    setattr(batch, name, spoil(getattr(batch, name)))
    with pytest.raises(error, match=message):
        batch.run()
    scales = batch.k_scale, batch.v_scale
    assert not segattn.can_use_segmented_attention(batch.query, None, None, *batch.tensors()[1:], *scales)


@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("name", "nvfp4", NotImplementedError, "kv_cache_dtype is 'nvfp4'"),
        ("name", "auto", ValueError, "key_cache is uint8"),
        ("max_seq_len", 7.5, TypeError, "max_seq_len must be an int"),
        ("max_seq_len", -1, ValueError, "max_seq_len is -1"),
        ("max_query_len", -1, ValueError, "max_query_len is -1"),
        ("sm_scale", 0.0, ValueError, "sm_scale is 0"),
    ],
)
def test_a_bad_value_is_named(device, name, value, error, message):
    batch = Batch(device, MIXED, fp8=torch.float8_e4m3fn)
    setattr(batch, name, value)
    with pytest.raises(error, match=message):
        batch.run()


def test_a_bad_option_is_named(device):
    batch = Batch(device, MIXED)
    three = torch.ones(3, device=device)
    for options, message in [
        ({"sinks": three}, "sinks is .3., which does not fit"),
        ({"causal": three}, "3 flags for 5 requests"),
        ({"softcap": -1.0}, "softcap is -1"),
        ({"workspace": three}, "the pair"),
    ]:
        with pytest.raises(ValueError, match=message):
            batch.run(**options)
    for config, message in [({"tile_rose": 16}, "config: .*tile_rose"), ({"tile_rows": 17}, "config is not valid")]:
        with pytest.raises(ValueError, match=message):
            batch.run_with(config)
