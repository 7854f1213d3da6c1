import pytest
from transformers_sweep import check, sample

import segattn

# A soft cap and a window, sinks, a bias, chunks, a list of keys, and rows that a mask hides whole.
CHOSEN = ["gemma2", "gpt_oss", "t5", "llama4", "deepseek_v32", "blt"]


@pytest.mark.parametrize("name", [*CHOSEN, *sample(6)])
def test_an_architecture_agrees_with_eager_attention(device, name):
    result = check(name, device)
    assert result.verdict == "agrees", result


@pytest.mark.parametrize(
    ("name", "feature", "off"),
    [("gemma2", "softcap", 0.0), ("gpt_oss", "window", -1), ("gpt_oss", "sinks", None), ("t5", "mask", None)],
)
def test_the_sweep_sees_a_feature_left_out(device, monkeypatch, name, feature, off):
    right = segattn.attention
    monkeypatch.setattr(segattn, "attention", lambda *tensors, **options: right(*tensors, **options | {feature: off}))
    result = check(name, device)
    assert result.verdict == "wrong"
    assert result.error > 0.1
