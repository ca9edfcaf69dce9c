# A stand-in for a Caffe whose layers have BVLC's names, members and meaning, but plain loops of their own.
include Makefile.config
ifeq ($(CPU_ONLY), 1)
CXXFLAGS += -DCPU_ONLY
else
LDFLAGS += -lcudart
endif
ifeq ($(DEBUG), 1)
CXXFLAGS += -g
endif
CXXFLAGS += -std=c++98 -Wall -Werror -Wno-sign-compare -fPIC -MMD -MP -Iinclude
LDFLAGS += -lm
CXX_OBJS := $(patsubst %.cpp,out/%.o,$(wildcard src/caffe/*/*.cpp))
OBJS := $(CXX_OBJS)
TOOL_OBJS := out/tools/probe.o
STATIC_NAME := out/libcaffe.a
DYNAMIC_NAME := out/libcaffe.so
STATIC_LINK_COMMAND := -Wl,--whole-archive $(STATIC_NAME) -Wl,--no-whole-archive

all: out/probe out/static-probe
out/probe: $(TOOL_OBJS) | $(DYNAMIC_NAME)
	$(CXX) $< -o $@ -Lout -lcaffe -Wl,-rpath,'$$ORIGIN' $(LDFLAGS)
out/static-probe: $(TOOL_OBJS) $(STATIC_NAME)
	$(CXX) $< $(STATIC_LINK_COMMAND) -o $@ $(LDFLAGS)
$(DYNAMIC_NAME): $(OBJS)
	$(CXX) -shared -o $@ $(OBJS) $(LDFLAGS)
$(STATIC_NAME): $(OBJS)
	ar rcs $@ $(OBJS)
out/%.o: %.cpp
	@mkdir -p $(@D); echo CXX $<
	$(Q)$(CXX) $< $(CXXFLAGS) -c -o $@
-include $(CXX_OBJS:.o=.d)
