#include <opencv2/highgui/highgui_c.h>

/* OpenCV 3 left this undefined in C, and forks filled the gap. */
int cvRound(double value)
{
    return (int)(value + 0.5);
}

int main(void)
{
    IplImage *image = cvLoadImage("absent.png", 1);
    return image || cvRound(2.5) != 3 || cvFloor(2.5) != 2;
}
