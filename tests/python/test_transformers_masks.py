"""The mask function and the attention function together, against eager attention's own mask."""

import itertools
from functools import partial

import pytest
import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers import masking_utils as masks

import segattn

PLACES = torch.arange(12)
PADDINGS = {
    "none": None,
    "all tokens": torch.ones(2, 12, dtype=torch.bool),
    "left": torch.tensor([[0], [5]]) <= PLACES,
    "right": torch.tensor([[12], [7]]) > PLACES,
    "both sides": (torch.tensor([[2], [1]]) <= PLACES) & (torch.tensor([[9], [11]]) > PLACES),
    "an empty row": torch.tensor([[12], [0]]) > PLACES,
    "holes": PLACES % torch.tensor([[5], [3]]) > 0,
}
PATTERNS = {
    "causal": lambda _: masks.causal_mask_function,
    "bidirectional": lambda _: masks.bidirectional_mask_function,
    "window": lambda _: masks.sliding_window_causal_mask_function(4),
    "two-sided window": lambda _: masks.sliding_window_bidirectional_mask_function(2),
    "chunks": lambda starts: masks.chunked_causal_mask_function(4, starts),
}
# Queries, the first one's position, keys, and the first one's position.
STEPS = {
    "prompt": (12, 0, 12, 0),
    "later chunk": (3, 9, 12, 0),
    "decode": (1, 11, 12, 0),
    "sliding cache": (3, 9, 6, 6),
    "static cache": (3, 6, 12, 0),
    "static decode": (1, 8, 12, 0),
}


randn = partial(torch.randn, dtype=torch.float16)


def reference(query, key, value, mask):
    wide = (one.float() for one in (query, key, value))
    return torch.nn.functional.scaled_dot_product_attention(*wide, mask, enable_gqa=True)


def arguments_for(pattern, padding, step, device):
    padding = None if PADDINGS[padding] is None else PADDINGS[padding].to(device)
    starts = torch.zeros(2, dtype=torch.long, device=device) if padding is None else (padding.cumsum(1) == 0).sum(1)
    queries, position, keys, first_key = STEPS[step]
    sizes = {"batch_size": 2, "q_length": queries, "kv_length": keys, "kv_offset": first_key, "device": device}
    return sizes | {
        "q_offset": torch.tensor(position, device=device) if "static" in step else position,
        "mask_function": PATTERNS[pattern](starts),
        "attention_mask": padding,
        "allow_is_causal_skip": step != "static decode",
    }


def assert_agrees(arguments, tensors=None, compared=True):
    visible = masks.sdpa_mask(**arguments | {"allow_is_causal_skip": False})
    query, key, value = tensors or (
        randn(2, heads, arguments[length], 32, device=arguments["device"])
        for heads, length in [(4, "q_length"), (2, "kv_length"), (2, "kv_length")]
    )
    mask = AttentionMaskInterface()["segattn"](**arguments)
    got, _ = AttentionInterface()["segattn"](None, query, key, value, mask)
    expected = reference(query, key, value, visible)
    expected = expected.where(visible.any(3, keepdim=True), 0).transpose(1, 2)
    assert got.is_contiguous()
    torch.testing.assert_close(got.float() * compared, expected * compared, atol=0.005, rtol=0.005)
    return mask


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_layout_shows_what_the_mask_does(device, pattern):
    for padding, step in itertools.product(PADDINGS, STEPS):
        arguments, compared = arguments_for(pattern, padding, step, device), True
        if pattern not in ("causal", "bidirectional") and PADDINGS[padding] is not None:
            queries, position, *_ = STEPS[step]
            compared = arguments["attention_mask"][:, position : position + queries, None, None]
        assert_agrees(arguments, compared=compared)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_only_holes_give_a_prompt_a_dense_mask(device, pattern):
    for padding in PADDINGS.keys() - {"an empty row"}:
        mask = AttentionMaskInterface()["segattn"](**arguments_for(pattern, padding, "prompt", device))
        assert (mask.segattn_layout.mask is not None) == (padding == "holes")


