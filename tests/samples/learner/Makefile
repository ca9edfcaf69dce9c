GPU=0
CUDNN=0
OPENMP=0
USE_CPP=0

ARCH= -gencode arch=compute_52,code=sm_52
CC=gcc
NVCC=nvcc
CFLAGS=-Wall -O2
LDFLAGS=-lm
OBJ=darknet.o parser.o network.o layers.o convolutional_layer.o

ifeq ($(USE_CPP), 1)
CC=g++
endif
ifeq ($(OPENMP), 1)
CFLAGS+= -fopenmp
endif
ifeq ($(GPU), 1)
CFLAGS+= -DGPU -I/usr/local/cuda/include
LDFLAGS+= -L/usr/local/cuda/lib64 -lcudart -lstdc++
OBJ+= kernels.o
endif
ifeq ($(CUDNN), 1)
CFLAGS+= -DCUDNN
LDFLAGS+= -lcudnn
endif

darknet: $(OBJ)
	$(CC) $(CFLAGS) $^ -o $@ $(LDFLAGS)

%.o: src/%.c src/darknet.h
	$(CC) $(CFLAGS) -MMD -MF $*.d -c $< -o $@

%.o: src/%.cu
	$(NVCC) $(ARCH) -c $< -o $@
