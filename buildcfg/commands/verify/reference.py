"""The arithmetic of the usual layers, forward and backward, in double precision.

It is written from the definitions, and shares no code with any fork, patch or speed-up.
An image batch has the shape (images, channels, rows, columns).
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

_ALL_BUT_CHANNELS = (0, 2, 3)
_EPSILON = 1e-5


class Operation(ABC):
    """A function of some arrays. Weights are one more input, after the data."""

    @abstractmethod
    def forward(self, *inputs: Array) -> Array: ...

    @abstractmethod
    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        """Turns the gradient of the output into that of each input."""

    def predict(self, *inputs: Array) -> Array:
        """The forward pass outside training."""
        return self.forward(*inputs)

    def is_ambiguous(self, output: Array, *inputs: Array) -> bool:
        """Tells whether more than one gradient would be right for these values."""
        return False


@dataclass(frozen=True)
class Convolution(Operation):
    """Its filters are square and odd, and the image is padded by half of that."""

    stride: int = 1
    groups: int = 1

    def forward(self, *inputs: Array) -> Array:
        image, filters = inputs
        padded = self._pad(image, filters)
        output = np.zeros(0)
        for row, column, window in self._taps(image, filters):
            product = self._by_group(filters[:, :, row, column]) @ self._grouped(padded[window])
            output = output + product if output.size else product
        return output.reshape(len(image), len(filters), *padded[window].shape[2:])

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        image, filters = inputs
        padded, grouped = self._pad(image, filters), self._grouped(gradient)
        of_padded, of_filters = np.zeros_like(padded), np.zeros_like(filters)
        for row, column, window in self._taps(image, filters):
            seen = padded[window]
            products = grouped @ self._grouped(seen).swapaxes(2, 3)
            of_filters[:, :, row, column] = products.sum(axis=0).reshape(filters.shape[:2])
            spread = self._by_group(filters[:, :, row, column]).swapaxes(1, 2) @ grouped
            of_padded[window] += spread.reshape(seen.shape)
        pad = filters.shape[2] // 2
        return of_padded[:, :, pad : pad + image.shape[2], pad : pad + image.shape[3]], of_filters

    def _taps(self, image: Array, filters: Array) -> Iterator[tuple[int, int, tuple[slice, ...]]]:
        """Yields each place in a filter, with the pixels of the padded image that it meets."""
        for row, column in np.ndindex(*filters.shape[2:]):
            rows = slice(row, row + image.shape[2], self.stride)
            columns = slice(column, column + image.shape[3], self.stride)
            yield row, column, (slice(None), slice(None), rows, columns)

    def _pad(self, image: Array, filters: Array) -> Array:
        pad = filters.shape[2] // 2
        return np.pad(image, [(0, 0), (0, 0), (pad, pad), (pad, pad)])

    def _grouped(self, image: Array) -> Array:
        return image.reshape(len(image), self.groups, image.shape[1] // self.groups, -1)

    def _by_group(self, weights: Array) -> Array:
        return weights.reshape(self.groups, -1, weights.shape[1])


class FullyConnected(Operation):
    def forward(self, *inputs: Array) -> Array:
        image, weights = inputs
        return (image.reshape(len(image), -1) @ weights.T).reshape(len(image), -1, 1, 1)

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        image, weights = inputs
        rows = gradient.reshape(len(image), -1)
        return (rows @ weights).reshape(image.shape), rows.T @ image.reshape(len(image), -1)


class Bias(Operation):
    def forward(self, *inputs: Array) -> Array:
        return inputs[0] + _per_channel(inputs[1])

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return gradient, gradient.sum(axis=_ALL_BUT_CHANNELS)


class Scale(Operation):
    def forward(self, *inputs: Array) -> Array:
        return inputs[0] * _per_channel(inputs[1])

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return gradient * _per_channel(inputs[1]), (gradient * inputs[0]).sum(axis=_ALL_BUT_CHANNELS)


@dataclass(frozen=True, eq=False)
class BatchNorm(Operation):
    """Training uses the batch's own mean and variance, and prediction the stored ones."""

    mean: Array
    variance: Array
    ddof: int = 0
    """darknet divides by one less than the count."""

    def forward(self, *inputs: Array) -> Array:
        return (inputs[0] - _channel_mean(inputs[0])) / self._deviation(inputs[0])

    def predict(self, *inputs: Array) -> Array:
        return (inputs[0] - _per_channel(self.mean)) / np.sqrt(_per_channel(self.variance) + _EPSILON)

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        centred = gradient - _channel_mean(gradient) - output * _channel_mean(gradient * output)
        return [centred / self._deviation(inputs[0])]

    def _deviation(self, image: Array) -> Array:
        return np.sqrt(_per_channel(image.var(axis=_ALL_BUT_CHANNELS, ddof=self.ddof)) + _EPSILON)


