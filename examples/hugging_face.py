#!/usr/bin/env python3
"""Generates with segattn as the attention of three architectures in `transformers` 5, and checks the logits.

The models are small and have random weights, so nothing is downloaded. For a real one, keep all down to the two lines
that register it, and pass attn_implementation="segattn" to `from_pretrained`. It follows the model's own mask, and
refuses by name what it cannot compute.
"""

import sys
from typing import Any, NamedTuple, NoReturn

import torch
from transformers import MODEL_MAPPING, AttentionInterface, AttentionMaskInterface, AutoConfig, AutoModelForCausalLM
from transformers.masking_utils import eager_mask, sdpa_mask

import segattn

TOLERANCE = 0.01  # of a step's logits in the L2 norm, with the whole model in fp16
NEW_TOKENS = 12

# Models pass these on to every layer, and they do not bear on its result.
UNRELATED = {
    "cache_position",
    "logits_to_keep",
    "num_items_in_batch",
    "output_hidden_states",
    "output_router_logits",
    "position_ids",
    "return_dict",
    "use_cache",
}


def refuse(what: str) -> NoReturn:
    raise NotImplementedError(f"segattn's example does not compute {what}; use another attn_implementation")


class Requests(NamedTuple):
    """The same number for each sequence, which share out its queries evenly."""

    keys: torch.Tensor  # [batch, requests, keys]: the positions of each one's keys, and then any others
    lengths: torch.Tensor  # [batch, requests]
    causal: bool
    window: int = -1


def requests_over(visible: torch.Tensor, causal: bool, window: int = -1) -> Requests:
    return Requests(visible.argsort(dim=-1, descending=True, stable=True), visible.sum(-1), causal, window)


def requests_for(visible: torch.Tensor, window: int) -> Requests:
    """Requests whose queries see just what the mask [batch, queries, keys] shows them."""
    queries = visible.shape[1]
    if queries > 1:
        used = visible.any(1, keepdim=True)  # without padding and a static cache's empty slots
        if torch.equal(visible, used.expand_as(visible)):
            return requests_over(used, causal=False)
        # A request's last query belongs to its last key.
        own = used.sum(-1, keepdim=True) - torch.arange(queries - 1, -1, -1, device=visible.device)[:, None]
        place = used.cumsum(-1)
        shown = used & (place <= own)
        if window >= 0:
            shown &= place >= own - window
        if torch.equal(visible, shown):
            return requests_over(used, causal=True, window=window)
    # Each query is a request of its own. That fits any mask, such as that of packed sequences, but is slow for many.
    return requests_over(visible, causal=True)


def visible_keys(mask: torch.Tensor) -> torch.Tensor:
    """[batch, queries, keys] from a mask of flags, or from one that is added to the logits."""
    if mask.dim() != 4 or not (mask.dtype == torch.bool or mask.is_floating_point()):
        refuse(f"an attention_mask of {mask.dtype} {list(mask.shape)}")
    if mask.is_floating_point():
        if not ((mask == 0) | (mask <= -1e4)).all():
            refuse("a bias in the attention_mask")
        mask = mask == 0
    if mask.shape[1] > 1 and (mask != mask[:, :1]).any():
        refuse("an attention_mask for each head")
    return mask[:, 0]


class WithoutGradient(torch.autograd.Function):
    """Otherwise training would take the output for a constant."""

    @staticmethod
    def forward(context: Any, output: torch.Tensor, *inputs: torch.Tensor | None) -> torch.Tensor:
        return output.clone()

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> NoReturn:
        refuse("a gradient")


