import re
import runpy
from pathlib import Path

import pytest
import torch
from transformers import AutoConfig, AutoModel, StaticCache

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def example():
    return runpy.run_path(str(ROOT / "examples" / "hugging_face.py"))


@pytest.mark.parametrize("name", ["Llama", "Gemma-2", "gpt-oss"])
def test_logits_match_eager_attention(device, example, name):
    assert example["worst_logit_error"](name, torch.device(device)) < example["TOLERANCE"]


@pytest.mark.parametrize(
    ("name", "feature"), [("Gemma-2", "softcap"), ("Llama", "attention_mask"), ("gpt-oss", "s_aux")]
)
def test_the_example_would_see_a_feature_left_out(device, example, monkeypatch, name, feature):
    def without(*arguments, **options):
        options = dict(zip(("module", "query", "key", "value", "attention_mask"), arguments, strict=False)) | options
        return example["attention"](**options | {feature: None})

    monkeypatch.setitem(example["AttentionInterface"]._global_mapping, "segattn", without)
    assert example["worst_logit_error"](name, torch.device(device)) > 5 * example["TOLERANCE"]


def small_model(example, device, model_type, implementation="segattn", **options):
    torch.manual_seed(0)
    config = AutoConfig.for_model(model_type, **example["SMALL"] | {"num_hidden_layers": 1} | options)
    return AutoModel.from_config(config, attn_implementation=implementation).to(device, torch.float16).eval()


PLACES = torch.arange(12)
TOKENS = {"input_ids": torch.stack([PLACES * 7 + 3, PLACES * 5 + 4])}
LEFT = torch.stack([PLACES >= 0, PLACES >= 5]).long()
RIGHT = LEFT.flip(1)
PREFIX = ((PLACES[:, None] >= PLACES) | (PLACES < 6)).expand(2, 1, 12, 12)
IMAGES = torch.randn(2, 3, 32, 32, generator=torch.Generator().manual_seed(0)).half()
KINDS = {
    "encoder": ("bert", {}, TOKENS),
    "padded encoder": ("bert", {}, TOKENS | {"attention_mask": RIGHT}),
    "vision": ("vit", {"image_size": 32, "patch_size": 8}, {"pixel_values": IMAGES}),
    "packed": ("llama", {}, TOKENS | {"position_ids": (PLACES % 7).expand(2, 12), "use_cache": False}),
    "padded on the right": ("llama", {}, TOKENS | {"attention_mask": RIGHT}),
    "own mask": ("llama", {}, TOKENS | {"attention_mask": torch.where(PREFIX, 0, -torch.inf).half()}),
    "two-sided window": (
        "modernbert",
        {"local_attention": 4, "num_hidden_layers": 2, "pad_token_id": 0, "initializer_cutoff_factor": 3.0},
        TOKENS,
    ),
    "cross-attention": (
        "bart",
        {"d_model": 256, "encoder_layers": 1, "decoder_layers": 1, "init_std": 0.08}
        | {"encoder_attention_heads": 4, "decoder_attention_heads": 4},
        TOKENS | {"decoder_input_ids": TOKENS["input_ids"][:, :5]},
    ),
    "attention of its own": ("bloom", {}, TOKENS),
}


@pytest.mark.parametrize("kind", KINDS)
@torch.inference_mode()
def test_the_example_follows_any_models_mask(device, example, kind):
    model_type, options, inputs = KINDS[kind]
    inputs = {name: given.to(device) if torch.is_tensor(given) else given for name, given in inputs.items()}
    ours, eager = (
        small_model(example, device, model_type, name, **options)(**inputs).last_hidden_state.float()
        for name in ("segattn", "eager")
    )
    assert ((ours - eager).norm(dim=-1) / eager.norm(dim=-1)).max() < example["TOLERANCE"]


def test_the_example_keeps_a_padded_prompt_with_a_window_as_one_request(example):
    back = PLACES[:, None] - PLACES
    requests = example["requests_for"]((back >= 0) & (back <= 3) & LEFT.bool()[:, None], 3)
    assert (requests.lengths.tolist(), requests.causal, requests.window) == ([[12], [7]], True, 3)


@torch.inference_mode()
def test_the_example_skips_a_static_caches_empty_slots(device, example):
    model = small_model(example, device, "llama")
    tokens = TOKENS["input_ids"].to(device)
    cache = StaticCache(model.config, max_cache_len=20)
    steps = [model(part, past_key_values=cache).last_hidden_state for part in tokens.split([8, 3, 1], 1)]
    eager = small_model(example, device, "llama", "eager")(tokens).last_hidden_state.float()
    assert ((torch.cat(steps, 1) - eager).norm(dim=-1) / eager.norm(dim=-1)).max() < example["TOLERANCE"]


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"dropout": 0.1}, "dropout"),
        ({"position_bias": torch.zeros(1, 4, 3, 3)}, "position_bias"),
        ({"cu_seq_lens_q": torch.tensor([0, 1, 3])}, "cu_seq_lens_q"),
        ({"output_attentions": True}, "output_attentions"),
        ({"attention_mask": torch.full((1, 1, 3, 3), -0.5)}, "a bias"),
        ({"attention_mask": torch.arange(36).view(1, 4, 3, 3) > 0}, "for each head"),
        ({"attention_mask": torch.ones(1, 3, dtype=torch.bool)}, "attention_mask of"),
        ({"is_causal": False, "sliding_window": 2}, "sliding_window"),
    ],
)
def test_the_example_refuses_by_name_what_it_would_drop(device, example, options, name):
    tensors = torch.zeros(3, 1, 4, 3, 64, dtype=torch.float16, device=device)
    with pytest.raises(NotImplementedError, match=name):
        example["attention"](None, *tensors, **{"attention_mask": None, "scaling": 1.0} | options)


def test_the_example_refuses_a_gradient(device, example):
    hidden = small_model(example, device, "llama")(TOKENS["input_ids"].to(device)).last_hidden_state
    with pytest.raises(NotImplementedError, match="a gradient"):
        hidden.sum().backward()


def test_the_manuals_program_runs(device):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)
    program = "".join(blocks).replace('set_default_device("cuda")', f'set_default_device("{device}")')
    names = {}
    try:
        exec(program, names)
    finally:
        torch.set_default_device(None)
    assert names["output"].isfinite().all()
    assert names["row"]["table"] == "built-in"
