import runpy
from pathlib import Path

from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast
from transformers_cases import tiny

ROOT = Path(__file__).parents[2]


def test_the_transformers_example_generates_eager_attentions_words(device, tmp_path):
    words = Tokenizer(models.WordLevel({f"w{number}": number for number in range(128)}, "w0"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=words)
    tokenizer.save_pretrained(tmp_path)
    tiny("llama", "eager", device).save_pretrained(tmp_path)
    prompt = "w5 w9 w33 w7"
    eager = AutoModelForCausalLM.from_pretrained(tmp_path, attn_implementation="eager")
    expected = eager.generate(**tokenizer(prompt, return_tensors="pt"), max_new_tokens=9)
    generate = runpy.run_path(str(ROOT / "examples" / "hugging_face.py"))["generate"]
    assert generate(str(tmp_path), prompt, device) == tokenizer.decode(expected[0])


def test_the_transformers_benchmark_runs(device, capsys):
    benchmark = runpy.run_path(str(ROOT / "benchmarks" / "transformers_step.py"))
    assert benchmark["run"](benchmark["TOY"], device)
    assert "| 2 x 8, padded |" in capsys.readouterr().out
