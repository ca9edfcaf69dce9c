"""The sample whose layers stand in for BVLC's, and what its probe prints."""

import numpy as np
from support.paths import REPOSITORY
from support.trees import SampleTree

from buildcfg.families.caffe.speedups import fingerprints
from buildcfg.parsers.c.collection import Sources

SAMPLE = REPOSITORY / "tests/samples/caffe_speedups"


def sample_fingerprints():
    """A table like fingerprints.yaml, in which the sample's functions are the known ones."""
    library = fingerprints.Library(Sources(SAMPLE))
    return {
        name: {each.fingerprint: "sample" for each in library.definitions(name)}
        for name in fingerprints.known_fingerprints()
    }


class Layers(SampleTree):
    def __init__(self, root, source=SAMPLE):
        super().__init__(root, source)

    def probe(self, program="out/probe", **environment):
        """Returns two maps from each case: to the stock functions that ran, and to its arrays."""
        ran, arrays = {}, {}
        for line in self.run(program, **environment).stdout.splitlines():
            kind, _, rest = line.partition(" ")
            if kind == "case":
                names, values = ran.setdefault(rest, set()), arrays.setdefault(rest, [])
            elif kind == "ran":
                names.add(rest)
            else:
                values.append(np.array(rest.split(), float))
        return ran, arrays

    def stock_code(self, program="out/probe", **environment):
        """Checks every array against the stock code's. Returns the cases that ran some, with its functions."""
        ran, arrays = self.probe(program, **environment)
        all_stock, expected = self.probe(program, BUILDCFG_KERNELS="none")
        assert all(all_stock.values())
        for case in expected:
            for actual, wanted in zip(arrays[case], expected[case], strict=True):
                np.testing.assert_allclose(actual, wanted, 0, 2e-5 * max(1, abs(wanted).max()), err_msg=case)
        return {case: names for case, names in ran.items() if names}
