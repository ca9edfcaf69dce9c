summary: Supply OpenCV's C API (images, drawing, windows, video, k-means) on OpenCV 3.4.1, 4 and 5.
why: >
  The C headers of 3.4.1 and 4 do not compile as C, the C video functions of 3.4.9 and 4 link but return
  NULL, and OpenCV 5 has no C API. The layer implements the calls on the C++ API, under symbol names of
  its own. Before 3.4.1 it uses OpenCV's own C API.
source: The headers and libraries of OpenCV 3.4.9, 4.6 and 5.0
rewrite: opencv-c-api
header: opencv_c_api.h
implementation: opencv_c_api.cpp
# The SHA-256 of the header as earlier releases wrote it. Such a copy is replaced.
earlier_headers: [5394fcc90a1611437ce0091d072a9d580b46f8f3b3c6e3cf4bf060043b3fdfde]
# Declared by OpenCV 3.4.9 or 4, but they fail when called.
broken: [cvCaptureFromCAM, cvCaptureFromFile, cvCaptureFromAVI, cvCreateCameraCapture, cvCreateFileCapture,
         cvCreateVideoWriter, cvSaveImage]