class LocalResponseNorm(Operation):
    """Across channels."""

    SIZE, ALPHA, BETA = 3, 0.5, 0.75

    def forward(self, *inputs: Array) -> Array:
        return inputs[0] * self._divisor(inputs[0]) ** -self.BETA

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        divisor = self._divisor(inputs[0])
        through_others = 2 * self.ALPHA * self.BETA * inputs[0] * self._nearby(gradient * output / divisor)
        return [gradient * divisor**-self.BETA - through_others]

    def _divisor(self, image: Array) -> Array:
        return 1 + self.ALPHA * self._nearby(image**2)

    def _nearby(self, image: Array) -> Array:
        """The mean over each channel and its neighbours."""
        padded = np.pad(image, [(0, 0), (self.SIZE // 2,) * 2, (0, 0), (0, 0)])
        shifted = [padded[:, first : first + image.shape[1]] for first in range(self.SIZE)]
        return np.array(np.mean(shifted, axis=0))


@dataclass(frozen=True)
class Rectifier(Operation):
    slope: float = 0.0

    def forward(self, *inputs: Array) -> Array:
        return np.where(inputs[0] > 0, inputs[0], self.slope * inputs[0])

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return [np.where(output > 0, gradient, self.slope * gradient)]


class Logistic(Operation):
    def forward(self, *inputs: Array) -> Array:
        return np.array(1 / (1 + np.exp(-inputs[0])))

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return [gradient * output * (1 - output)]


class Mish(Operation):
    def forward(self, *inputs: Array) -> Array:
        return np.array(inputs[0] * np.tanh(np.logaddexp(0, inputs[0])))

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        gate = np.tanh(np.logaddexp(0, inputs[0]))
        return [gradient * (gate + inputs[0] * (1 - gate**2) * Logistic().forward(*inputs))]


class MaxPool(Operation):
    """2x2, with a stride of 2."""

    def forward(self, *inputs: Array) -> Array:
        return np.array(_blocks(inputs[0]).max(axis=(3, 5)))

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return [np.where(inputs[0] == _doubled(self.forward(*inputs)), _doubled(gradient), 0)]

    def is_ambiguous(self, output: Array, *inputs: Array) -> bool:
        # Implementations break a tie differently. One between a ReLU's zeros goes no further anyway.
        largest = self.forward(*inputs)
        winners = _blocks(inputs[0] == _doubled(largest)).sum(axis=(3, 5))
        return bool(np.any((winners > 1) & (largest != 0)))


class AveragePool(Operation):
    """2x2, with a stride of 2."""

    def forward(self, *inputs: Array) -> Array:
        return np.array(_blocks(inputs[0]).mean(axis=(3, 5)))

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return [_doubled(gradient) / 4]


class Upsample(Operation):
    """Repeats each pixel twice in both directions."""

    def forward(self, *inputs: Array) -> Array:
        return _doubled(inputs[0])

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return [_blocks(gradient).sum(axis=(3, 5))]


class Concatenation(Operation):
    def forward(self, *inputs: Array) -> Array:
        return np.concatenate(inputs, axis=1)

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        ends = np.cumsum([image.shape[1] for image in inputs])
        return np.split(gradient, ends[:-1], axis=1)


class Sum(Operation):
    def forward(self, *inputs: Array) -> Array:
        return np.array(np.sum(inputs, axis=0))

    def backward(self, gradient: Array, output: Array, *inputs: Array) -> Sequence[Array]:
        return [gradient] * len(inputs)


def _per_channel(values: Array) -> Array:
    return values.reshape(1, -1, 1, 1)


def _channel_mean(image: Array) -> Array:
    return _per_channel(image.mean(axis=_ALL_BUT_CHANNELS))


def _blocks(image: Array) -> Array:
    """Gives each 2x2 block of pixels the axes 3 and 5."""
    images, channels, rows, columns = image.shape
    return image.reshape(images, channels, rows // 2, 2, columns // 2, 2)


def _doubled(image: Array) -> Array:
    return image.repeat(2, axis=2).repeat(2, axis=3)
