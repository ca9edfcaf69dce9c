// #include "../3rdparty/opencv2/core.hpp"
#include "opencv2/core.hpp"

int width(const cv::Mat &image) { return image.cols; }
