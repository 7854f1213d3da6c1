"""Lets PyTorch's CPU tensors pass for those of a ROCm build, on the stand-in HIP library.

It wraps PyTorch's own table of DLPack functions. A borrowed tensor's storage is copied to the emulated GPU, and back
when the call is over.
"""

import contextlib
import ctypes as c
import os

import torch

from segattn import _native, _torch

ROCM = 10
CAPSULE = b"dlpack_exchange_api"
NON_BLOCKING = 1
CAPTURE_GLOBAL, CAPTURE_RELAXED = 0, 2
GPUS = "gfx1201,gfx942"


class Tensor(c.Structure):
    _fields_ = [
        ("data", c.c_void_p),
        ("device_type", c.c_int32),
        ("device", c.c_int32),
        ("rank", c.c_int32),
        ("dtype", c.c_uint32),
        ("sizes", c.POINTER(c.c_int64)),
        ("strides", c.c_void_p),
        ("byte_offset", c.c_uint64),
    ]


class Managed(c.Structure):
    _fields_ = [("before", c.c_uint64 * 4), ("tensor", Tensor)]


Allocate = c.PYFUNCTYPE(c.c_int, c.POINTER(Tensor), c.POINTER(c.POINTER(Managed)), c.c_void_p, c.c_void_p)
Borrow = c.PYFUNCTYPE(c.c_int, c.py_object, c.POINTER(Tensor))
CurrentStream = c.PYFUNCTYPE(c.c_int, c.c_int32, c.c_int32, c.POINTER(c.c_void_p))


class Exchange(c.Structure):
    _fields_ = [
        ("header", c.c_uint64 * 2),
        ("allocate", Allocate),
        ("unused", c.c_uint64 * 2),
        ("borrow", Borrow),
        ("current_stream", CurrentStream),
    ]


open_capsule = c.PYFUNCTYPE(c.c_void_p, c.py_object, c.c_char_p)(("PyCapsule_GetPointer", c.pythonapi))
new_capsule = c.PYFUNCTYPE(c.py_object, c.c_void_p, c.c_char_p, c.c_void_p)(("PyCapsule_New", c.pythonapi))


class StandIn:
    def __init__(self, library, patch):
        os.environ["SEGATTN_STANDIN_GPUS"] = GPUS
        self.hip = c.CDLL(library)
        self.gpu = 0
        self.stream = None
        self.scratch_sizes = []
        self._copies = {}
        self._scratch = []
        self._is_capturing = False
        self._torchs = Exchange.from_address(open_capsule(torch.Tensor.__dlpack_c_exchange_api__, CAPSULE))
        self._ours = Exchange.from_buffer_copy(self._torchs)
        self._ours.allocate = Allocate(self._allocate)
        self._ours.borrow = Borrow(self._borrow)
        self._ours.current_stream = CurrentStream(self._current_stream)
        patch.setattr(torch.Tensor, "__dlpack_c_exchange_api__", new_capsule(c.addressof(self._ours), CAPSULE, None))
        patch.setattr(_torch, "on_gpu", lambda tensor: not hasattr(tensor, "stays_on_the_host"))
        patch.setattr(torch.version, "hip", "stand-in")
        for name in ("run", "check", "prepare", "merge"):
            patch.setattr(_native, name, self._then_copy_back(getattr(_native, name)))

    def _call(self, name, *arguments):
        result = getattr(self.hip, name)(*(c.c_uint64(one) if isinstance(one, int) else one for one in arguments))
        assert result == 0, name

    def _malloc(self, size):
        memory = c.c_void_p()
        self._call("hipSetDevice", self.gpu)
        with self._relaxed():
            self._call("hipMalloc", c.byref(memory), max(size, 1))
        return memory.value

    def _borrow(self, tensor, out):
        result = self._torchs.borrow(tensor, out)
        if getattr(tensor, "stays_on_the_host", False):
            return result
        storage = tensor.untyped_storage()
        start = storage.data_ptr()
        if start not in self._copies:
            self._copies[start] = (self._malloc(storage.nbytes()), storage)
            with self._relaxed():
                self._call("hipMemcpyHtoD", self._copies[start][0], start, storage.nbytes())
        out[0].data = self._copies[start][0] + (out[0].data or start) - start
        out[0].device_type, out[0].device = ROCM, self.gpu
        return result

    def _allocate(self, prototype, out, context, report):
        on_host = Tensor.from_buffer_copy(prototype[0])
        on_host.device_type, on_host.device = 1, 0
        result = self._torchs.allocate(on_host, out, context, report)
        self.scratch_sizes.append(on_host.sizes[0])
        self._scratch.append(self._malloc(on_host.sizes[0]))
        out[0][0].tensor.data = self._scratch[-1]
        return result

    def _current_stream(self, device_type, index, out):
        out[0] = self.stream
        return 0

    def _then_copy_back(self, function):
        def call(*arguments):
            try:
                return function(*arguments)
            finally:
                if not self._is_capturing:
                    self._copy_back()

        return call

    def _copy_back(self):
        self._call("hipDeviceSynchronize")
        for start, (memory, storage) in self._copies.items():
            self._call("hipMemcpyDtoH", start, memory, storage.nbytes())
            self._call("hipFree", memory)
        self._copies.clear()
        while self._scratch:
            self._call("hipFree", self._scratch.pop())

    @contextlib.contextmanager
    def capturing(self):
        """Captures in the strictest mode, and gives a function that replays once."""
        stream, graph, instance = c.c_void_p(), c.c_void_p(), c.c_void_p()

        def replay():
            self._call("hipGraphLaunch", instance, stream)
            self._copy_back()

        self._call("hipSetDevice", self.gpu)
        self._call("hipStreamCreateWithFlags", c.byref(stream), NON_BLOCKING)
        self._call("hipStreamBeginCapture", stream, CAPTURE_GLOBAL)
        self.stream, self._is_capturing = stream.value, True
        try:
            yield replay
        finally:
            self.stream, self._is_capturing = None, False
            self._call("hipStreamEndCapture", stream, c.byref(graph))
        self._call("hipGraphInstantiateWithFlags", c.byref(instance), graph, 0)

    @contextlib.contextmanager
    def _relaxed(self):
        """As PyTorch's allocator is, during a capture."""
        mode = c.c_int(CAPTURE_RELAXED)
        self._call("hipThreadExchangeStreamCaptureMode", c.byref(mode))
        yield
        self._call("hipThreadExchangeStreamCaptureMode", c.byref(mode))
