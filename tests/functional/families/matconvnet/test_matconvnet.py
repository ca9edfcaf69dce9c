import shutil

import pytest
from support.patch_samples import PATCHES
from support.paths import SAMPLES
from support.quoting import accepted, output
from support.trees import SampleTree

from buildcfg.configuration.generators.templates import matlab_text

LOSSES = PATCHES / "matconvnet-label-index/samples"
# The pixels whose own label gets no negative gradient. Single fails above 2^24 elements, uint8 above 255.
COUNT_WRONG = """
for loss = {@vl_nnloss, @vl_nnsoftmaxloss}, for labels = {single(4097), 9, uint8(9)}
  top = double(labels{1}) ;
  try
    gradient = loss{1}(ones(64, 64, top, 'single'), repmat(labels{1}, 64, 64), single(1)) ;
    printf('%d ', nnz(gradient(:, :, top) >= 0)) ;
  catch
    printf('4096 ') ;
  end
end, end
"""


def test_founding_case_5_init_corrects_the_gradients_in_octave(toolchains, matconvnet, buildcfg):
    def wrong():
        output = matconvnet.run("octave-cli", "-qH", "--path", "matlab", "--eval", COUNT_WRONG).stdout
        return [int(word) for word in output.split()[:6]]

    shutil.copytree(LOSSES / "before", matconvnet / "matlab", dirs_exist_ok=True)
    assert [count > 0 for count in wrong()] == [True, False, True] * 2
    assert "matconvnet-label-index" in buildcfg("init", matconvnet).data["patches"]
    assert wrong() == [0] * 6


@pytest.mark.parametrize("on", ["cuda12", "cuda13"])
def test_the_call_compiles_links_and_loads_with_real_toolkits(real, tmp_path, on):
    tree = SampleTree(tmp_path / "matconvnet", SAMPLES / "matconvnet")
    assert real("init", tree, "GPU=1", "CUDNN=1", "--arch", "86", on=on).status == 0
    tree.run("octave-cli", "-qH", "--eval", "buildcfg_compile")
    loaded = tree.run("ldd", "-r", "device.so").stdout
    assert "libcudnn" in loaded and "not found" not in loaded and "undefined" not in loaded


def test_quoted_text_survives_octave(tmp_path, toolchains):
    texts = accepted(matlab_text)
    lines = "".join(f"fwrite(out, [{quoted} char(1)]);\n" for quoted in texts.values())
    script = f"out = fopen('out', 'w');\n{lines}fclose(out);\n"
    assert output(tmp_path, "s.m", script, "octave-cli", "--norc", "s.m") == list(texts)
