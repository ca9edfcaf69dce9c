"""What a source file leaves visible to the next file of a unity batch."""

import pytest

from buildcfg.families.caffe.unity.file_scope_symbols import SymbolKind, file_scope_symbols
from buildcfg.parsers.c.file import SourceFile


@pytest.mark.parametrize(
    ("code", "kinds"),
    [
        ("float low = 0, high = limit(1, 2);", {"low": "EXTERNAL", "high": "EXTERNAL"}),
        ("static float tanh(float x) { int local; return x; }", {"tanh": "INTERNAL"}),
        ("namespace caffe { namespace { int own; } int shared; }", {"own": "INTERNAL", "shared": "EXTERNAL"}),
        ("class Reader { int member; };", {"Reader": "TYPE"}),
        ("enum { FIRST, SECOND = 2 };", {"FIRST": "EXTERNAL", "SECOND": "EXTERNAL"}),
        ("using std::max;", {"max": "USING"}),
        ("STUB_GPU(ReLULayer)\nstatic int count;", {"count": "INTERNAL"}),
        ("template <typename T> void Layer<T>::Reshape() {}", {}),
        ("template class Blob<float>;", {}),
    ],
)
def test_names_at_namespace_scope_are_found_with_their_kind(code, kinds):
    names = file_scope_symbols(SourceFile("layer.cpp", code)).names
    assert {name: symbol.kind for name, symbol in names.items()} == {
        name: SymbolKind[kind] for name, kind in kinds.items()
    }


@pytest.mark.parametrize(
    ("line", "changes"),
    [("#define N 1", True), ("#undef N", True), ("#pragma pack(1)", True), ("#pragma omp parallel", False)],
)
def test_only_lasting_directives_change_the_preprocessor(line, changes):
    assert file_scope_symbols(SourceFile("layer.cpp", f"{line}\n")).changes_preprocessor == changes
