import os
import sys
from pathlib import Path

import host  # noqa: F401
import pytest
import torch

import segattn

sys.path.append(str(Path(__file__).parents[1] / "python"))


@pytest.fixture(scope="session", autouse=True)
def standin():
    from standin import StandIn

    with pytest.MonkeyPatch.context() as patch:
        yield StandIn(os.environ["SEGATTN_STANDIN"], patch)


@pytest.fixture(autouse=True)
def seed():
    torch.manual_seed(1)


@pytest.fixture
def calls(monkeypatch):
    """The backend's calls of `attention`. They lose their limits, so that only the kernels that run are compiled."""
    made = []

    def attention(*tensors, **named):
        made.append(named)
        return segattn.attention(*tensors, **named | {"limits": None})

    monkeypatch.setattr("segattn.vllm._layer.attention", attention)
    monkeypatch.setattr("segattn.vllm._mla.attention", attention)
    return made
