import subprocess
import sys

import pytest
import torch
from transformers import AttentionInterface, AutoConfig, AutoModel, ContinuousBatchingConfig, GenerationConfig
from transformers.generation.continuous_batching import cache, continuous_api
from transformers_cases import TOLERANCE, error_of, tiny

PLACES = torch.arange(12)
TOKENS = torch.stack([PLACES * 7 + 3, PLACES * 5 + 4])
LEFT = (torch.tensor([[0], [5]]) <= PLACES).long()


@pytest.fixture(autouse=True)
def no_compiled_code_is_left():
    yield
    torch.compiler.reset()


@pytest.fixture
def backend(standin):
    """Inductor would spend a minute on C++ for the CPU."""
    return "aot_eager" if standin else "inductor"


def test_importing_segattn_leaves_transformers_alone_and_registers_once_it_comes():
    program = """
import sys, segattn
assert "transformers" not in sys.modules
from transformers import AttentionInterface
assert "segattn" in AttentionInterface()
"""
    subprocess.run([sys.executable, "-W", "error:segattn", "-c", program], check=True)


def test_segattn_may_be_imported_second():
    program = """
from transformers import AttentionInterface
"""
    subprocess.run([sys.executable, "-W", "error:segattn", "-c", program], check=True)


def generation_error(model, model_type, device, **options):
    inputs = {"input_ids": TOKENS.to(device), "attention_mask": LEFT.to(device)}
    ours = model.generate(**inputs, max_new_tokens=4, output_logits=True, return_dict_in_generate=True, **options)
    mask = torch.nn.functional.pad(inputs["attention_mask"], (0, 4), value=1)
    eager = tiny(model_type, "eager", device)(ours.sequences, mask, (mask.cumsum(1) - 1).clamp(min=0))
    return error_of(torch.stack(ours.logits, 1), eager.logits[:, -5:-1])


@pytest.mark.parametrize("kind", ["dynamic", "static"])
@pytest.mark.parametrize("model_type", ["llama", "gpt_oss"])
@torch.no_grad()
def test_generation_from_a_padded_batch(device, model_type, kind):
    model = tiny(model_type, "segattn", device)
    assert generation_error(model, model_type, device, cache_implementation=kind, disable_compile=True) < TOLERANCE


@torch.no_grad()
def test_generation_with_a_compiled_forward_and_a_static_cache(device, backend):
    model = tiny("llama", "segattn", device)
    model.forward = torch.compile(model.forward, backend=backend, fullgraph=True)
    assert generation_error(model, "llama", device, cache_implementation="static", disable_compile=True) < TOLERANCE


@torch.no_grad()
def test_generation_as_transformers_compiles_it(real_gpu, device):
    model = tiny("llama", "segattn", device)
    assert generation_error(model, "llama", device, cache_implementation="static") < TOLERANCE
    assert hasattr(model, "_compiled_call")


@pytest.mark.parametrize("mask", [None, LEFT.flip(1)], ids=["plain", "padded"])
@torch.no_grad()
def test_a_compiled_prompt_of_any_length(device, backend, mask):
    ours, eager = (tiny("llama", name, device, num_hidden_layers=1) for name in ("segattn", "eager"))
    ours = torch.compile(ours, backend=backend, fullgraph=True)
    for length in (12, 9):
        inputs = [one[:, :length].contiguous().to(device) for one in (TOKENS, mask) if one is not None]
        for one in inputs:
            torch._dynamo.mark_dynamic(one, 1)
        assert error_of(ours(*inputs).logits, eager(*inputs).logits) < TOLERANCE


@pytest.mark.parametrize("given", ["position_ids", "cu_seq_lens", "both", "cu_seq_lens and a mask"])
@pytest.mark.parametrize("model_type", ["llama", "gemma2"])
@torch.no_grad()
def test_packed_sequences_do_not_see_each_other(device, model_type, given):
    tokens = TOKENS[:1].to(device)
    inputs = {"position_ids": (PLACES[None] % 8).to(device), "use_cache": "cu_seq_lens" in given}
    if given != "position_ids":
        starts = torch.tensor([0, 8, 12], dtype=torch.int32, device=device)
        inputs |= {"cu_seq_lens_q": starts, "cu_seq_lens_k": starts, "max_length_q": 8, "max_length_k": 8}
    if "mask" in given:
        back = (PLACES[:, None] - PLACES).to(device)[None, None]
        masks = {"full_attention": back >= 0, "sliding_attention": (back >= 0) & (back < 5)}
        inputs["attention_mask"] = masks if model_type == "gemma2" else masks["full_attention"]
    eager = tiny(model_type, "eager", device)
    expected = torch.cat([eager(one).logits for one in tokens.split(8, 1)], 1)
    assert error_of(tiny(model_type, "segattn", device)(tokens, **inputs).logits, expected) < TOLERANCE


