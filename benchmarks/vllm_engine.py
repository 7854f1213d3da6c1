"""One vLLM engine of vllm_serve.py, in a process of its own."""

from __future__ import annotations

import contextlib
import importlib
import json
import random
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import torch
from vllm import LLM, ModelRegistry, SamplingParams
from vllm.model_executor.model_loader import BaseModelLoader, register_model_loader
from vllm.v1.worker.gpu.model_runner import GPUModelRunner
from vllm_cases import MAX_MODEL_LEN, VOCABULARY, Case, Load

TOKENS_A_STEP = 8192
GRAPH_SIZES = [1, 2, 4, 8, 16, 24, 32, 40, 48, 56, 64]
MIXED_GRAPH_SIZE = 512
# The first batch fits a graph. The second has a prompt that takes two steps.
CHECKED_PROMPTS = [(37, 100, 300), (700, 9000)]
SHARED_PREFIX, SHARERS = 2048, 24
CHECKED_DECODES = 48
GAIN = 1.25  # of each matrix. Logits then deviate by about 1.6, so that the softmax matters.


class SeededLoader(BaseModelLoader):
    """Matrices of one shape share their memory, so that all the engines fit. Each is still too large for the L2."""

    def create_model(self, **arguments: Any) -> Any:
        made: dict[tuple[int, ...], torch.Tensor] = {}

        def fill(module: torch.nn.Module, name: str, parameter: torch.nn.Parameter) -> None:
            shape = tuple(parameter.shape)
            if len(shape) == 1 and name != "sinks":
                parameter.data.fill_(1)
                return
            if shape not in made:
                seeded = torch.Generator(parameter.device).manual_seed(zlib.crc32(repr(shape).encode()))
                mean, deviation = (3, 2) if name == "sinks" else (0, GAIN * shape[1] ** -0.5)
                made[shape] = parameter.data.normal_(mean, deviation, generator=seeded)
            parameter.data = made[shape]

        with torch.nn.modules.module.register_module_parameter_registration_hook(fill):
            return super().create_model(**arguments)

    def download_model(self, model_config: Any) -> None:
        """There is nothing to fetch."""

    def load_weights(self, model: Any, model_config: Any) -> None:
        """`create_model` has filled them."""


class Engine:
    def __init__(self, case: Case, backend: str, folder: Path) -> None:
        (folder / "config.json").write_text(json.dumps(case.config))
        register_model_loader("seeded")(SeededLoader)
        # Given the class, vLLM starts no second process to inspect it.
        (architecture,) = case.config["architectures"]
        module = importlib.import_module(f"vllm.model_executor.models.{case.module}")
        ModelRegistry.register_model(architecture, getattr(module, architecture.replace("SWA", "")))
        GPUModelRunner._dummy_sampler_run = lambda runner, hidden_states: None  # it compiles every sampling kernel
        sizes = GRAPH_SIZES + [MIXED_GRAPH_SIZE] * (case.graphs == "FULL")
        self._llm = LLM(
            str(folder),
            attention_backend=backend,
            dtype="bfloat16",
            kv_cache_dtype=case.cache,
            load_format="seeded",
            skip_tokenizer_init=True,
            max_model_len=MAX_MODEL_LEN,
            max_num_seqs=GRAPH_SIZES[-1],
            max_num_batched_tokens=TOKENS_A_STEP,
            kv_cache_memory_bytes=case.cache_bytes,
            gpu_memory_utilization=0.01,  # only what must be free at the start
            # Inductor, and kernels that greedy decoding never runs, would take most of the start-up.
            compilation_config={"mode": 0, "cudagraph_mode": case.graphs, "cudagraph_capture_sizes": sizes},
            kernel_config={"enable_jit_warmup": False},
        )

    def log_probabilities(self) -> dict[str, list[float]]:
        """Of fixed tokens, so that engines stay comparable after they would have chosen differently."""
        rng = random.Random(0)
        found: dict[str, list[float]] = {"prompt": [], "decode": []}
        batches = [[_tokens(rng, length) for length in lengths] for lengths in CHECKED_PROMPTS]
        prefix = _tokens(rng, SHARED_PREFIX)
        sharers = [prefix + _tokens(rng, 100) for _ in range(SHARERS)]
        for prompts in (*batches, sharers):
            # A request that asks for its prompt's log-probabilities takes nothing from the prefix cache.
            asked = {"logprobs": 0, "prompt_logprobs": None if prompts is sharers else 0}
            settings = [_greedy(CHECKED_DECODES, allowed_token_ids=_tokens(rng, 1), **asked) for _ in prompts]
            for prompt, result in zip(prompts, self._generate(prompts, settings), strict=True):
                (output,) = result.outputs
                found["decode"] += _of(output.token_ids[1:], output.logprobs[1:])
                if prompts is not sharers:
                    found["prompt"] += _of(prompt[1:], result.prompt_logprobs[1:])
        return found

    def tokens_a_second(self, load: Load, seed: int) -> float:
        """Of output. Each seed has its own prompts, so that none is found in the prefix cache."""
        rng = random.Random(repr((load, seed)))
        lengths = [round(load.prompt * rng.uniform(1 - load.spread, 1 + load.spread)) for _ in range(load.requests)]
        prompts = [_tokens(rng, length) for length in lengths]
        start = time.perf_counter()
        results = self._generate(prompts, _greedy(load.output))
        return sum(len(result.outputs[0].token_ids) for result in results) / (time.perf_counter() - start)

    def _generate(self, prompts: list[list[int]], settings: Any) -> Any:
        return self._llm.generate([{"prompt_token_ids": prompt} for prompt in prompts], settings, use_tqdm=False)


@contextlib.contextmanager
def scale_times(factor: float) -> Iterator[None]:
    """Makes segattn wrong, outside the graphs that have been captured."""
    from segattn import attention

    def wrong(*tensors: Any, scale: float, **named: Any) -> Any:
        return attention(*tensors, scale=scale * factor, **named)

    with mock.patch("segattn.vllm._layer.attention", wrong), mock.patch("segattn.vllm._mla.attention", wrong):
        yield


def _greedy(tokens: int, **more: Any) -> Any:
    return SamplingParams(temperature=0, max_tokens=tokens, ignore_eos=True, detokenize=False, **more)


def _tokens(rng: random.Random, count: int) -> list[int]:
    return rng.choices(range(VOCABULARY), k=count)


def _of(tokens: list[int], rows: list[Any]) -> list[float]:
    return [row[token].logprob for token, row in zip(tokens, rows, strict=True)]
