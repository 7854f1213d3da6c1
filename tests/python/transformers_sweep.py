#!/usr/bin/env python3
"""Holds attn_implementation="segattn" against eager attention, in tiny random models of transformers' architectures.

It runs on a GPU, or on the stand-in that SEGATTN_STANDIN names. Each architecture gets one verdict:

    agrees   within the tolerance, which a wrong scale passes several times over
    refused  segattn says what it cannot compute
    unbuilt  no tiny model was built in which eager attention ran
    blind    a wrong scale would not have shown
    wrong    it differs, or fails without saying why
"""

import argparse
import contextlib
import copy
import multiprocessing
import os
import random
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple
from unittest import mock

os.environ["HF_HUB_OFFLINE"] = "1"  # a few default configs would be downloaded

import torch
import transformers
from torch.utils._pytree import tree_leaves, tree_map_only
from transformers_models import (
    MOST_PARAMETERS,
    TOKENS,
    Inputs,
    architectures,
    build,
    classes_of,
    config_for,
    inputs_for,
    padding,
    randomize,
)

import segattn

TOLERANCE = 0.02  # of any row of any output in the L2 norm, beside that output's typical row
# It adds a mask of flags to its logits, and so hides nothing. PyTorch's own attention takes its place.
EAGER_IS_WRONG = {"SeamlessM4Tv2SpeechEncoder"}
VERDICTS = ["wrong", "blind", "refused", "agrees", "unbuilt"]


class Result(NamedTuple):
    verdict: str
    remark: str = ""
    error: float = 0
    control: float = float("inf")  # the error under a wrong scale
    decoded: bool = False


class Run(NamedTuple):
    outputs: list[torch.Tensor]
    layers: set[type]
    decoded: bool


def summary(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())}"[:160]


def kept(outputs: Any, tokens: torch.Tensor) -> list[torch.Tensor]:
    """The numbers among them. Where a query of padding sees no key, eager attention averages all, and segattn none."""
    tensors = [one for one in tree_leaves(outputs) if torch.is_tensor(one) and one.is_floating_point() and one.numel()]
    tensors = [one.float().cpu() for one in tensors if one.dim()]
    return [one[tokens.bool()] if one.shape[:2] == tokens.shape else one for one in tensors]


@torch.no_grad()
def run(model: Any, inputs: Inputs, layers: set[type], decode: bool) -> Run:
    """The outputs of the model and of its attention layers, for a batch that is padded on the right.

    A decoder then gets one that is padded on the left, and a cached step.
    """
    place = next(model.parameters())
    outputs, reached, pending = [], set(), []

    def note(layer: torch.nn.Module, _: Any, output: Any) -> None:
        reached.add(type(layer))
        pending.append((output[0] if isinstance(output, tuple) else output).clone())

    def forward(given: Inputs, tokens: torch.Tensor) -> Any:
        torch.manual_seed(0)
        given = tree_map_only(
            torch.Tensor, lambda one: one.to(place if one.is_floating_point() else place.device), given
        )
        result = model(**given)
        named = result.items() if isinstance(result, dict) else [("", result)]
        outputs.extend(kept([pending, [one for name, one in named if "attentions" not in name]], tokens))
        pending.clear()
        return getattr(result, "past_key_values", None)

    with contextlib.ExitStack() as hooks:
        for layer in model.modules():
            if type(layer) in layers:
                hooks.enter_context(layer.register_forward_hook(note))
        has_cache = forward(inputs, padding()) is not None
        prefix = "decoder_" if "decoder_input_ids" in inputs else ""
        ids, mask = f"{prefix}input_ids", f"{prefix}attention_mask"
        if not (decode and has_cache and ids in inputs and mask in inputs):
            return Run(outputs, reached, False)
        # An encoder's padding stays where it is, and would be taken for the decoder's.
        left = padding().flip(1)
        cache = forward(
            inputs | {mask: left}, left * padding() if prefix or "encoder_attention_mask" in inputs else left
        )
        longer = torch.ones(2, TOKENS + 1, dtype=torch.long)
        longer[:, :TOKENS] = left
        step = {ids: inputs[ids][:, :1], mask: longer, "past_key_values": cache}
        if "image_attention_mask" in inputs:
            step["image_attention_mask"] = inputs["image_attention_mask"][:, :1]
        forward(inputs | step, padding())
    return Run(outputs, reached, True)


def difference(ours: Run, eager: Run) -> float:
    worst = 0.0
    for got, expected in zip(ours.outputs, eager.outputs, strict=True):
        known = expected.abs() < 1e30  # some outputs hold a mask
        got, expected = got.where(known, 0), expected.where(known, 0)
        typical = expected.norm(dim=-1).square().mean().sqrt() + 1e-12
        worst = max(worst, float(((got - expected).norm(dim=-1) / typical).nan_to_num(torch.inf).max()))
    return worst


def with_wrong_scale() -> Any:
    right = segattn.attention
    return mock.patch.object(segattn, "attention", lambda *all, scale, **rest: right(*all, scale=2 * scale, **rest))


