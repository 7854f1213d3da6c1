"""What the tests of attn_implementation="segattn" share."""

import torch
from transformers import AutoConfig, AutoModelForCausalLM
from transformers_configs import shrunk
from transformers_models import randomize

import segattn  # noqa: F401  (this registers the name)

TOLERANCE = 0.01


def tiny(model_type: str, implementation: str, device: str, **fields: int) -> torch.nn.Module:
    """In float16, but for eager attention, which has the same weights in float32."""
    config = shrunk(AutoConfig.for_model(model_type))
    config.update(fields)
    model = AutoModelForCausalLM.from_config(config, attn_implementation=implementation, experts_implementation="eager")
    randomize(model)
    model.generation_config.eos_token_id = None
    for weights in model.parameters():
        weights.data = weights.data.half().to(torch.float32 if implementation == "eager" else torch.float16)
    return model.to(device).eval()


def error_of(got: torch.Tensor, expected: torch.Tensor) -> float:
    return float(((got - expected).norm(dim=-1) / expected.norm(dim=-1)).nan_to_num(torch.inf).max())
