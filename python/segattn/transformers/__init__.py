"""attn_implementation="segattn" for transformers.

transformers has no plugins, and takes seconds to import. So the name is registered when a program imports it.
"""

import importlib
import re
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

OLDEST = (5, 17)
# A module of transformers, and the function of ._register that needs it.
_STEPS = {
    "transformers.modeling_utils": "register",
    "transformers.generation.continuous_batching.continuous_api": "stay_in_continuous_batching",
}


def _take_step(module: ModuleType) -> None:
    if tuple(map(int, re.findall(r"\d+", sys.modules["transformers"].__version__)[:2])) < OLDEST:
        return
    try:
        getattr(importlib.import_module("segattn.transformers._register"), _STEPS[module.__name__])(module)
    except (ImportError, AttributeError) as error:  # the program may want transformers for something else
        warnings.warn(f"segattn does not fit this release of transformers: {error}", RuntimeWarning, stacklevel=2)


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        _take_step(module)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _STEPS:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            if spec := finder.find_spec(name, path, target):
                spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
                return spec
        return None


for _name in _STEPS:
    if _name in sys.modules:
        _take_step(sys.modules[_name])
sys.meta_path.insert(0, _Finder())
