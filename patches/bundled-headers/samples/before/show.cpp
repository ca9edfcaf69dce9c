#include "../3rdparty/opencv2/core.hpp"
#include "opencv2/imgproc.hpp"  // No copy of this one is in reach.

int width(const cv::Mat &image) { return image.cols; }
