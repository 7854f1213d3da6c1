"""One batch on its way to the kernels, directly or as an operator in a compiled graph."""

from __future__ import annotations

import atexit
from collections.abc import Sequence
from typing import Any, NamedTuple

from segattn import _native
from segattn._masks import pack_mask
from segattn._torch import INSTALLED, torch


class Call(NamedTuple):
    """native/fields.hpp has the fields in this order."""

    query: torch.Tensor
    key: torch.Tensor
    value: torch.Tensor | None
    output: torch.Tensor
    lse: torch.Tensor | None = None
    heads_first: bool = False
    key_format: str | None = None
    value_format: str | None = None
    q_scale: torch.Tensor | None = None
    k_scale: torch.Tensor | None = None
    v_scale: torch.Tensor | None = None
    block_table: torch.Tensor | None = None
    query_start_loc: torch.Tensor | None = None
    key_start_loc: torch.Tensor | None = None
    seq_lens: torch.Tensor | None = None
    max_query_len: int | None = None
    max_seq_len: int | None = None
    scale: float | None = None
    causal: bool = False
    causal_flags: torch.Tensor | None = None
    window: int = -1
    window_right: int = -1
    chunk: int = 0
    softcap: float = 0.0
    sinks: torch.Tensor | None = None
    alibi_slopes: torch.Tensor | None = None
    alibi_scales_mask: bool = False
    mask: torch.Tensor | None = None
    tree_mask: bool = False
    spans: torch.Tensor | None = None
    spans_ahead: bool = False
    key_indices: torch.Tensor | None = None
    output_scale: torch.Tensor | None = None
    invariant: bool = False
    shared_prefixes: bool = False
    limits: Sequence[int] | None = None
    use_tables: bool = True
    config: str | None = None
    workspace: torch.Tensor | None = None


_MASK = Call._fields.index("mask")


def launch(fields: tuple[Any, ...]) -> None:
    """Takes all of a Call's fields, since making a Call takes a tenth of the host's time for a batch."""
    if _is_traced():
        call = Call(*fields)
        torch.ops.segattn.attention(*call._replace(limits=call.limits and list(call.limits))[:-1])
    else:
        _run(fields)


def launch_merge(*tensors: torch.Tensor | None) -> None:
    if _is_traced():
        torch.ops.segattn.merge(*tensors)
    else:
        _native.merge(tensors)


def _is_traced() -> bool:
    # make_fx and torch.jit.trace record only operators, and would lose a direct launch without a word.
    return torch.compiler.is_compiling() or torch._C._len_torch_dispatch_stack() > 0 or torch._C._is_tracing()


def _run(fields: tuple[Any, ...]) -> None:
    if fields[_MASK] is not None and getattr(fields[_MASK], "dtype", None) is torch.bool:
        fields = _with_bits(Call(*fields))
    try:
        return _native.run(fields)
    except ValueError:  # checking the strides here first would take longer than all the rest
        call = Call(*fields)
        if call.block_table is not None and call.block_table.ndim != 1:
            raise
    names = ("query", "key", "value", "output")
    copies = {name: _in_order(getattr(call, name)) for name in names}
    if call.mask is not None and call.mask.ndim > 0 and call.mask.stride(-1) != 1:
        copies["mask"] = call.mask.contiguous()
    _native.run(call._replace(**copies))
    if copies["output"] is not call.output:
        call.output.copy_(copies["output"])


def _in_order(tensor: torch.Tensor | None) -> Any:
    if tensor is None or (tensor.is_contiguous() and tensor.data_ptr() % 16 == 0):
        return tensor
    return tensor.clone(memory_format=torch.contiguous_format)


def _with_bits(call: Call) -> Call:
    assert call.mask is not None
    keys = call.max_seq_len
    if call.seq_lens is None and call.key.ndim == 4:
        held = call.key.shape[2 if call.heads_first else 1]
        keys = held if keys is None else min(keys, held)
    # Whole words would hide that a few are missing.
    if keys is not None and not call.tree_mask and call.mask.shape[-1] < keys:
        raise ValueError(f"segattn: mask is {list(call.mask.shape)}, which covers {call.mask.shape[-1]} of {keys} keys")
    return call._replace(mask=pack_mask(call.mask))


# A Call without its workspace, which would be one more changed input for the compiler to keep apart.
_ATTENTION = (
    "(Tensor query, Tensor key, Tensor? value, Tensor(a!) output, Tensor(b!)? lse, bool heads_first, str? key_format, "
    "str? value_format, Tensor? q_scale, Tensor? k_scale, Tensor? v_scale, Tensor? block_table, "
    "Tensor? query_start_loc, Tensor? key_start_loc, Tensor? seq_lens, SymInt? max_query_len, SymInt? max_seq_len, "
    "float? scale, bool causal, Tensor? causal_flags, int window, int window_right, int chunk, float softcap, "
    "Tensor? sinks, Tensor? alibi_slopes, bool alibi_scales_mask, Tensor? mask, bool tree_mask, Tensor? spans, "
    "bool spans_ahead, Tensor? key_indices, Tensor? output_scale, bool invariant, bool shared_prefixes, "
    "int[]? limits, bool use_tables, str? config) -> ()"
)
_MERGE = "(Tensor first, Tensor first_lse, Tensor second, Tensor second_lse, Tensor(a!) out, Tensor(b!)? lse) -> ()"

atexit.register(_native.save_records)

if INSTALLED:
    torch.library.define("segattn::attention", _ATTENTION)
    torch.library.impl("segattn::attention", "default", lambda *fields: _run((*fields, None)))
    torch.library.register_fake("segattn::attention", lambda *fields: None)
    torch.library.define("segattn::merge", _MERGE)
    torch.library.impl("segattn::merge", "default", lambda *tensors: _native.merge(tensors))
    torch.library.register_fake("segattn::merge", lambda *tensors: None)
