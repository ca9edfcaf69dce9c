#include <opencv2/gpu/gpu.hpp>

cv::gpu::GpuMat frame;
