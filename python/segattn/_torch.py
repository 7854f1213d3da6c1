"""PyTorch, if it is installed. The package does not depend on it, since pip would take the build for the wrong GPU."""

import importlib.util
from typing import TYPE_CHECKING, NoReturn

INSTALLED = importlib.util.find_spec("torch") is not None


class _Missing:
    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("__"):
            raise AttributeError(name)
        raise ModuleNotFoundError(
            "segattn: this function needs PyTorch 2.10 or later, built for your GPU", name="torch"
        )


if TYPE_CHECKING or INSTALLED:
    import torch as torch
else:
    torch = _Missing()


def on_gpu(tensor: "torch.Tensor") -> bool:
    return tensor.is_cuda


def refuse_gradients() -> None:
    """For a call with an input that requires one."""
    if torch.is_grad_enabled():
        raise NotImplementedError(
            "segattn: an input requires a gradient, and there is no backward pass; call it under torch.no_grad()"
        )
