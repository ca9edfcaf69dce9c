/* Prints what OpenCV's C API does, one "case: result" to a line. It is valid as C and as C++. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef WITH_LAYER
#include "opencv_c_api.h"
#else
#define CV__ENABLE_C_API_CTORS /* Lets CV_RGB give a CvScalar. */
#include <opencv2/opencv.hpp>
#endif

/* Each case runs in a process of its own, since a bad argument must end the program. */
#define CASE(name, ...) \
    do { \
        int status; \
        printf("%s:", name); \
        fflush(stdout); \
        if (!fork()) { \
            IplImage *a = pattern(37, 22, IPL_DEPTH_8U, 3), *b = pattern(37, 22, IPL_DEPTH_8U, 3); \
            IplImage *grey = pattern(37, 22, IPL_DEPTH_8U, 1); \
            cvZero(b); \
            __VA_ARGS__; \
            fflush(stdout); \
            _exit(0); \
        } \
        wait(&status); \
        puts(status ? " aborts" : ""); \
    } while (0)

static const int DEPTHS[] = {IPL_DEPTH_8U, (int)IPL_DEPTH_8S, IPL_DEPTH_16U, (int)IPL_DEPTH_16S, (int)IPL_DEPTH_32S,
                             IPL_DEPTH_32F, IPL_DEPTH_64F};

static const char *named(const char *text, int number)
{
    static char name[99];
    snprintf(name, sizeof name, "%s %d", text, number);
    return name;
}

static int row_bytes(const IplImage *image) { return image->width * image->nChannels * (image->depth & 255) / 8; }

static IplImage *pattern(int width, int height, int depth, int channels)
{
    IplImage *image = cvCreateImage(cvSize(width, height), depth, channels);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < row_bytes(image); ++x) image->imageData[y * image->widthStep + x] = (char)(x * 7 + y * y);
    return image;
}

static void number(double value) { printf(" %.9g", value); }
static void scalar(CvScalar value) { for (int i = 0; i < 4; ++i) number(value.val[i]); }

static void header(const IplImage *i)
{
    printf(" %dx%dx%d depth %d step %d size %d origin %d order %d align %d '%.4s' '%.4s' owns %d", i->width, i->height,
           i->nChannels, i->depth, i->widthStep, i->imageSize, i->origin, i->dataOrder, i->align, i->colorModel,
           i->channelSeq, i->imageDataOrigin != 0);
    if (i->roi) printf(" roi %d %d %d %d", i->roi->xOffset, i->roi->yOffset, i->roi->width, i->roi->height);
}

static void pixels(const IplImage *image)
{
    unsigned hash = 0;
    if (!image) return (void)printf(" null");
    for (int y = 0; y < image->height; ++y)
        for (int x = 0; x < row_bytes(image); ++x)
            hash = hash * 31 + (unsigned char)image->imageData[y * image->widthStep + x];
    printf(" %dx%dx%d depth %d pixels %08x", image->width, image->height, image->nChannels, image->depth, hash);
}

static long bytes(const char *path)
{
    FILE *file = fopen(path, "rb");
    fseek(file, 0, SEEK_END);
    return ftell(file);
}

static void files(void)
{
    static const char *const names[] = {"colour.png", "colour.bmp", "alpha.png", "deep.png", "grey.png", "photo.jpg",
                                        "turned3.jpg", "turned6.jpg", "turned.png", "empty.png", "absent.png"};
    static const int modes[] = {-1, 0, 1, 2, 3, 4, 6};
    int fast[] = {CV_IMWRITE_PNG_COMPRESSION, 1, 0}, poor[] = {CV_IMWRITE_JPEG_QUALITY, 10, 0};
    char name[40];
    for (int n = 0; n < 11; ++n)
        for (int m = 0; m < 7; ++m) {
            snprintf(name, sizeof name, "load %s", names[n]);
            CASE(named(name, modes[m]), pixels(cvLoadImage(names[n], modes[m])));
        }
    CASE("loaded header", header(cvLoadImage("colour.png", 1)));
    CASE("save", number(cvSaveImage("out.png", a, fast)); pixels(cvLoadImage("out.png", -1)));
    CASE("save quality", cvSaveImage("poor.jpg", a, poor); cvSaveImage("good.jpg", a, 0); number(bytes("poor.jpg") < bytes("good.jpg")));
    CASE("save bottom-up", a->origin = 1; cvSaveImage("out.png", a, 0); pixels(cvLoadImage("out.png", -1)));
    CASE("save region", cvSetImageROI(a, cvRect(3, 2, 9, 8)); cvSaveImage("out.png", a, 0); pixels(cvLoadImage("out.png", -1)));
    CASE("save nowhere", number(cvSaveImage("absent/out.jpg", a, 0)));
    CASE("save unknown format", number(cvSaveImage("out.unknown", a, 0)));
}

