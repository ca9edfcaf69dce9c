"""Times a forward pass as opencv.cpp does, for machines that have only Python's cv2."""

import os
import sys
import time

import cv2
import numpy

model, weights, *shape, log = sys.argv[1:]
os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT), 2)
net = cv2.dnn.readNet(weights, model)
image = numpy.random.RandomState(0).rand(*map(int, shape)).astype("float32")
# As in timing.h: one warm-up pass, then passes for about a second.
times = []
while len(times) < 2 or (sum(times[1:]) < 1 and len(times) <= 200):
    start = time.perf_counter()
    net.setInput(image)
    net.forward(net.getUnconnectedOutLayersNames())
    times.append(time.perf_counter() - start)
for seconds in times[1:]:
    print("buildcfg-pass", seconds)