@pytest.mark.parametrize(("numbers", "is_dense"), [(PLACES // 5, False), (PLACES % 2, True)])
def test_packed_sequences(device, numbers, is_dense):
    sequences = masks.packed_sequence_mask_function(torch.stack([numbers, PLACES // 7]).to(device))
    function = masks.and_masks(masks.sliding_window_causal_mask_function(4), sequences)
    mask = assert_agrees(arguments_for("causal", "none", "prompt", device) | {"mask_function": function})
    assert (mask.segattn_layout.mask is not None) == is_dense


@pytest.mark.parametrize(("blocks", "is_dense"), [(PLACES * 0 - 1, False), (PLACES // 4 - 1, True)])
def test_a_prompt_needs_a_dense_mask_only_for_its_images(device, blocks, is_dense):
    function = masks.or_masks(masks.causal_mask_function, masks.blockwise_overlay(blocks.expand(2, 12).to(device)))
    mask = assert_agrees(arguments_for("causal", "left", "prompt", device) | {"mask_function": function})
    assert (mask.segattn_layout.mask is not None) == is_dense


@pytest.mark.parametrize("order", ["heads first", "tokens first", "a slice"])
def test_a_padded_batchs_keys_are_used_in_place(device, monkeypatch, order):
    tensors = randn(3, 2, 2, 14 if order == "a slice" else 12, 32, device=device)[:, :, :, -12:]
    if order == "tokens first":
        tensors = tensors.transpose(2, 3).contiguous().transpose(2, 3)
    seen, right = [], segattn.attention
    monkeypatch.setattr(segattn, "attention", lambda *given, **options: seen.extend(given) or right(*given, **options))
    assert_agrees(arguments_for("causal", "left", "prompt", device), tuple(tensors))
    assert [one.data_ptr() for one in seen[1:]] == [one.data_ptr() for one in tensors[1:]]


@pytest.mark.parametrize("dim", [8, 18])
def test_heads_of_any_size_and_tensors_of_any_order(device, dim):
    query, key = randn(2, 2, 2, 12, dim, device=device)
    assert_agrees(arguments_for("causal", "left", "prompt", device), (query, key, key.mT.contiguous().mT))


@pytest.mark.parametrize(
    "changes", [{"allow_is_causal_skip": False}, {"local_size": 4}, {"attention_mask": None}], ids=str
)
def test_a_decode_step_waits_for_the_gpu_only_where_sdpas_does(changes):
    # A tensor on this device has no values to read.
    for step in ("decode", "static decode"):
        AttentionMaskInterface()["segattn"](**arguments_for("window", "left", step, "meta") | changes)


def test_a_static_caches_decode_mask_may_be_refilled(device):
    arguments = arguments_for("causal", "left", "static decode", device)
    mask = AttentionMaskInterface()["segattn"](**arguments)
    mask.copy_(masks.eager_mask(**arguments | {"q_offset": 10}))
    query, key, value = randn(3, 2, 2, 12, 32, device=device)
    got, _ = AttentionInterface()["segattn"](None, query[:, :, :1], key, value, mask)
    expected = reference(query[:, :, :1], key, value, mask).transpose(1, 2)
    torch.testing.assert_close(got.float(), expected, atol=0.005, rtol=0.005)


def test_a_model_that_changes_its_mask_is_followed(device):
    arguments = arguments_for("causal", "none", "prompt", device)
    mask = AttentionMaskInterface()["segattn"](**arguments)
    assert mask.to(device) is mask
    assert mask.to("meta").segattn_layout.causal
    expected = masks.eager_mask(**arguments).clone()
    mask[..., 1] = expected[..., 1] = -torch.inf
    assert torch.equal(mask, expected)
    tensors = randn(3, 2, 2, 12, 32, device=device)
    got, _ = AttentionInterface()["segattn"](None, *tensors, mask)
    expected = reference(*tensors, expected).transpose(1, 2)
    torch.testing.assert_close(got.float(), expected, atol=0.005, rtol=0.005)
