"""The script behind `python -m segattn`. It routes when the program first asks for PyTorch, and not before."""

import builtins
import os
import runpy
import sys
from typing import Any

_PACKAGES = ("torch", "flash_attn", "segattn")


def _is_half_imported(package: str) -> bool:
    return getattr(getattr(sys.modules.get(package), "__spec__", None), "_initializing", False)


def _route_at_first_import() -> None:
    plain_import = builtins.__import__
    waiting = True

    def routing_import(name: str, *rest: Any, **named: Any) -> Any:
        nonlocal waiting
        if waiting and name.partition(".")[0] in _PACKAGES and not any(map(_is_half_imported, _PACKAGES)):
            waiting = False
            if builtins.__import__ is routing_import:
                builtins.__import__ = plain_import
            plain_import("segattn").route()
        return plain_import(name, *rest, **named)

    builtins.__import__ = routing_import


def _main() -> None:
    is_module = sys.argv[1] == "-m"
    sys.argv = sys.argv[2 if is_module else 1 :]
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        sys.path[0] = os.getcwd() if is_module else os.path.dirname(os.path.realpath(sys.argv[0]))
    _route_at_first_import()
    if is_module:
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    _main()