static void images(void)
{
    for (int d = 0; d < 7; ++d)
        CASE(named("create and set", d), a = pattern(5, 3, DEPTHS[d], 3); header(a);
             cvSet(a, cvScalar(-3.5, 2.5, 70000, 0), 0); pixels(a); scalar(cvGet2D(a, 2, 4)));
    for (int c = 1; c <= 4; ++c) CASE(named("create channels", c), header(cvCreateImage(cvSize(5, 1), 8, c)));
    CASE("create empty", header(cvCreateImage(cvSize(0, 0), 8, 3)));
    CASE("create negative", header(cvCreateImage(cvSize(-1, 4), 8, 3)));
    CASE("create bad depth", header(cvCreateImage(cvSize(4, 4), 7, 3)));
    CASE("clone", a->origin = 1; b = cvCloneImage(a); cvZero(a); header(b); pixels(b));
    CASE("clone region", cvSetImageROI(a, cvRect(3, 2, 9, 8)); b = cvCloneImage(a); cvResetImageROI(a); header(b); pixels(b));
    CASE("clone null", pixels(cvCloneImage(0)));
    CASE("release", cvReleaseImage(&a); cvReleaseImage(&a); pixels(a));
    CASE("borrowed pixels", b = cvCreateImageHeader(cvSize(10, 22), 8, 3); header(b); cvSetData(b, a->imageData, a->widthStep);
         header(b); pixels(b); cvReleaseImageHeader(&b); pixels(b); pixels(a));
    CASE("set masked", cvThreshold(grey, grey, 99, 1, CV_THRESH_BINARY); cvSet(a, cvScalarAll(9), grey); pixels(a));
    CASE("copy", cvCopy(a, b, 0); pixels(b));
    CASE("copy masked", cvThreshold(grey, grey, 99, 1, CV_THRESH_BINARY); cvCopy(a, b, grey); pixels(b));
    CASE("copy other size", cvCopy(a, pattern(5, 5, 8, 3), 0));
    CASE("copy other type", cvCopy(a, grey, 0));
    CASE("region", cvSetImageROI(a, cvRect(3, 2, 9, 8)); b = cvCreateImage(cvGetSize(a), 8, 3); cvCopy(a, b, 0);
         pixels(b); cvZero(a); number(cvGetImageROI(a).x); cvResetImageROI(a); pixels(a); number(cvGetImageROI(a).width));
    CASE("region clipped", cvSetImageROI(a, cvRect(-3, 20, 99, 8)); header(a));
    CASE("region outside", cvSetImageROI(a, cvRect(40, 0, 5, 5)); header(a));
    CASE("region empty", cvSetImageROI(a, cvRect(4, 4, 0, 0)); header(a));
    CASE("elements", cvSet2D(a, 1, 2, cvScalar(1.5, 300, -2, 0)); cvSet1D(a, 40, cvScalarAll(7)); pixels(a); scalar(cvGet1D(a, 39)));
    CASE("element in region", cvSetImageROI(a, cvRect(3, 2, 9, 8)); scalar(cvGet2D(a, 1, 1)); scalar(cvGet1D(a, 10)));
    CASE("element outside", scalar(cvGet2D(a, 22, 0)));
}

static void filters(void)
{
    static const int codes[] = {CV_BGR2RGB, CV_BGR2HSV, CV_RGB2HSV, CV_HSV2BGR, CV_HSV2RGB, CV_BGR2YCrCb, CV_YCrCb2BGR,
                                CV_BGR2Lab, CV_Lab2BGR};
    for (int i = CV_INTER_NN; i <= CV_INTER_LANCZOS4; ++i) {
        CASE(named("shrink", i), b = pattern(13, 9, 8, 3); cvResize(a, b, i); pixels(b));
        CASE(named("enlarge", i), b = pattern(51, 47, 8, 3); cvResize(a, b, i); pixels(b));
    }
    CASE("resize region", cvSetImageROI(b, cvRect(3, 2, 9, 8)); cvResize(a, b, CV_INTER_NN); pixels(b));
    CASE("resize other type", cvResize(a, grey, 1));
    for (int i = 0; i < 9; ++i) CASE(named("colour", codes[i]), cvCvtColor(a, a, codes[i]); pixels(a));
    CASE("to grey", cvCvtColor(a, grey, CV_BGR2GRAY); pixels(grey));
    CASE("from grey", cvCvtColor(grey, a, CV_GRAY2BGR); pixels(a));
    CASE("to four channels", b = pattern(37, 22, 8, 4); cvCvtColor(a, b, CV_BGR2RGB); pixels(b));
    CASE("colour other size", cvCvtColor(a, pattern(5, 5, 8, 3), CV_BGR2RGB));
    for (int i = -1; i <= 1; ++i) CASE(named("flip", i), cvFlip(a, b, i); pixels(b); cvFlip(a, 0, i); pixels(a));
    for (int i = 0; i <= 4; ++i) CASE(named("threshold", i), number(cvThreshold(grey, grey, 99.5, 200, i)); pixels(grey));
    CASE("threshold otsu", number(cvThreshold(grey, grey, 0, 255, CV_THRESH_OTSU)); pixels(grey));
    CASE("threshold floats", a = pattern(37, 22, 32, 1); cvConvertScale(grey, a, 1, 0); cvThreshold(a, grey, 99, 9, 0); pixels(grey));
    CASE("scale", cvConvertScale(a, b, 2, -7); pixels(b));
    CASE("scale other size", cvConvertScale(a, pattern(5, 5, 8, 3), 1, 0));
}