# gpt-oss's experts wait for the GPU, so no attention lets a graph capture it.
@pytest.mark.parametrize(("model_type", "graphs"), [("llama", False), ("llama", True), ("gpt_oss", False)])
@torch.no_grad()
def test_continuous_batching(device, standin, monkeypatch, model_type, graphs):
    if graphs and standin:
        pytest.skip("it needs a real GPU")
    monkeypatch.setattr(continuous_api, "is_flash_attn_2_available", lambda **_: True)
    monkeypatch.setattr(cache.PagedAttentionMemoryHandler, "get_available_memory", lambda _: 1 << 30)
    model, eager = (tiny(model_type, name, device) for name in ("segattn", "eager"))
    prompts = [TOKENS[0].tolist(), TOKENS[1, :3].tolist(), TOKENS[0, :9].tolist()]
    # Prompts come in chunks, and span blocks.
    batching = ContinuousBatchingConfig(
        block_size=4, num_blocks=64, max_batch_tokens=8, return_logprobs=True, use_cuda_graph=graphs
    )
    generation = GenerationConfig(max_new_tokens=4, do_sample=False, eos_token_id=-1)
    results = model.generate_batch(prompts, generation, continuous_batching_config=batching, progress_bar=False)
    assert len(results) == len(prompts)
    assert model.config._attn_implementation == "segattn"
    for result in results.values():
        assert len(result.generated_tokens) == 4, result.error
        tokens = torch.tensor([result.prompt_ids + result.generated_tokens], device=device)
        expected = eager(tokens).logits[0, -5:-1].log_softmax(-1).gather(1, tokens[0, -4:, None])
        assert result.logprobs == pytest.approx(expected.flatten().tolist(), abs=0.03)


@pytest.mark.parametrize("model_type", ["doge", "deepseek_v32", "bloom"])
@torch.inference_mode()
def test_models_that_compute_with_the_mask_get_eager_attentions(device, model_type):
    inputs = {"input_ids": TOKENS.to(device), "attention_mask": LEFT.flip(1).to(device)}
    ours, eager = (tiny(model_type, name, device).float()(**inputs).logits for name in ("segattn", "eager"))
    assert error_of(ours, eager) < TOLERANCE


def test_the_paged_name_is_only_for_continuous_batching(device):
    with pytest.raises(ValueError, match="only for continuous batching"):
        tiny("llama", "paged|segattn", device)(TOKENS.to(device))


@torch.no_grad()
def test_autocast(device):
    with torch.autocast(device, torch.float16):
        ours, eager = (
            tiny("llama", name, device).float()(TOKENS.to(device)).logits.float() for name in ("segattn", "eager")
        )
    assert error_of(ours, eager) < TOLERANCE


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"output_attentions": True}, "output_attentions"),
        ({"head_mask": torch.ones(2)}, "head_mask"),
        ({"cu_seq_lens_q": torch.tensor([0, 12, 24])}, "cu_seq_lens_q"),
        ({"attention_mask": torch.ones(2, 1, 12, 12, dtype=torch.long)}, "attention_mask of torch.int64"),
    ],
)
def test_what_would_be_dropped_is_refused_by_name(device, options, name):
    with pytest.raises(NotImplementedError, match=name):
        tiny("llama", "segattn", device)(TOKENS.to(device), **options)


def eager_attention_forward(module, query, key, value, attention_mask, decay=None, **others):
    """That of a model that segattn has never met."""


class NewLayer(torch.nn.Module):
    def forward(self, **others):
        tensors = torch.ones(3, 1, 2, 3, 32, device=others.pop("device"))
        return AttentionInterface()["segattn"](self, *tensors, None, blocks=others.pop("own", None), **others)


def test_an_unknown_argument_is_refused_if_the_models_attention_knows_it(device):
    layer = NewLayer()
    for options, name in [({"decay": 0.5}, "decay"), ({"own": 4}, "blocks"), ({"dropout": 0.1}, "dropout")]:
        with pytest.raises(NotImplementedError, match=name):
            layer(device=device, **options)
    assert layer(device=device, image_sizes=[3, 4])[0].shape == (1, 3, 2, 32)


def test_only_the_backward_pass_is_refused(device):
    logits = tiny("llama", "segattn", device)(TOKENS.to(device)).logits
    assert error_of(logits.detach(), tiny("llama", "eager", device)(TOKENS.to(device)).logits.detach()) < TOLERANCE
    with pytest.raises(NotImplementedError, match="a gradient"):
        logits.sum().backward()


def test_a_model_with_attention_classes_of_its_own_is_refused():
    with torch.device("meta"), pytest.raises(NotImplementedError, match="cannot serve GPTJModel"):
        AutoModel.from_config(AutoConfig.for_model("gptj"), attn_implementation="segattn")