def attention(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None = None,
    scaling: float | None = None,
    sliding_window: int | None = None,
    softcap: float | None = None,
    s_aux: torch.Tensor | None = None,
    is_causal: bool | None = None,
    **others: Any,
) -> tuple[torch.Tensor, None]:
    """Tensors are [batch, heads, tokens, dim]."""
    for name, given in others.items():
        is_off = given is None or (isinstance(given, int | float) and not given)
        if not is_off and name not in UNRELATED:
            refuse(f"the argument {name}")
    batch, kv_heads, keys, dim = key.shape
    queries = query.shape[2]
    window = sliding_window - 1 if sliding_window else -1
    if attention_mask is not None:
        requests = requests_for(visible_keys(attention_mask).expand(batch, queries, keys), window)
    else:
        # As in PyTorch's own attention, whose masks these are: several causal queries belong to the first keys.
        causal = getattr(module, "is_causal", True) if is_causal is None else is_causal
        if 0 <= window < keys - 1 and not causal:
            refuse("a two-sided sliding_window without a mask")
        if causal and queries > keys:
            refuse("is_causal with more queries than keys")
        positions = torch.arange(keys, device=key.device).expand(batch, 1, keys)
        lengths = torch.full((batch, 1), queries if causal and queries > 1 else keys, device=key.device)
        requests = Requests(positions, lengths, bool(causal), window if causal else -1)

    # The page size belongs to the layer, and this cache grows. So each token is a page, and nothing is copied.
    def paged(cache: torch.Tensor) -> torch.Tensor:
        pages, width = (batch - 1) * kv_heads * keys + keys, cache.shape[3]
        return cache.contiguous().as_strided((pages, 1, kv_heads, width), (width, width, keys * width, 1))

    table = requests.keys + kv_heads * keys * torch.arange(batch, device=key.device)[:, None, None]
    query_len = queries // table.shape[1]
    # Queries of padding come before the first key, so they see none and get zeros.
    starts = torch.arange(0, batch * queries + 1, query_len, device=key.device)
    output = query.new_empty(batch, queries, query.shape[1], value.shape[3])
    segattn.segmented_attention(
        query=query.transpose(1, 2).flatten(0, 1).contiguous(),
        key=None,
        value=None,
        output=output.flatten(0, 1),
        kv_cache_dtype="auto",
        key_cache=paged(key),
        value_cache=paged(value),
        block_table=table.flatten(0, 1).int().contiguous(),
        query_start_loc=starts.int(),
        seq_lens=requests.lengths.flatten().int(),
        max_seq_len=keys,
        max_query_len=query_len,
        k_scale=None,
        v_scale=None,
        sm_scale=dim**-0.5 if scaling is None else scaling,
        sliding_window=requests.window,
        causal=requests.causal,
        softcap=softcap or 0.0,
        sinks=s_aux,
    )
    if torch.is_grad_enabled():
        output = WithoutGradient.apply(output, query, key, value, s_aux)  # type: ignore[no-untyped-call]
    return output, None


def make_mask(config: Any = None, **arguments: Any) -> torch.Tensor | None:
    """PyTorch's masks are absent when plain. Only a model that leaves all its attention to us can do with those."""
    model = MODEL_MAPPING.get(type(config), None)
    leaves_it = getattr(model, "_supports_attention_backend", False) and getattr(model, "_supports_sdpa", False)
    unskipped = arguments | {"allow_is_bidirectional_skip": False}
    mask: torch.Tensor | None = sdpa_mask(**arguments) if leaves_it else eager_mask(**unskipped)
    return mask


AttentionInterface.register("segattn", attention)
AttentionMaskInterface.register("segattn", make_mask)

# Large weights, short windows and a low cap, so that a mistake in any feature shows in the logits.
SMALL: dict[str, Any] = {
    "vocab_size": 512,
    "hidden_size": 256,
    "intermediate_size": 256,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 64,
    "initializer_range": 0.08,
}
MODELS: dict[str, dict[str, Any]] = {
    "Llama": {"model_type": "llama"},
    "Gemma-2": {
        "model_type": "gemma2",
        "sliding_window": 16,
        "attn_logit_softcapping": 2.0,
        "query_pre_attn_scalar": 64,
    },
    # Each token takes all experts, or rounding could route it to another.
    "gpt-oss": {"model_type": "gpt_oss", "sliding_window": 16, "num_local_experts": 2, "num_experts_per_tok": 2},
}


@torch.inference_mode()
def worst_logit_error(name: str, device: torch.device) -> float:
    """Generates from two prompts of unequal length, and holds each step against eager attention on the same tokens."""
    torch.manual_seed(0)
    config = AutoConfig.for_model(**MODELS[name], **SMALL)
    model: Any = AutoModelForCausalLM.from_config(config, attn_implementation="segattn", experts_implementation="eager")
    model.to(device, torch.float16).eval()
    for parameter_name, parameter in model.named_parameters():
        if parameter_name.endswith("sinks"):
            parameter.normal_(2, 1)
    prompts = torch.randint(3, config.vocab_size, (2, 40), device=device)
    mask = torch.ones(2, 40 + NEW_TOKENS, dtype=torch.long, device=device)
    mask[1, :13] = 0

    generated = model.generate(
        prompts,
        attention_mask=mask[:, :40],
        max_new_tokens=NEW_TOKENS,
        eos_token_id=None,
        output_logits=True,
        return_dict_in_generate=True,
    )
    model.set_attn_implementation("eager")
    eager = model(generated.sequences, attention_mask=mask, position_ids=(mask.cumsum(1) - 1).clamp(min=0))
    expected = eager.logits[:, -NEW_TOKENS - 1 : -1].float()
    errors = (torch.stack(generated.logits, 1) - expected).norm(dim=-1) / expected.norm(dim=-1)
    return float(errors.nan_to_num(torch.inf).max())


def main() -> int:
    if not torch.cuda.is_available():
        sys.exit("this example needs a GPU, and a build of PyTorch for it")
    errors = {name: worst_logit_error(name, torch.device("cuda")) for name in MODELS}
    for name, error in errors.items():
        print(f"{name}: {NEW_TOKENS} tokens on {torch.cuda.get_device_name()}, logits within {error:.2%} of eager's")
    return 0 if max(errors.values()) < TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
