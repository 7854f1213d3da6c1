#!/usr/bin/env python3
"""Generates with segattn as the attention of a model in `transformers`."""

import argparse
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import segattn  # noqa: F401  (this registers the name)


def generate(checkpoint: str, prompt: str, device: str) -> str:
    model: Any = AutoModelForCausalLM.from_pretrained(checkpoint, attn_implementation="segattn")
    model.to(device)
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    tokens = model.generate(**tokenizer(prompt, return_tensors="pt").to(device), max_new_tokens=9, do_sample=False)
    return str(tokenizer.decode(tokens[0], skip_special_tokens=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "checkpoint", nargs="?", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a folder, or a name on the Hub"
    )
    parser.add_argument("prompt", nargs="?", default="The capital of France is")
    options = parser.parse_args()
    if not torch.cuda.is_available():
        parser.error("this example needs a GPU, and a build of PyTorch for it")
    print(generate(options.checkpoint, options.prompt, "cuda"))
