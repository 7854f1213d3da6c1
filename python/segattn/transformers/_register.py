"""Makes the name known to transformers. Each function gets the module that it changes."""

import functools
import sys
from types import ModuleType
from typing import Any

NAME = "segattn"
PAGED = f"paged|{NAME}"


def register(modeling: ModuleType) -> None:
    from transformers.masking_utils import AttentionMaskInterface

    from segattn.transformers._attention import attention
    from segattn.transformers._masks import make_mask
    from segattn.transformers._paged import paged_attention

    AttentionMaskInterface.register(NAME, make_mask)
    modeling.AttentionInterface.register(NAME, attention)
    modeling.AttentionInterface.register(PAGED, paged_attention)
    check = modeling.PreTrainedModel.get_correct_attn_implementation

    # Some older models look the name up in a table of their own, and would end in a bare KeyError.
    @functools.wraps(check)
    def checked(model: Any, requested_attention: str | None, *arguments: Any, **options: Any) -> Any:
        if requested_attention in (NAME, PAGED):
            names = getattr(sys.modules.get(type(model).__module__), "__dict__", ())
            if any(name.endswith("_ATTENTION_CLASSES") for name in names):
                raise NotImplementedError(
                    f"segattn cannot serve {type(model).__name__}, which has attention classes of its own; "
                    "use another attn_implementation"
                )
        return check(model, requested_attention, *arguments, **options)

    modeling.PreTrainedModel.get_correct_attn_implementation = checked


def stay_in_continuous_batching(batching: ModuleType) -> None:
    """Where FlashAttention is installed, it would replace any implementation whose name is not a paged one."""
    switch = batching.ContinuousBatchingManager.switch_to_cb_friendly_attn

    @functools.wraps(switch)
    def switch_to_ours(manager: Any, model: Any) -> None:
        if model.config._attn_implementation == NAME:
            model.set_attn_implementation(PAGED)
            manager._original_attn_impl = NAME
        switch(manager, model)

    batching.ContinuousBatchingManager.switch_to_cb_friendly_attn = switch_to_ours
