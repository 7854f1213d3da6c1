#!/usr/bin/env python3
"""The host's time for one eager decode over dense tensors, beside PyTorch's own attention, in microseconds."""

from functools import partial

import torch
from python_host import microseconds

import segattn


def main() -> None:
    print("| Keys | segattn.attention | segattn's SDPA | flash_attn_func | PyTorch's SDPA |\n|--:|--:|--:|--:|--:|")
    for keys in (128, 4096):
        query = torch.randn(1, 32, 1, 128, dtype=torch.bfloat16, device="cuda")
        key, value = torch.randn(2, 1, 8, keys, 128, dtype=torch.bfloat16, device="cuda")
        calls = [
            partial(segattn.attention, query, key, value, heads_first=True),
            partial(segattn.scaled_dot_product_attention, query, key, value, enable_gqa=True),
            partial(segattn.flash_attn_func, *(one.transpose(1, 2) for one in (query, key, value))),
            partial(torch.nn.functional.scaled_dot_product_attention, query, key, value, enable_gqa=True),
        ]
        print(f"| {keys} | {' | '.join(f'{microseconds(call):.1f}' for call in calls)} |", flush=True)


if __name__ == "__main__":
    main()
