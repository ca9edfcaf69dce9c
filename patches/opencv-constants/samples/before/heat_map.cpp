#include <opencv2/core/core.hpp>
#include <opencv2/contrib/contrib.hpp>

void colour(cv::Mat &heat) { cv::applyColorMap(heat, heat, cv::COLORMAP_JET); }
