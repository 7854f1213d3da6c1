"""segattn.scaled_dot_product_attention beside PyTorch's."""

import pytest
import torch
from dense import assert_rows_close, normal
from torch.nn.attention import SDPBackend, sdpa_kernel

from segattn import scaled_dot_product_attention

pytorchs = torch._C._nn.scaled_dot_product_attention


def compare(query, key, value, mask=None, **options):
    found = scaled_dot_product_attention(query, key, value, mask, **options)
    assert found.dtype == query.dtype
    if mask is not None and mask.is_floating_point():
        mask = mask.float()
    with sdpa_kernel(SDPBackend.MATH):
        assert_rows_close(found, pytorchs(query.float(), key.float(), value.float(), mask, **options))


def tensors(device, queries=5, keys=37, dtype=torch.bfloat16):
    return [normal(device, 2, 3, count, 64, dtype=dtype) for count in (queries, keys, keys)]


@pytest.mark.parametrize(("queries", "keys"), [(5, 5), (1, 37), (5, 37), (11, 4)])
@pytest.mark.parametrize("is_causal", [False, True])
def test_the_first_query_stands_at_the_first_key(device, launches, queries, keys, is_causal):
    compare(*tensors(device, queries, keys), is_causal=is_causal)
    assert launches


@pytest.mark.parametrize(
    ("query", "key", "value", "enable_gqa"),
    [
        ((), (), (), False),
        ((3,), (3,), (3,), False),
        ((3,), (), (1,), False),
        ((4,), (2,), (2,), True),
        ((2, 4), (2, 2), (2, 2), True),
        ((2, 4), (1, 2), (1, 2), True),
        ((2, 3), (2, 1), (2, 1), False),
        ((1, 1), (2, 3), (3,), False),
        ((2, 1, 3), (1, 2, 3), (2, 2, 1), False),
    ],
)
def test_leading_axes_broadcast(device, launches, query, key, value, enable_gqa):
    inputs = normal(device, *query, 5, 64), normal(device, *key, 9, 64), normal(device, *value, 9, 64)
    compare(*inputs, enable_gqa=enable_gqa)
    compare(*inputs, torch.rand(*query, 5, 9, device=device) < 0.7, enable_gqa=enable_gqa)
    assert len(launches) == 2


@pytest.mark.parametrize("shape", [(5, 37), (3, 5, 37), (2, 1, 1, 37), (1, 3, 1, 37), (2, 3, 5, 37), (2, 1, 5, 1)])
def test_masks_broadcast_and_may_hide_whole_rows(device, launches, shape):
    visible = torch.rand(shape, device=device) < 0.6
    visible.view(-1, shape[-1])[0] = False
    compare(*tensors(device), visible)
    compare(*tensors(device), visible.expand(2, 3, 5, 37))
    bias = (3 * normal(device, *shape, dtype=torch.float16)).masked_fill(~visible, -torch.inf)
    compare(*tensors(device, dtype=torch.float16), bias)
    compare(*tensors(device, dtype=torch.float16), bias.mT.contiguous().mT.clamp(min=-10_000))
    assert len(launches) == 4


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
@pytest.mark.parametrize("bias", [torch.finfo(torch.bfloat16).min, -1e9, 1e5])
def test_a_mask_that_float16_cannot_hold_gives_pytorchs_result(device, dtype, bias):
    mask = torch.zeros(5, 40, dtype=dtype, device=device)
    mask[0], mask[1, 3:] = bias, bias
    inputs = *tensors(device, keys=40), mask
    with sdpa_kernel(SDPBackend.MATH):
        assert torch.equal(scaled_dot_product_attention(*inputs), pytorchs(*inputs))


@pytest.mark.parametrize("scale", [0.3, 0.0, -0.2])
def test_any_scale(device, launches, scale):
    compare(*tensors(device), scale=scale, is_causal=True)
    assert launches


@pytest.mark.parametrize(
    "strided",
    [
        lambda one: one.transpose(1, 2).contiguous().transpose(1, 2),
        lambda one: one.mT.contiguous().mT,
        lambda one: one.repeat(1, 1, 1, 2)[..., ::2],
        lambda one: torch.nn.functional.pad(one, (1, 0))[..., 1:],
        lambda one: torch.nn.functional.pad(one.flatten(), (1, 0))[1:].view_as(one),
        lambda one: one[:1, :1].expand_as(one),
        lambda one: one[:, :, :1].expand_as(one),
    ],
)
def test_any_strides(device, launches, strided):
    compare(*map(strided, tensors(device)))
    assert launches


@pytest.mark.parametrize(("dim", "value_dim"), [(3, 7), (63, 61)])
def test_heads_that_the_kernels_lack_are_padded(device, launches, dim, value_dim):
    compare(normal(device, 1, 2, 3, dim), normal(device, 1, 2, 9, dim), normal(device, 1, 2, 9, value_dim) + 2)
    assert launches


@pytest.mark.parametrize(("queries", "keys"), [(0, 4), (4, 0)])
def test_empty_tensors(device, queries, keys):
    compare(*tensors(device, queries, keys))


def test_float32_keeps_its_precision_unless_autocast_gives_it_up(device, launches):
    inputs = tensors(device, dtype=torch.float32)
    assert torch.equal(scaled_dot_product_attention(*inputs), pytorchs(*inputs))
    assert not launches
    with torch.autocast(device, torch.bfloat16):
        found = scaled_dot_product_attention(*inputs)
    assert torch.equal(found, scaled_dot_product_attention(*(one.bfloat16() for one in inputs)))
    assert len(launches) == 2


def test_what_pytorch_refuses_is_refused(device):
    query, key, value = tensors(device)
    for inputs in [
        (query, key[..., :32], value),
        (query, key[:, :2], value[:, :2]),
        (query, key.half(), value),
        (query, key, value, torch.ones(5, 36, dtype=torch.bool, device=device)),
    ]:
        with pytest.raises(RuntimeError):
            scaled_dot_product_attention(*inputs)


def test_training_is_refused(device):
    query, key, value = tensors(device)
    with pytest.raises(NotImplementedError, match="no dropout"):
        scaled_dot_product_attention(query, key, value, dropout_p=0.1)
    with pytest.raises(NotImplementedError, match="no backward pass"):
        scaled_dot_product_attention(query, key.requires_grad_(), value)
    with torch.no_grad():
        compare(query, key, value)
