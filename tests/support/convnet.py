"""The sample network with darknet's usual functions, and a comparison of what two builds compute."""

import struct

from support.paths import SAMPLES
from support.trees import SampleTree


class Convnet(SampleTree):
    def __init__(self, root, source=SAMPLES / "convnet"):
        super().__init__(root, source)

    def compute(self, *command, **environment):
        """What the program said, and the arrays that it wrote."""
        said = self.run(*(command or ["./darknet"]), **environment).stdout
        data, arrays = (self / "values").read_bytes(), []
        while data:
            (count,) = struct.unpack_from("i", data)
            arrays.append(struct.unpack_from(f"{count}f", data, 4))
            data = data[4 + 4 * count :]
        return said, arrays

    def stock_values(self):
        """From its sources as they are now, with no part played by buildcfg."""
        self.run("gcc", "-O1", *sorted(self.root.glob("src/*.c")), "-o", "stock", "-lm")
        return self.compute("./stock")[1]


def largest_error(arrays, reference):
    """In proportion to each array's largest value."""
    assert len(arrays) == len(reference) > 12
    errors = [
        max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) / (max(map(abs, theirs)) or 1)
        for ours, theirs in zip(arrays, reference, strict=True)
    ]
    assert all(value == value for array in arrays for value in array)
    return max(errors)


SMALL_CFG = (
    "[net]\nbatch=4\nwidth=16\nheight=12\nchannels=3\n\n"
    "[convolutional]\nfilters=8\nsize=3\npad=1\nactivation=leaky\n"
)


ROUNDING = 2e-5
STORE = "c[row * ldc + column] = alpha * sum + beta * c[row * ldc + column];"


def assert_sped_up(tree, stock, *command, **environment):
    said, arrays = tree.compute(*command, **environment)
    assert said == ""
    assert 0 < largest_error(arrays, stock) < ROUNDING
