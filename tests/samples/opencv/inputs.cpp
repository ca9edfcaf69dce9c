// Writes the pictures and the video that calls.c reads.
#include <opencv2/opencv.hpp>

int main()
{
    cv::Mat colour(22, 37, CV_8UC3), alpha(22, 37, CV_8UC4), deep(22, 37, CV_16UC3), grey(22, 37, CV_8UC1);
    for (cv::Mat pixels : {colour, alpha, deep, grey}) cv::randu(pixels, 0, pixels.depth() == CV_8U ? 256 : 65536);
    cv::imwrite("colour.png", colour);
    cv::imwrite("colour.bmp", colour);
    cv::imwrite("alpha.png", alpha);
    cv::imwrite("deep.png", deep);
    cv::imwrite("grey.png", grey);
    cv::imwrite("photo.jpg", grey);  // Decoders agree to the bit only where there is no colour to interpolate.
    cv::VideoWriter video("clip.avi", cv::CAP_OPENCV_MJPEG, CV_FOURCC('M', 'J', 'P', 'G'), 25, cv::Size(64, 48));
    for (int index = 0; index < 5; ++index) video.write(cv::Mat(48, 64, CV_8UC3, cv::Scalar::all(40 * index)));
}
