// Times a forward pass through OpenCV's DNN module.
// Arguments: MODEL WEIGHTS BATCH CHANNELS HEIGHT WIDTH LOG
#include <cstdlib>
#include <opencv2/dnn.hpp>

#include "timing.h"

static cv::dnn::Net net;
static cv::Mat input;

static void pass()
{
    std::vector<cv::Mat> outputs;
    net.setInput(input);
    net.forward(outputs, net.getUnconnectedOutLayersNames());
}

int main(int, char **argv)
{
    if (!freopen(argv[7], "w", stderr)) return 1;
    try {
        net = cv::dnn::readNet(argv[2], argv[1]);
        const int shape[] = {atoi(argv[3]), atoi(argv[4]), atoi(argv[5]), atoi(argv[6])};
        input.create(4, shape, CV_32F);
        cv::randu(input, 0, 1);
        buildcfg_time(pass);
    } catch (const cv::Exception &failure) {
        fprintf(stderr, "%s\n", failure.err.c_str());
        return 1;
    }
}