static void drawing(void)
{
    static const int lines[] = {4, 8, CV_AA};
    CvFont font;
    for (int i = 0; i < 3; ++i) {
        CASE(named("line", lines[i]), cvLine(b, cvPoint(-3, 1), cvPoint(30, 19), CV_RGB(1, 99, 300), 1, lines[i], 0); pixels(b));
        CASE(named("box", lines[i]), cvRectangle(b, cvPoint(30, 19), cvPoint(4, 3), CV_RGB(1, 99, 250), 3, lines[i], 0); pixels(b));
        CASE(named("circle", lines[i]), cvCircle(b, cvPoint(41, 19), 15, CV_RGB(1, 99, 250), 1, lines[i], 1); pixels(b));
    }
    CASE("filled box", cvRectangle(b, cvPoint(4, 3), cvPoint(99, 9), CV_RGB(1, 2, 3), CV_FILLED, 8, 0); pixels(b));
    CASE("box in region", cvSetImageROI(b, cvRect(3, 2, 9, 8)); cvRectangle(b, cvPoint(1, 1), cvPoint(20, 5), CV_RGB(1, 2, 3), 1, 8, 0); pixels(b));
    CASE("font", cvInitFont(&font, 2, 0.5, 0.75, 0.25, 2, 8); number(font.font_face); number(font.hscale); number(font.vscale);
         number(font.shear); number(font.thickness); number(font.line_type));
    CASE("font of no size", cvInitFont(&font, 0, 0, 0, 0, 1, 8));
    for (int face = 0; face <= CV_FONT_HERSHEY_COMPLEX_SMALL; ++face)
        CASE(named("text", face), cvInitFont(&font, face, 0.4, 0.6, 0, 1, 8); cvPutText(b, "dog", cvPoint(1, 15), &font, CV_RGB(9, 99, 250)); pixels(b));
    CASE("text bottom-up", b->origin = 1; cvInitFont(&font, 0, 0.5, 0.5, 0, 1, 8); cvPutText(b, "dog", cvPoint(1, 9), &font, CV_RGB(9, 9, 9)); pixels(b));
    CASE("text size", CvSize size; int base; cvInitFont(&font, 0, 0.4, 0.6, 0, 2, 8); cvGetTextSize("dog", &font, &size, &base);
         number(size.width); number(size.height); number(base));
}

static void cluster(int channels, int centre_rows, int flags)
{
    static const float sizes[] = {1, 1, 3, 3, 101, 101, 103, 103, 50, 9, 52, 9};
    static const int start[] = {2, 2, 0, 0, 1, 1};
    int type = channels == 2 ? CV_32FC2 : CV_32FC1;
    CvMat *points = cvCreateMat(6, 2 / channels, type), *centres = cvCreateMat(centre_rows, 2 / channels, type);
    CvMat *labels = cvCreateMat(6, 1, CV_32SC1);
    double spread;
    memcpy(points->data.fl, sizes, sizeof sizes);
    memcpy(labels->data.i, start, sizeof start);
    number(cvKMeans2(points, 3, labels, cvTermCriteria(CV_TERMCRIT_EPS + CV_TERMCRIT_ITER, 99, 0), 9, 0, flags, centres, &spread));
    number(spread);
    for (int i = 0; i < 6; ++i) number(labels->data.i[i]), number(centres->data.fl[i]);
}

