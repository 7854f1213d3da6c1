"""What models pass to an attention function beside the tensors, and what of it is refused."""

import functools
import inspect
from typing import Any, NoReturn

import torch
from torch.utils._pytree import tree_leaves

# Layers pass these on purpose, but they do not bear on the result.
UNRELATED = frozenset({"cache_position", "deterministic", "max_length_k", "max_length_q", "position_ids", "use_cache"})
NEVER_COMPUTED = frozenset({"head_mask", "layer_head_mask", "output_attentions"})


def refuse(what: str) -> NoReturn:
    raise NotImplementedError(f"segattn does not compute {what}; use another attn_implementation")


def check_others(module: Any, others: dict[str, Any]) -> None:
    for name, given in others.items():
        is_off = name in UNRELATED or given is None or (isinstance(given, (int, float)) and not given)
        if not is_off and (name in NEVER_COMPUTED or _may_bear(type(module), name)):
            refuse(f"the argument {name}")


@torch.compiler.assume_constant_result  # type: ignore[misc]
def _may_bear(layer: type, name: str) -> bool:
    """Models hand down what they have no use for, such as labels. Neither the layer nor eager attention names it."""
    names = _names_in(layer)
    return names is None or name in names


@functools.cache
def _names_in(layer: Any) -> frozenset[str] | None:
    """Those that the layer's code spells out, and those of the eager functions beside it. None if it has none."""
    forward = inspect.unwrap(getattr(layer, "forward", object))
    eager = [
        one for name, one in getattr(forward, "__globals__", {}).items() if name.endswith("eager_attention_forward")
    ]
    if not eager:
        return None
    names = {name for one in eager for name in inspect.signature(one).parameters}
    for function in [*eager, *vars(layer).values(), forward]:
        if inspect.isfunction(function):
            names |= {one for one in tree_leaves(inspect.unwrap(function).__code__.co_consts) if isinstance(one, str)}
    return frozenset(names)


class _WithoutGradient(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, output: torch.Tensor, *inputs: torch.Tensor) -> torch.Tensor:
        return output.clone()

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> NoReturn:
        refuse("a gradient")


@torch.compiler.disable(reason="segattn has no backward pass; compile under torch.no_grad()")  # type: ignore[misc]
def without_gradient(output: torch.Tensor, inputs: list[torch.Tensor]) -> torch.Tensor:
    """Inference often leaves gradients on, so only the backward pass refuses. Training must not see a constant."""
    return _WithoutGradient.apply(output, *inputs)  # type: ignore[no-any-return, no-untyped-call]
