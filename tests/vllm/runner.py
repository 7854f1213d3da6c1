"""Drives one of vLLM's attention layers as its model runner does, and computes the same densely."""

import json
import tempfile
from pathlib import Path

import torch
from vllm import EngineArgs
from vllm.config import set_current_vllm_config
from vllm.forward_context import set_forward_context
from vllm.utils.torch_utils import set_default_torch_dtype
from vllm.v1.attention.backend import CommonAttentionMetadata

HEADS, KV_HEADS, DIM = 4, 2, 64
PAGE, PAGES, BATCH, TOKENS = 16, 4, 6, 64
NAME = "model.layers.0.attn"
MODEL = {
    "architectures": ["MistralForCausalLM"],
    "model_type": "mistral",
    "sliding_window": None,
    "hidden_size": HEADS * DIM,
    "num_attention_heads": HEADS,
    "num_key_value_heads": KV_HEADS,
}


def engine_config(model=MODEL, **options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "config.json").write_text(json.dumps(model))
        usual = {
            "attention_backend": "SEGATTN",
            "dtype": "float16",
            "skip_tokenizer_init": True,
            "enforce_eager": True,
            "block_size": PAGE,
            "max_model_len": PAGE * PAGES,
            "max_num_seqs": BATCH,
            "max_num_batched_tokens": TOKENS,
        }
        return EngineArgs(folder, **usual | options).create_engine_config()


def make(config, kind, *arguments, prefix=NAME, **named):
    with set_current_vllm_config(config), set_default_torch_dtype(config.model_config.dtype):
        return kind(*arguments, cache_config=config.cache_config, prefix=prefix, **named)


class Runner:
    """Its lengths and tables stay at one address, as those do that a graph reads."""

    def __init__(self, config, layer, spec=None):
        self.config, self.layer = config, layer
        backend = layer.get_attn_backend()
        spec = backend.customize_spec(spec or layer.get_kv_cache_config(config).spec)
        row = spec.state_content_size_bytes
        # All bits set is NaN in every format.
        memory = torch.full((BATCH * PAGES, PAGE, spec.num_kv_heads, row), 255, dtype=torch.uint8)
        layer.bind_kv_cache(memory.view(spec.dtype).transpose(1, 2))
        self.builder = backend.get_builder_cls()(spec, [layer.layer_name], config, torch.device("cpu"))
        self.table = torch.randperm(BATCH * PAGES, dtype=torch.int32).view(BATCH, PAGES)
        self.starts, self.lens = torch.zeros(BATCH + 1, dtype=torch.int32), torch.zeros(BATCH, dtype=torch.int32)

    def slots(self, ranges):
        """Of each request's keys from one position up to another."""
        pages = (self.table[..., None] * PAGE + torch.arange(PAGE)).flatten(1)
        return torch.cat([pages[row, begin:end] for row, (begin, end) in enumerate(ranges)])

    def common(self, requests, **more):
        """Each request is its number of queries and of keys."""
        queries, keys = torch.tensor(requests).T
        starts, lens = self.starts[: len(requests) + 1], self.lens[: len(requests)]
        starts[1:], lens[:] = queries.cumsum(0), keys
        known = {
            "query_start_loc": starts,
            "query_start_loc_cpu": starts.clone(),
            "seq_lens": lens,
            "seq_lens_cpu_upper_bound": lens.clone(),
            "num_reqs": len(requests),
            "num_actual_tokens": int(queries.sum()),
            "max_query_len": int(queries.max()),
            "max_seq_len": int(keys.max()),
            "block_table_tensor": self.table[: len(requests)],
            "slot_mapping": self.slots([(seen - asked, seen) for asked, seen in requests]),
        }
        return CommonAttentionMetadata(**known | more)

    def context(self, step, slots):
        name = self.layer.layer_name
        return set_forward_context({name: step}, self.config, slot_mapping={name: slots})


class Data:
    """Queries, and all keys and values, of each request."""

    def __init__(self, requests, heads=HEADS, kv_heads=KV_HEADS, dim=DIM):
        self.requests = requests
        self.queries = [torch.randn(asked, heads, dim).half() for asked, _ in requests]
        self.keys = [torch.randn(seen, kv_heads, dim).half() for _, seen in requests]
        self.values = [torch.randn(seen, kv_heads, dim).half() for _, seen in requests]

    def old(self, rows):
        return torch.cat([one[: seen - asked] for one, (asked, seen) in zip(rows, self.requests, strict=True)])

    def new(self, rows):
        return torch.cat([one[seen - asked :] for one, (asked, seen) in zip(rows, self.requests, strict=True)])

    def expected(self, sees=lambda request, query, key: key <= query, **features):
        """The output and its log-sum-exp."""
        parts = [
            dense(*tensors, lambda query, key, request=request: sees(request, query, key), **features)
            for request, tensors in enumerate(zip(self.queries, self.keys, self.values, strict=True))
        ]
        return tuple(torch.cat(part) for part in zip(*parts, strict=True))


def dense(query, key, value, sees, scale=DIM**-0.5, softcap=None, slopes=None, sinks=None):
    key, value = (one.double().repeat_interleave(query.shape[1] // key.shape[1], 1) for one in (key, value))
    logits = torch.einsum("qhd,khd->hqk", query.double(), key) * scale
    at, of = torch.arange(len(key) - len(query), len(key))[:, None], torch.arange(len(key))[None]
    if softcap:
        logits = softcap * torch.tanh(logits / softcap)
    if slopes:
        logits -= torch.tensor(slopes)[:, None, None] * (at - of).abs()
    logits = logits.masked_fill(~sees(at, of), -torch.inf)
    lse = logits.logsumexp(-1)
    if sinks is not None:
        lse = lse.logaddexp(sinks[:, None].double())
    return torch.einsum("hqk,khd->qhd", (logits - lse[..., None]).exp().nan_to_num(), value), lse.T


def assert_close(got, wanted):
    torch.testing.assert_close(got.double().view(wanted.shape), wanted, atol=4e-3, rtol=4e-3)