static void numbers(void)
{
    CvMat *m;
    CASE("matrix", m = cvCreateMat(3, 5, CV_32FC1); number(m->type); number(m->step); number(m->rows); number(m->cols);
         number(m->refcount ? *m->refcount : 0); number(cvGetSize(m).width); cvReleaseMat(&m); cvReleaseMat(&m); number(!m));
    CASE("matrix elements", m = cvCreateMat(3, 1, CV_32FC2); cvZero(m); cvSet1D(m, 2, cvScalar(1.5, 2, 3, 4)); scalar(cvGet2D(m, 2, 0)));
    CASE("matrix negative", cvCreateMat(-1, 5, CV_32FC1));
    CASE("k-means", cluster(1, 3, 0));
    CASE("k-means channels", cluster(2, 3, 0));
    CASE("k-means from labels", cluster(1, 3, CV_KMEANS_USE_INITIAL_LABELS));
    CASE("k-means too many centres", cluster(1, 4, 0));
    CASE("rounding", for (double x = -2.5; x < 3; x += 0.5) number(cvRound(x)), number(cvFloor(x)), number(cvCeil(x)));
    CASE("fourcc", number(CV_FOURCC('M', 'J', 'P', 'G')));
    CASE("ticks", double start = cvGetTickCount(); number(cvGetTickFrequency()); usleep(1000);
         number((cvGetTickCount() - start) / cvGetTickFrequency() >= 1000));
}

/* Decoders differ by a few levels, and the frames by 40. */
static void frame(const IplImage *image) { number(image ? ((unsigned char)image->imageData[99] + 20) / 40 : -1); }

static void video(void)
{
    CvCapture *in;
    CvVideoWriter *out;
    CASE("video absent", number(!cvCaptureFromFile("absent.avi")));
    CASE("video null", in = 0; frame(cvQueryFrame(0)); number(cvGrabFrame(0)); number(cvGetCaptureProperty(0, CV_CAP_PROP_FPS));
         number(cvSetCaptureProperty(0, CV_CAP_PROP_FPS, 1)); number(cvWriteFrame(0, a)); cvReleaseCapture(&in); cvReleaseCapture(0);
         cvReleaseVideoWriter(0));
    CASE("video frames", in = cvCaptureFromFile("clip.avi"); for (int i = 0; i < 6; ++i) frame(cvQueryFrame(in)); cvReleaseCapture(&in); number(!in));
    CASE("video header", in = cvCaptureFromFile("clip.avi"); a = cvQueryFrame(in); number(a->width); number(a->widthStep); number(a->origin));
    CASE("video properties", in = cvCaptureFromFile("clip.avi"); cvQueryFrame(in);
         for (int i = CV_CAP_PROP_FRAME_WIDTH; i <= CV_CAP_PROP_FRAME_COUNT; ++i) number(cvGetCaptureProperty(in, i)));
    CASE("video seek", in = cvCaptureFromFile("clip.avi"); number(cvSetCaptureProperty(in, CV_CAP_PROP_POS_FRAMES, 3)); frame(cvQueryFrame(in)));
    CASE("video grab", in = cvCaptureFromFile("clip.avi"); cvGrabFrame(in); number(cvGrabFrame(in)); frame(cvRetrieveFrame(in, 0)));
    CASE("video write", a = pattern(64, 48, 8, 3); cvSet(a, cvScalarAll(80), 0);
         out = cvCreateVideoWriter("out.avi", CV_FOURCC('M', 'J', 'P', 'G'), 25, cvSize(64, 48), 1); number(cvWriteFrame(out, a));
         cvWriteFrame(out, a); cvReleaseVideoWriter(&out); in = cvCaptureFromFile("out.avi"); for (int i = 0; i < 3; ++i) frame(cvQueryFrame(in)));
    CASE("video nowhere", number(!cvCreateVideoWriter("absent/out.avi", CV_FOURCC('M', 'J', 'P', 'G'), 25, cvSize(64, 48), 1)));
}

static void conversions(void)
{
#ifdef __cplusplus
    cv::Mat whole(6, 7, CV_16SC3, cv::Scalar(-1, 2, 3)), bytes(6, 7, CV_8UC3, cv::Scalar(1, 2, 3));
    CASE("c++ from matrix", IplImage image = cvIplImage(bytes(cv::Rect(1, 1, 3, 2))); header(&image); pixels(&image));
    CASE("c++ from signed matrix", IplImage image = cvIplImage(whole); header(&image); pixels(&image));
    CASE("c++ clone of matrix", IplImage image = cvIplImage(bytes); b = cvCloneImage(&image); header(b); pixels(b));
    CASE("c++ to matrix", cv::cvarrToMat(a).setTo(5); cv::cvarrToMat(a, true).setTo(6); pixels(a));
    CASE("c++ region to matrix", cvSetImageROI(a, cvRect(3, 2, 9, 8)); cv::cvarrToMat(a).setTo(5); pixels(a));
    CASE("c++ defaults", pixels(cvLoadImage("alpha.png")); b = pattern(9, 9, 8, 3); cvResize(a, b); cvFlip(b); cvConvertScale(b, b);
         cvLine(b, cvPoint(0, 0), cvPoint(8, 3), cvScalar(7)); pixels(b));
#endif
}

int main(void)
{
    files();
    images();
    filters();
    drawing();
    numbers();
    video();
    conversions();
    return 0;
}
