"""Attention from its definition, over [batch, tokens, heads, dim], and the comparison with it."""

import torch


def normal(device, *shape, dtype=torch.bfloat16):
    return torch.randn(shape, device=device).to(dtype)


def ahead_of(query, key):
    """How far each key lies past each query, when the last query stands at the last key."""
    queries, keys = query.shape[-3], key.shape[-3]
    return torch.arange(keys, device=key.device) - torch.arange(keys - queries, keys, device=key.device)[:, None]


def reference(query, key, value, visible=True, bias=0.0, scale=None, softcap=0.0):
    """The output, and the log-sum-exp [..., heads, queries]."""
    query, key, value = (one.float().transpose(-2, -3) for one in (query, key, value))
    key, value = (one.repeat_interleave(query.shape[-3] // one.shape[-3], -3) for one in (key, value))
    logits = query @ key.mT * (query.shape[-1] ** -0.5 if scale is None else scale)
    if softcap:
        logits = softcap * torch.tanh(logits / softcap)
    logits = torch.where(torch.as_tensor(visible, device=key.device), logits + bias, -torch.inf)
    return (logits.softmax(-1).nan_to_num() @ value).transpose(-2, -3), logits.logsumexp(-1)


def assert_rows_close(found, expected, limit=0.015):
    """The limit is the one that `segattn-tune bench` has for a row in bf16. A row of zeros must be exact."""
    assert found.shape == expected.shape
    error, size = (found.float() - expected.float()).norm(dim=-1), expected.float().norm(dim=-1)
    assert (error <= limit * size).all(), (error / size).max()


def assert_lse_close(found, expected):
    torch.testing.assert_close(found, expected, atol=0.02, rtol=0)
