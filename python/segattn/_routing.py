"""Sends an unchanged program's attention to segattn."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable
from contextlib import ExitStack
from types import ModuleType

from segattn import flash_attn
from segattn._foreign import Routing
from segattn._sdpa import scaled_dot_product_attention
from segattn._torch import torch
from segattn.flash_attn import bert_padding, flash_attn_interface

_FLASH_ATTN_VERSION = "2.8.4"  # whose interface this is


def route() -> Callable[[], None]:
    """Make torch.nn.functional.scaled_dot_product_attention and the functions of `flash_attn` those of segattn.

    Call it before the program imports them by name. `import flash_attn` then works also where that is not installed.
    What segattn does not take, such as dropout and gradients, goes to PyTorch. Returns a function that undoes it all.
    """
    undo = ExitStack()

    def replace(owner: object, name: str, value: object) -> None:
        undo.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    replace(torch.nn.functional, "scaled_dot_product_attention", scaled_dot_product_attention)
    replace(Routing, "is_on", True)
    try:
        installed = [importlib.import_module(name) for name in ("flash_attn", "flash_attn.flash_attn_interface")]
    except ImportError:  # also where its binary was built for another PyTorch
        for name, module in _stand_ins().items():
            sys.modules[name] = module
            undo.callback(sys.modules.pop, name, None)
    else:
        for module in installed:
            for name in flash_attn.__all__:
                if hasattr(module, name):
                    replace(module, name, getattr(flash_attn, name))
    return undo.close


def _stand_ins() -> dict[str, ModuleType]:
    package = importlib.util.module_from_spec(importlib.machinery.ModuleSpec("flash_attn", None, is_package=True))
    modules = {"flash_attn_interface": flash_attn_interface, "bert_padding": bert_padding}
    functions = {name: getattr(flash_attn, name) for name in flash_attn.__all__}
    vars(package).update(functions | modules, __version__=_FLASH_ATTN_VERSION)
    return {"flash_attn": package} | {f"flash_attn.{name}": module for name, module in modules.items()}
