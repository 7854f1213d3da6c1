"""Lets vLLM's Python part run on the CPU, as if beside a gfx1201. Import it before anything else of vLLM.

vLLM's own ROCm platform selects the backend. What vLLM has compiled kernels for is done here with PyTorch.
"""

# ruff: noqa: E402
import contextlib
import os
from types import SimpleNamespace
from unittest import mock

import torch

# By default vLLM reports its use, and finds its own address by a route to the internet.
os.environ.update(
    VLLM_NO_USAGE_STATS="1",
    DO_NOT_TRACK="1",
    VLLM_HOST_IP="127.0.0.1",
    GLOO_SOCKET_IFNAME="lo",
    VLLM_ENABLE_V1_MULTIPROCESSING="0",
    VLLM_LOGGING_LEVEL="ERROR",
)

import vllm.platforms
from vllm.platforms.cpu import CpuPlatform

with mock.patch("torch.cuda.get_device_properties", return_value=SimpleNamespace(gcnArchName="gfx1201")):
    from vllm.platforms.rocm import RocmPlatform


class Host(CpuPlatform):
    _enum = vllm.platforms.PlatformEnum.OOT

    get_attn_backend_cls = RocmPlatform.get_attn_backend_cls
    get_device_capability = RocmPlatform.get_device_capability
    fp8_dtype = RocmPlatform.fp8_dtype
    update_block_size_for_backend = RocmPlatform.update_block_size_for_backend

    @classmethod
    def import_kernels(cls):
        pass

    @classmethod
    def uses_standalone_cpu_model_runner(cls):
        return True

    @classmethod
    def check_and_update_config(cls, config):
        config.parallel_config.worker_cls = "vllm.v1.worker.cpu_worker.CPUWorker"
        config.scheduler_config.async_scheduling = False


vllm.platforms.current_platform = Host()

import host_kernels

host_kernels.install()  # before any module takes the originals

from vllm.model_executor.models import registry
from vllm.v1.worker.cpu_worker import CPUWorker

torch.ops._C.init_cpu_memory_env = lambda nodes: None
CPUWorker._maybe_get_memory_pool_context = lambda *_, **__: contextlib.nullcontext()
torch.accelerator.empty_host_cache = lambda: None
registry._run_in_subprocess = lambda inspect: inspect()  # which would import all of vLLM again
