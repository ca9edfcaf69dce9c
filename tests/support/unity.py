"""A minimal Caffe whose program prints which layers were linked into it."""

from support.machines import put

MAKEFILE = """\
include Makefile.config
ifeq ($(CPU_ONLY), 1)
CXXFLAGS += -DCPU_ONLY
else
LDFLAGS += -lcudart
endif
CXXFLAGS += -MMD -Iinclude
CXX_OBJS := $(patsubst %.cpp,out/%.o,$(wildcard src/caffe/*.cpp))
STATIC_NAME := out/libcaffe.a
TOOL_OBJS := out/tools/main.o
out/tool: $(TOOL_OBJS) $(STATIC_NAME)
\t$(CXX) $< -Wl,--whole-archive $(STATIC_NAME) -Wl,--no-whole-archive -o $@ $(LDFLAGS)
$(STATIC_NAME): $(CXX_OBJS)
\tar rcs $@ $(CXX_OBJS)
out/%.o: %.cpp
\t@mkdir -p $(@D); echo CXX $<
\t$(Q)$(CXX) $< $(CXXFLAGS) -c -o $@
"""
REGISTRY = """\
#pragma once
#include <stdio.h>
#include <stdlib.h>
const int base = 0;
#define REGISTER(name, value) int registered_##name = printf("%s=%d\\n", #name, int(base + (value)))
"""


def layer(tree, name, value=1, before=""):
    text = f'#include "caffe/registry.hpp"\n{before}\nnamespace caffe {{ REGISTER({name}, {value}); }}\n'
    put(tree / f"src/caffe/{name}.cpp", text)


def compiled(output):
    return [line.split()[1:] for line in output.splitlines() if line.startswith("CXX ")]


def registered(tree):
    return dict(line.split("=") for line in tree.run("out/tool").stdout.split())