def eager_run(model: Any, layers: set[type]) -> tuple[Inputs, Run]:
    first: Exception = ValueError(f"no inputs are known for {type(model).__name__}")
    for number, inputs in enumerate(inputs_for(model)):
        for decode in (True, False):
            try:
                return inputs, run(model, inputs, layers, decode)
            except Exception as error:
                first = first if number else error
    raise first


def check_model(kind: Any, layers: set[type], left: set[type], device: str, dtype: torch.dtype) -> Result | None:
    """None if it has none of the attention layers that are `left`, from which it takes those that it runs."""
    try:
        config = config_for(kind)
        with torch.device("meta"):
            outline = build(kind, copy.deepcopy(config), "eager")
        if not left & {type(one) for one in outline.modules()}:
            return None
        if outline.num_parameters() > MOST_PARAMETERS:
            return Result("unbuilt", f"{kind.__name__} stays too large")
        eager = build(kind, copy.deepcopy(config), "sdpa" if kind.__name__ in EAGER_IS_WRONG else "eager")
        randomize(eager)
        inputs, expected = eager_run(eager.to(device, dtype), layers)
    except Exception as error:
        return Result("unbuilt", f"{kind.__name__}: {summary(error)}")
    if not left & expected.layers:
        return None
    left -= expected.layers
    try:
        ours = build(kind, config, "segattn").to(device, dtype)
        ours.load_state_dict(eager.state_dict())
        error = difference(run(ours, inputs, layers, expected.decoded), expected)
        with with_wrong_scale():
            spoilt = run(ours, inputs, layers, False)
        control = difference(spoilt, expected._replace(outputs=expected.outputs[: len(spoilt.outputs)]))
    except Exception as failure:
        is_named = isinstance(failure, NotImplementedError) and "segattn" in str(failure)
        return Result("refused" if is_named else "wrong", f"{kind.__name__}: {summary(failure)}")
    verdict = "wrong" if error > TOLERANCE else "blind" if control < 3 * TOLERANCE else "agrees"
    return Result(verdict, "" if verdict == "agrees" else kind.__name__, error, control, expected.decoded)


def check(name: str, device: str, dtype: torch.dtype = torch.float32) -> Result:
    """Tries an architecture's models until each of its kinds of attention layer has run. The worst verdict counts."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        layers, models = classes_of(architectures()[name])
        left = set(layers)
        results = [result for kind in models if left and (result := check_model(kind, layers, left, device, dtype))]
    worst = min(
        results, key=lambda one: VERDICTS.index(one.verdict), default=Result("unbuilt", "no model has the layer")
    )
    if worst.verdict == "agrees" and left:
        worst = worst._replace(remark="not reached: " + ", ".join(sorted(one.__name__ for one in left)))
    return worst._replace(
        error=max((one.error for one in results), default=0),
        control=min((one.control for one in results), default=0),
        decoded=any(one.decoded for one in results),
    )


def sample(count: int) -> list[str]:
    return sorted(random.Random(1).sample(sorted(architectures()), count))


def start(device: str) -> None:
    torch.set_num_threads(1)
    torch.backends.cudnn.allow_tf32 = False
    transformers.logging.set_verbosity(transformers.logging.CRITICAL)
    if device == "cpu":
        import pytest
        from standin import StandIn

        StandIn(os.environ["SEGATTN_STANDIN"], pytest.MonkeyPatch())


def results_of(names: list[str], device: str, dtype: torch.dtype, jobs: int) -> Iterator[Result]:
    one = partial(check, device=device, dtype=dtype)
    if jobs == 1:
        start(device)
        yield from map(one, names)
        return
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), start, (device,)) as pool:
        yield from pool.map(one, names)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help="architectures, such as llama; by default all")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--dtype", choices=["float32", "float16"], default="float32", help="of the models")
    options = parser.parse_args()
    if unknown := set(options.names) - set(architectures()):
        parser.error(f"these take no attention function: {', '.join(sorted(unknown))}")
    device = "cuda" if torch.cuda.is_available() else "cpu"
    if device == "cpu" and "SEGATTN_STANDIN" not in os.environ:
        parser.error("there is no GPU, and SEGATTN_STANDIN does not name the stand-in's libamdhip64.so")

    names, results = options.names or list(architectures()), []
    for name, result in zip(names, results_of(names, device, getattr(torch, options.dtype), options.jobs), strict=True):
        errors = f"{result.error:.2%}, and {result.control:.0%} with a wrong scale" if result.error else ""
        print(
            f"{result.verdict:8}{name:32}{errors}{', decoded' * result.decoded}  {result.remark}".rstrip(), flush=True
        )
        results.append(result)
    counts = Counter(one.verdict for one in results)
    print(f"{len(names)} architectures:", ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS))
    return int(bool(counts["wrong"] or counts["blind"]) or counts["agrees"] < 0.9 * len(names))


if __name__ == "__main__":
    sys.exit(main())
