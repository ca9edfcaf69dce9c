#include <opencv2/core/core.hpp>
#include <opencv2/opencv.hpp>
#if CV_MAJOR_VERSION < 3
#include <opencv2/contrib/contrib.hpp>
#endif

void colour(cv::Mat &heat) { cv::applyColorMap(heat, heat, cv::COLORMAP_JET); }
