"""Calls the simulated libraries through ctypes."""

import ctypes

import numpy as np
import pytest

# cudnnDataType_t
TYPES = {np.dtype("f4"): 0, np.dtype("f8"): 1, np.dtype("f2"): 2}
COPY_ANY_WAY = 4


class Device:
    def __init__(self, gpu):
        self.library = ctypes.CDLL(gpu.library)
        self.call("cudaDeviceReset")
        self.handle = self.new("cudnnCreate")

    def status(self, name, *arguments):
        """An array is passed as its address in host memory, and a float as a double."""

        def convert(value):
            if isinstance(value, np.ndarray):
                return value.ctypes
            return ctypes.c_double(value) if isinstance(value, float) else value

        return getattr(self.library, name)(*map(convert, arguments))

    def call(self, name, *arguments):
        assert self.status(name, *arguments) == 0, name

    def new(self, name, *arguments):
        result = ctypes.c_void_p()
        self.call(name, ctypes.byref(result), *arguments)
        return result

    def allocate(self, size):
        return self.new("cudaMalloc", ctypes.c_size_t(size))

    def put(self, array):
        pointer = self.allocate(array.nbytes)
        self.call("cudaMemcpy", pointer, array.copy(), ctypes.c_size_t(array.nbytes), COPY_ANY_WAY)
        return pointer

    def get(self, pointer, like):
        array = np.empty(like.shape, like.dtype)
        self.call("cudaMemcpy", array, pointer, ctypes.c_size_t(array.nbytes), COPY_ANY_WAY)
        return array

    def describe(self, kind, form, *arguments):
        descriptor = self.new(f"cudnnCreate{kind}Descriptor")
        self.call(f"cudnnSet{kind}{form}Descriptor", descriptor, *arguments)
        return descriptor

    def type_of(self, array):
        return TYPES[array.dtype]

    def tensor(self, array):
        """Returns the descriptor and the pointer."""
        return self.describe("Tensor", "4d", 0, self.type_of(array), *array.shape), self.put(array)


@pytest.fixture(params=["cuda12", "cuda13"])
def gpu(simulated, request):
    return simulated(request.param)


@pytest.fixture
def device(gpu):
    return Device(gpu)
