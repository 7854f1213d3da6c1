#!/usr/bin/env python3
"""The first token and a decode step of Llama in transformers, with `sdpa` and `segattn` in turns, in milliseconds.

The model has 16 layers of Llama-8B's shape, and random weights. Each step ends by reading its token.
"""

import argparse
import statistics
import sys
import time
from typing import Any, NamedTuple

import torch
from transformers import AutoModelForCausalLM, LlamaConfig

import segattn  # noqa: F401  (this registers the name)

NAMES = ("sdpa", "segattn")
TOLERANCE = 0.05  # of a step's logits in the L2 norm, with the whole model in bf16


class Size(NamedTuple):
    config: dict[str, Any]
    cases: list[tuple[int, int]]  # sequences, and the longest prompt
    steps: int
    rounds: int


HEADS = {"num_attention_heads": 32, "num_key_value_heads": 8}
FULL = Size(
    HEADS | {"hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 16, "vocab_size": 128256},
    [(1, 128), (1, 4096), (8, 128), (4, 2048)],
    steps=4,
    rounds=4,
)
TOY = Size(
    {"num_attention_heads": 2, "num_key_value_heads": 1}
    | {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "vocab_size": 64},
    [(1, 8), (2, 8)],
    steps=2,
    rounds=1,
)


def make_model(size: Size, device: str) -> Any:
    # At this spread the logits of attention are of the order of one, so that a mistake in it shows.
    config = LlamaConfig(
        **size.config, max_position_embeddings=8192, initializer_range=size.config["hidden_size"] ** -0.5
    )
    with torch.device(device):
        return AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).eval()


def generate(model: Any, tokens: torch.Tensor, mask: torch.Tensor, prompt: int) -> tuple[list[float], torch.Tensor]:
    """Each step's milliseconds and logits. It feeds `tokens`, so that both implementations see the same."""
    positions = (mask.cumsum(1) - 1).clamp(min=0)
    times, logits, cache, start = [], [], None, 0
    for end in range(prompt, tokens.shape[1] + 1):
        inputs = {
            "input_ids": tokens[:, start:end],
            "attention_mask": mask[:, :end],
            "position_ids": positions[:, start:end],
        }
        began = time.perf_counter()
        output = model(**inputs, past_key_values=cache, logits_to_keep=1)
        output.logits.argmax(-1).tolist()
        times.append((time.perf_counter() - began) * 1e3)
        logits.append(output.logits.float())
        cache, start = output.past_key_values, end
    return times, torch.cat(logits, 1)


def measure(model: Any, size: Size, batch: int, prompt: int) -> bool:
    """Prints a row, and says whether the logits agree."""
    length = prompt + size.steps
    tokens = torch.randint(model.config.vocab_size, (batch, length), device=model.device)
    padding = torch.arange(batch)[:, None] * prompt // (2 * batch)  # on the left, up to half the prompt
    mask = (torch.arange(length) >= padding).long().to(model.device)
    firsts: dict[str, list[float]] = {name: [] for name in NAMES}
    steps: dict[str, list[float]] = {name: [] for name in NAMES}
    logits = {}
    # The first round compiles, and lets PyTorch plan for each length.
    for turn in range(size.rounds + 1):
        for name in NAMES[:: -1 if turn % 2 else 1]:
            model.set_attn_implementation(name)
            times, logits[name] = generate(model, tokens, mask, prompt)
            if turn:
                firsts[name].append(times[0])
                steps[name] += times[1:]
    errors = (logits["segattn"] - logits["sdpa"]).norm(dim=-1) / logits["sdpa"].norm(dim=-1)
    error = float(errors.nan_to_num(torch.inf).max())
    medians = [f"{statistics.median(times[name]):.2f}" for times in (firsts, steps) for name in NAMES]
    print(f"| {batch} x {prompt}{', padded' * (batch > 1)} |", " | ".join(medians), f"| {error:.2%} |", flush=True)
    return error < TOLERANCE


def run(size: Size, device: str) -> bool:
    torch.manual_seed(0)
    model = make_model(size, device)
    print(
        "| Prompts | First token, sdpa | segattn | Decode step, sdpa | segattn | Logits differ by |\n"
        + "|---" * 6
        + "|"
    )
    with torch.no_grad():
        return all([measure(model, size, batch, prompt) for batch, prompt in size.cases])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--toy", action="store_true", help="a tiny model, to try the script")
    options = parser.parse_args()
    print(torch.cuda.get_device_name(), "with PyTorch", torch.__version__)
    sys.exit(0 if run(TOY if options.toy else FULL, "cuda") else "the logits differ")
