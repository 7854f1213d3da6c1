"""Whole engines, which find the plugin by its entry point, against transformers' eager attention."""

import pytest
import torch
import transformers
from vllm import LLM, SamplingParams

SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def engine(model, tokens_a_step=16, **options):
    return LLM(
        str(model),
        attention_backend="SEGATTN",
        dtype="float16",
        enforce_eager=True,
        max_model_len=64,
        max_num_seqs=2,
        max_num_batched_tokens=tokens_a_step,
        **options,
    )


def generate(llm, prompts, count):
    greedy = SamplingParams(temperature=0, max_tokens=count, ignore_eos=True)
    results = llm.generate([{"prompt_token_ids": prompt} for prompt in prompts], greedy, use_tqdm=False)
    return [list(result.outputs[0].token_ids) for result in results]


@torch.no_grad()
def eagerly(model, prompts, count):
    eager = transformers.AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32, attn_implementation="eager")
    settings = {"do_sample": False, "max_new_tokens": count, "eos_token_id": None}
    return [eager.generate(torch.tensor([prompt]), **settings)[0, -count:].tolist() for prompt in prompts]


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """Lists the kernels of a cache that starts empty."""
    monkeypatch.setenv("SEGATTN_CACHE_DIR", str(tmp_path / "kernels"))
    return lambda: sorted((tmp_path / "kernels").rglob("*"))


def test_smollm_gives_the_tokens_of_eager_attention_and_compiles_only_at_start_up(compiled):
    # The second takes two steps, and shares the later one with the first's decode.
    texts = ["The capital of France is", "Roses are red, violets are blue, sugar is sweet, and"]
    prompts = transformers.AutoTokenizer.from_pretrained(SMOLLM)(texts).input_ids
    llm = engine(SMOLLM, kv_cache_memory_bytes=6 << 20)
    at_start = compiled()
    assert generate(llm, prompts, 8) == eagerly(SMOLLM, prompts, 8)
    assert at_start and compiled() == at_start


def test_one_switch_serves_mla_and_compiles_only_at_start_up(compiled, tmp_path, monkeypatch):
    monkeypatch.setattr("segattn.vllm._mla._FEW_QUERIES", 2)
    config = transformers.DeepseekV3Config(
        vocab_size=256,
        hidden_size=128,
        intermediate_size=128,
        num_hidden_layers=2,
        first_k_dense_replace=2,
        num_attention_heads=2,
        num_key_value_heads=2,
        q_lora_rank=None,
        kv_lora_rank=256,
        qk_nope_head_dim=64,
        v_head_dim=64,
        initializer_range=0.1,
    )
    transformers.DeepseekV3ForCausalLM(config).save_pretrained(tmp_path / "model")
    prompts = [torch.randint(256, (length,)).tolist() for length in (5, 30)]
    llm = engine(tmp_path / "model", kv_cache_memory_bytes=1 << 20, skip_tokenizer_init=True)
    at_start = compiled()
    assert generate(llm, prompts, 8) == eagerly(tmp_path / "model", prompts, 8)
    assert at_start and compiled() == at_start


def test_an_encoder_gives_the_embeddings_of_eager_attention_and_compiles_only_at_start_up(compiled):
    texts = ["The capital of France is Paris.", "Roses are red"]
    llm = engine(MINILM, tokens_a_step=128, runner="pooling", kv_cache_memory_bytes=1 << 20)
    at_start = compiled()
    eager = transformers.AutoModel.from_pretrained(MINILM, attn_implementation="eager").requires_grad_(False)
    for result in llm.embed(texts, use_tqdm=False):
        mean = eager(torch.tensor([result.prompt_token_ids])).last_hidden_state[0].mean(0)
        torch.testing.assert_close(torch.tensor(result.outputs.embedding), mean / mean.norm(), atol=1e-3, rtol=0)
    assert at_start and compiled() == at_start
