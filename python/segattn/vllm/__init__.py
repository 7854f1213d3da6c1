"""The plugin for vLLM: `vllm serve MODEL --attention-backend SEGATTN`."""

from typing import Any

NAME = "SEGATTN"


def register() -> None:
    """vLLM calls this in each of its processes. It only adds names, and their modules load once they are chosen."""
    _member(prefill=False)
    _member(prefill=True)


def _member(prefill: bool) -> Any:
    """Our entry among vLLM's attention backends, or among those for MLA's prefill."""
    from vllm.v1.attention.backends.mla.prefill.registry import MLAPrefillBackendEnum
    from vllm.v1.attention.backends.registry import AttentionBackendEnum

    backends = MLAPrefillBackendEnum if prefill else AttentionBackendEnum
    if NAME not in backends.__members__:
        path = "segattn.vllm._mla.Prefill" if prefill else "segattn.vllm._backend.Backend"
        # A spawned engine unpickles its config before it loads any plugin.
        backends.register(NAME, path).__reduce_ex__ = lambda protocol: (_member, (prefill,))
    return backends[NAME]
