/* Added by buildcfg: the part of OpenCV's C API that old trees call, for every OpenCV from 2.4 to 5.
   From OpenCV 3.4.1 on, a build whose C files include this must also link opencv_c_api.cpp. */
#ifndef BUILDCFG_OPENCV_C_API_H
#define BUILDCFG_OPENCV_C_API_H

#include <opencv2/core/version.hpp>

#if defined(CV_VERSION_EPOCH) || CV_VERSION_MAJOR * 10000 + CV_VERSION_MINOR * 100 + CV_VERSION_REVISION < 30401
/* The library's own C API still works here. */
#include <opencv2/core/core_c.h>
#include <opencv2/highgui/highgui_c.h>
#include <opencv2/imgproc/imgproc_c.h>
#else

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#if CV_VERSION_MAJOR == 3
/* Its C++ headers still bring the C types and constants, but may hide IplImage(cv::Mat) unless asked. */
#define BUILDCFG_CV_HAS_TYPES
#if !defined(CV__ENABLE_C_API_CTORS) && !defined(_WIN32)
#define CV__ENABLE_C_API_CTORS
#endif
#endif
extern "C++" {
#include <opencv2/core.hpp>
#include <opencv2/highgui.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

namespace buildcfg_cv {
/* Makes an IplImage a header for the matrix's pixels, which it does not own. */
template <typename Image> void describe(Image *image, const cv::Mat &pixels)
{
    CV_Assert(pixels.depth() == CV_8U || pixels.depth() == CV_16U || pixels.depth() == CV_32F ||
              pixels.depth() == CV_64F);
    memset((void *)image, 0, sizeof *image);
    image->nSize = sizeof *image;
    image->nChannels = pixels.channels();
    image->depth = (int)pixels.elemSize1() * 8;
    image->width = pixels.cols;
    image->height = pixels.rows;
    image->widthStep = (int)pixels.step[0];
    image->imageSize = image->widthStep * image->height;
    image->imageData = (char *)pixels.data;
}
}
}
#define BUILDCFG_CV_OR(value) = value
#else
/* Element types such as CV_32FC1 are numbered differently in OpenCV 5, so they come from the library. */
#include <opencv2/core/hal/interface.h>
#define BUILDCFG_CV_OR(value)
/* Macros, so that a tree which defines one of them itself can take the name back with #undef. */
#define cvRound buildcfg_cvRound
#define cvFloor buildcfg_cvFloor
#define cvCeil buildcfg_cvCeil
static __inline int cvRound(double value) { return (int)lrint(value); }
static __inline int cvFloor(double value) { return (int)floor(value); }
static __inline int cvCeil(double value) { return (int)ceil(value); }
#endif

/* The library still exports some of the old names, but its video functions behind them do nothing. */
#define cvCreateImage buildcfg_cvCreateImage
#define cvCloneImage buildcfg_cvCloneImage
#define cvReleaseImage buildcfg_cvReleaseImage
#define cvLoadImage buildcfg_cvLoadImage
#define cvSaveImage buildcfg_cvSaveImage
#define cvCreateMat buildcfg_cvCreateMat
#define cvReleaseMat buildcfg_cvReleaseMat
#define cvSet buildcfg_cvSet
#define cvSetZero buildcfg_cvSetZero
#define cvCopy buildcfg_cvCopy
#define cvResize buildcfg_cvResize
#define cvCvtColor buildcfg_cvCvtColor
#define cvLine buildcfg_cvLine
#define cvRectangle buildcfg_cvRectangle
#define cvCircle buildcfg_cvCircle
#define cvInitFont buildcfg_cvInitFont
#define cvPutText buildcfg_cvPutText
#define cvKMeans2 buildcfg_cvKMeans2
#define cvNamedWindow buildcfg_cvNamedWindow
#define cvShowImage buildcfg_cvShowImage
#define cvMoveWindow buildcfg_cvMoveWindow
#define cvResizeWindow buildcfg_cvResizeWindow
#define cvSetWindowProperty buildcfg_cvSetWindowProperty
#define cvDestroyWindow buildcfg_cvDestroyWindow
#define cvDestroyAllWindows buildcfg_cvDestroyAllWindows
#define cvWaitKey buildcfg_cvWaitKey
#define cvCreateFileCapture buildcfg_cvCreateFileCapture
#define cvCreateCameraCapture buildcfg_cvCreateCameraCapture
#define cvQueryFrame buildcfg_cvQueryFrame
#define cvGetCaptureProperty buildcfg_cvGetCaptureProperty
#define cvSetCaptureProperty buildcfg_cvSetCaptureProperty
#define cvReleaseCapture buildcfg_cvReleaseCapture
#define cvCreateVideoWriter buildcfg_cvCreateVideoWriter
#define cvWriteFrame buildcfg_cvWriteFrame
#define cvReleaseVideoWriter buildcfg_cvReleaseVideoWriter

#ifndef BUILDCFG_CV_HAS_TYPES
#define cvCaptureFromFile cvCreateFileCapture
#define cvCaptureFromAVI cvCreateFileCapture
#define cvCaptureFromCAM cvCreateCameraCapture
#define cvZero cvSetZero

enum {
    IPL_DEPTH_8U = 8, IPL_DEPTH_16U = 16, IPL_DEPTH_32F = 32, IPL_DEPTH_64F = 64,
    CV_LOAD_IMAGE_UNCHANGED = -1, CV_LOAD_IMAGE_GRAYSCALE = 0, CV_LOAD_IMAGE_COLOR = 1,
    CV_LOAD_IMAGE_ANYDEPTH = 2, CV_LOAD_IMAGE_ANYCOLOR = 4, CV_IMWRITE_JPEG_QUALITY = 1,
    CV_IMWRITE_PNG_COMPRESSION = 16,
    CV_INTER_NN = 0, CV_INTER_LINEAR = 1, CV_INTER_CUBIC = 2, CV_INTER_AREA = 3, CV_INTER_LANCZOS4 = 4,
    CV_BGR2BGRA = 0, CV_BGRA2BGR = 1, CV_RGBA2RGB = 1, CV_RGBA2BGR = 3, CV_BGRA2RGB = 3, CV_BGR2RGB = 4,
    CV_RGB2BGR = 4, CV_BGR2GRAY = 6, CV_RGB2GRAY = 7, CV_GRAY2BGR = 8, CV_GRAY2RGB = 8, CV_BGRA2GRAY = 10,
    CV_BGR2YCrCb = 36, CV_YCrCb2BGR = 38, CV_BGR2HSV = 40, CV_RGB2HSV = 41, CV_BGR2Lab = 44,
    CV_HSV2BGR = 54, CV_HSV2RGB = 55, CV_Lab2BGR = 56,
    CV_THRESH_BINARY = 0, CV_THRESH_BINARY_INV = 1, CV_THRESH_OTSU = 8,
    CV_FONT_HERSHEY_SIMPLEX = 0, CV_FONT_HERSHEY_PLAIN = 1, CV_FONT_HERSHEY_DUPLEX = 2,
    CV_FONT_HERSHEY_COMPLEX = 3, CV_FONT_HERSHEY_TRIPLEX = 4, CV_FONT_HERSHEY_COMPLEX_SMALL = 5,
    CV_WINDOW_NORMAL = 0, CV_WINDOW_AUTOSIZE = 1, CV_WINDOW_FULLSCREEN = 1, CV_WND_PROP_FULLSCREEN = 0,
    CV_CAP_ANY = 0, CV_CAP_PROP_POS_MSEC = 0, CV_CAP_PROP_POS_FRAMES = 1, CV_CAP_PROP_FRAME_WIDTH = 3,
    CV_CAP_PROP_FRAME_HEIGHT = 4, CV_CAP_PROP_FPS = 5, CV_CAP_PROP_FOURCC = 6, CV_CAP_PROP_FRAME_COUNT = 7,
    CV_TERMCRIT_ITER = 1, CV_TERMCRIT_EPS = 2, CV_KMEANS_USE_INITIAL_LABELS = 1
};
#ifndef CV_FILLED
#define CV_FILLED -1
#endif
#ifndef CV_AA
#define CV_AA 16
#endif
#ifndef CV_RGB
#define CV_RGB(red, green, blue) cvScalar(blue, green, red, 0)
#endif
#if !defined(CV_FOURCC) && !(defined(__cplusplus) && CV_VERSION_MAJOR >= 5)
#define CV_FOURCC(a, b, c, d) (((a) & 255) | ((b) & 255) << 8 | ((c) & 255) << 16 | ((d) & 255) << 24)
#endif

/* The layouts are OpenCV 3's, where C++ files use the library's own definitions. */
#ifdef __cplusplus
#define BUILDCFG_CV_AS(Type, ...) operator Type() const { return Type(__VA_ARGS__); }
#else
#define BUILDCFG_CV_AS(Type, ...)
#endif
typedef void CvArr;
typedef unsigned long long CvRNG;
typedef struct CvCapture CvCapture;
typedef struct CvVideoWriter CvVideoWriter;
typedef struct CvPoint { int x, y; BUILDCFG_CV_AS(cv::Point, x, y) } CvPoint;
typedef struct CvSize { int width, height; BUILDCFG_CV_AS(cv::Size, width, height) } CvSize;
typedef struct CvTermCriteria { int type, max_iter; double epsilon; } CvTermCriteria;

typedef struct CvScalar {
    double val[4];
#ifdef __cplusplus
    CvScalar(const cv::Scalar &from = cv::Scalar()) { memcpy(val, from.val, sizeof val); }
#endif
    BUILDCFG_CV_AS(cv::Scalar, val[0], val[1], val[2], val[3])
} CvScalar;

typedef struct CvFont {
    const char *nameFont;
    CvScalar color;
    int font_face;
    const int *ascii, *greek, *cyrillic;
    float hscale, vscale, shear;
    int thickness;
    float dx;
    int line_type;
} CvFont;

typedef struct CvMat {
    int type, step, *refcount, hdr_refcount;
    union { unsigned char *ptr; short *s; int *i; float *fl; double *db; } data;
    int rows, cols;
} CvMat;

typedef struct _IplImage {
    int nSize, ID, nChannels, alphaChannel, depth;
    char colorModel[4], channelSeq[4];
    int dataOrder, origin, align, width, height;
    void *roi, *maskROI, *imageId, *tileInfo;
    int imageSize;
    char *imageData;
    int widthStep, BorderMode[4], BorderConst[4];
    char *imageDataOrigin;
#ifdef __cplusplus
    _IplImage() { memset((void *)this, 0, sizeof *this); }
    _IplImage(const cv::Mat &pixels) { buildcfg_cv::describe(this, pixels); }
#endif
} IplImage;

static __inline CvPoint cvPoint(int x, int y) { CvPoint point = {x, y}; return point; }
static __inline CvSize cvSize(int width, int height) { CvSize size = {width, height}; return size; }

static __inline CvTermCriteria cvTermCriteria(int type, int max_iter, double epsilon)
{
    CvTermCriteria stop = {type, max_iter, epsilon};
    return stop;
}

static __inline CvScalar cvScalar(double first, double second BUILDCFG_CV_OR(0), double third BUILDCFG_CV_OR(0),
                                  double fourth BUILDCFG_CV_OR(0))
{
    CvScalar scalar;
    scalar.val[0] = first;
    scalar.val[1] = second;
    scalar.val[2] = third;
    scalar.val[3] = fourth;
    return scalar;
}
#endif

#ifdef __cplusplus
extern "C" {
#endif

IplImage *cvCreateImage(CvSize size, int depth, int channels);
IplImage *cvCloneImage(const IplImage *image);
void cvReleaseImage(IplImage **image);
IplImage *cvLoadImage(const char *path, int mode BUILDCFG_CV_OR(CV_LOAD_IMAGE_COLOR));
int cvSaveImage(const char *path, const CvArr *image, const int *options BUILDCFG_CV_OR(0));
CvMat *cvCreateMat(int rows, int cols, int type);
void cvReleaseMat(CvMat **matrix);
void cvSet(CvArr *array, CvScalar value, const CvArr *mask BUILDCFG_CV_OR(0));
void cvSetZero(CvArr *array);
void cvCopy(const CvArr *from, CvArr *to, const CvArr *mask BUILDCFG_CV_OR(0));
void cvResize(const CvArr *from, CvArr *to, int interpolation BUILDCFG_CV_OR(CV_INTER_LINEAR));
void cvCvtColor(const CvArr *from, CvArr *to, int code);
void cvLine(CvArr *image, CvPoint from, CvPoint to, CvScalar colour, int thickness BUILDCFG_CV_OR(1),
    int line_type BUILDCFG_CV_OR(8), int shift BUILDCFG_CV_OR(0));
void cvRectangle(CvArr *image, CvPoint corner, CvPoint opposite, CvScalar colour,
    int thickness BUILDCFG_CV_OR(1), int line_type BUILDCFG_CV_OR(8), int shift BUILDCFG_CV_OR(0));
void cvCircle(CvArr *image, CvPoint centre, int radius, CvScalar colour, int thickness BUILDCFG_CV_OR(1),
    int line_type BUILDCFG_CV_OR(8), int shift BUILDCFG_CV_OR(0));
void cvInitFont(CvFont *font, int face, double width, double height, double shear BUILDCFG_CV_OR(0),
    int thickness BUILDCFG_CV_OR(1), int line_type BUILDCFG_CV_OR(8));
void cvPutText(CvArr *image, const char *text, CvPoint origin, const CvFont *font, CvScalar colour);
int cvKMeans2(const CvArr *samples, int clusters, CvArr *labels, CvTermCriteria stop,
    int attempts BUILDCFG_CV_OR(1), CvRNG *unused BUILDCFG_CV_OR(0), int flags BUILDCFG_CV_OR(0),
    CvArr *centres BUILDCFG_CV_OR(0), double *compactness BUILDCFG_CV_OR(0));
int cvNamedWindow(const char *name, int flags BUILDCFG_CV_OR(CV_WINDOW_AUTOSIZE));
void cvShowImage(const char *name, const CvArr *image);
void cvMoveWindow(const char *name, int x, int y);
void cvResizeWindow(const char *name, int width, int height);
void cvSetWindowProperty(const char *name, int property, double value);
void cvDestroyWindow(const char *name);
void cvDestroyAllWindows(void);
int cvWaitKey(int milliseconds BUILDCFG_CV_OR(0));
CvCapture *cvCreateFileCapture(const char *path);
CvCapture *cvCreateCameraCapture(int index);
IplImage *cvQueryFrame(CvCapture *handle);
double cvGetCaptureProperty(CvCapture *handle, int property);
int cvSetCaptureProperty(CvCapture *handle, int property, double value);
void cvReleaseCapture(CvCapture **handle);
CvVideoWriter *cvCreateVideoWriter(const char *path, int fourcc, double fps, CvSize size,
    int colour BUILDCFG_CV_OR(1));
int cvWriteFrame(CvVideoWriter *writer, const IplImage *image);
void cvReleaseVideoWriter(CvVideoWriter **writer);

#ifdef __cplusplus
}

extern "C++" {
namespace buildcfg_cv {

enum { MATRIX_MARK = 0x42420000 };

struct Capture {
    cv::VideoCapture video;
    cv::Mat frame;
    IplImage header;
};

inline int element_type(int depth, int channels)
{
    CV_Assert(depth == 8 || depth == 16 || depth == 32 || depth == 64);
    return CV_MAKETYPE(depth == 8 ? CV_8U : depth == 16 ? CV_16U : depth == 32 ? CV_32F : CV_64F, channels);
}

/* Shares the pixels of an IplImage or a CvMat. Both begin with an int that tells which it is. */
inline cv::Mat view(const CvArr *array)
{
    if (!array) return cv::Mat();
    int first;
    memcpy(&first, array, sizeof first);
    if (first == (int)sizeof(IplImage)) {
        const IplImage *image = (const IplImage *)array;
        return cv::Mat(image->height, image->width, element_type(image->depth, image->nChannels),
                       image->imageData, image->widthStep);
    }
    const CvMat *matrix = (const CvMat *)array;
    CV_Assert((first & ~0xffff) == MATRIX_MARK);
    return cv::Mat(matrix->rows, matrix->cols, first & 0xffff, matrix->data.ptr, matrix->step);
}

/* The C++ API reallocates an output of the wrong size or type; the C caller would never see the result. */
inline void check_in_place(const cv::Mat &result, const CvArr *array) { CV_Assert(result.data == view(array).data); }

inline cv::Scalar scalar(const CvScalar &from) { return cv::Scalar(from.val[0], from.val[1], from.val[2], from.val[3]); }

inline IplImage *create(int width, int height, int depth, int channels)
{
    size_t step = ((size_t)width * channels * (depth / 8) + 3) & ~(size_t)3;
    void *pixels = cv::fastMalloc(step * height + 1);
    IplImage *image = new IplImage;
    describe(image, cv::Mat(height, width, element_type(depth, channels), pixels, step));
    image->widthStep = (int)step;
    image->imageSize = (int)step * height;
    image->imageDataOrigin = image->imageData;
    return image;
}

inline IplImage *copy_of(const cv::Mat &pixels)
{
    if (pixels.empty()) return 0;
    IplImage like;
    describe(&like, pixels);
    IplImage *image = create(like.width, like.height, like.depth, like.nChannels);
    cv::Mat target = view(image);
    pixels.copyTo(target);
    return image;
}

template <typename Source> CvCapture *open_capture(Source source)
{
    Capture *capture = new Capture;
    if (capture->video.open(source)) return (CvCapture *)capture;
    delete capture;
    return 0;
}

}

#ifndef BUILDCFG_CV_HAS_TYPES
#define cvarrToMat buildcfg_cvarrToMat
namespace cv {
inline Mat cvarrToMat(const CvArr *array, bool copy = false)
{
    return copy ? buildcfg_cv::view(array).clone() : buildcfg_cv::view(array);
}
}
#endif
}

#ifndef BUILDCFG_CV_BODY
#define BUILDCFG_CV_BODY inline
#endif

extern "C" {

BUILDCFG_CV_BODY IplImage *cvCreateImage(CvSize size, int depth, int channels)
{
    return buildcfg_cv::create(size.width, size.height, depth, channels);
}

BUILDCFG_CV_BODY IplImage *cvCloneImage(const IplImage *image)
{
    return buildcfg_cv::copy_of(buildcfg_cv::view(image));
}

BUILDCFG_CV_BODY void cvReleaseImage(IplImage **image)
{
    if (*image) cv::fastFree((*image)->imageDataOrigin);
    delete *image;
    *image = 0;
}

BUILDCFG_CV_BODY IplImage *cvLoadImage(const char *path, int mode)
{
    return buildcfg_cv::copy_of(cv::imread(path, mode));
}

BUILDCFG_CV_BODY int cvSaveImage(const char *path, const CvArr *image, const int *options)
{
    std::vector<int> pairs;
    for (; options && options[0] > 0; options += 2) pairs.insert(pairs.end(), options, options + 2);
    return cv::imwrite(path, buildcfg_cv::view(image), pairs);
}

BUILDCFG_CV_BODY CvMat *cvCreateMat(int rows, int cols, int type)
{
    CvMat *matrix = new CvMat;
    memset((void *)matrix, 0, sizeof *matrix);
    matrix->type = buildcfg_cv::MATRIX_MARK | type;
    matrix->step = cols * (int)CV_ELEM_SIZE(type);
    matrix->rows = rows;
    matrix->cols = cols;
    matrix->data.ptr = (unsigned char *)cv::fastMalloc((size_t)rows * matrix->step);
    return matrix;
}

BUILDCFG_CV_BODY void cvReleaseMat(CvMat **matrix)
{
    if (*matrix) cv::fastFree((*matrix)->data.ptr);
    delete *matrix;
    *matrix = 0;
}

BUILDCFG_CV_BODY void cvSet(CvArr *array, CvScalar value, const CvArr *mask)
{
    buildcfg_cv::view(array).setTo(buildcfg_cv::scalar(value), buildcfg_cv::view(mask));
}

BUILDCFG_CV_BODY void cvSetZero(CvArr *array)
{
    buildcfg_cv::view(array).setTo(cv::Scalar::all(0));
}

BUILDCFG_CV_BODY void cvCopy(const CvArr *from, CvArr *to, const CvArr *mask)
{
    cv::Mat target = buildcfg_cv::view(to);
    buildcfg_cv::view(from).copyTo(target, buildcfg_cv::view(mask));
    buildcfg_cv::check_in_place(target, to);
}

BUILDCFG_CV_BODY void cvResize(const CvArr *from, CvArr *to, int interpolation)
{
    cv::Mat target = buildcfg_cv::view(to);
    cv::resize(buildcfg_cv::view(from), target, target.size(), 0, 0, interpolation);
    buildcfg_cv::check_in_place(target, to);
}

BUILDCFG_CV_BODY void cvCvtColor(const CvArr *from, CvArr *to, int code)
{
    cv::Mat target = buildcfg_cv::view(to);
    cv::cvtColor(buildcfg_cv::view(from), target, code, target.channels());
    buildcfg_cv::check_in_place(target, to);
}

BUILDCFG_CV_BODY void cvLine(CvArr *image, CvPoint from, CvPoint to, CvScalar colour, int thickness,
    int line_type, int shift)
{
    cv::Mat canvas = buildcfg_cv::view(image);
    cv::line(canvas, from, to, buildcfg_cv::scalar(colour), thickness, line_type, shift);
}

BUILDCFG_CV_BODY void cvRectangle(CvArr *image, CvPoint corner, CvPoint opposite, CvScalar colour,
    int thickness, int line_type, int shift)
{
    cv::Mat canvas = buildcfg_cv::view(image);
    cv::rectangle(canvas, cv::Point(corner.x, corner.y), cv::Point(opposite.x, opposite.y),
                  buildcfg_cv::scalar(colour), thickness, line_type, shift);
}

BUILDCFG_CV_BODY void cvCircle(CvArr *image, CvPoint centre, int radius, CvScalar colour, int thickness,
    int line_type, int shift)
{
    cv::Mat canvas = buildcfg_cv::view(image);
    cv::circle(canvas, centre, radius, buildcfg_cv::scalar(colour), thickness, line_type, shift);
}

BUILDCFG_CV_BODY void cvInitFont(CvFont *font, int face, double width, double height, double shear,
    int thickness, int line_type)
{
    *font = CvFont();
    font->font_face = face;
    font->hscale = (float)width;
    font->vscale = (float)height;
    font->shear = (float)shear;
    font->thickness = thickness;
    font->line_type = line_type;
}

BUILDCFG_CV_BODY void cvPutText(CvArr *image, const char *text, CvPoint origin, const CvFont *font,
    CvScalar colour)
{
    cv::Mat canvas = buildcfg_cv::view(image);
    cv::putText(canvas, text, origin, font->font_face, (font->hscale + font->vscale) / 2,
                buildcfg_cv::scalar(colour), font->thickness, font->line_type);
}

BUILDCFG_CV_BODY int cvKMeans2(const CvArr *samples, int clusters, CvArr *labels, CvTermCriteria stop,
    int attempts, CvRNG *unused, int flags, CvArr *centres, double *compactness)
{
    cv::Mat assigned = buildcfg_cv::view(labels), found;
    double spread = cv::kmeans(buildcfg_cv::view(samples), clusters, assigned,
                               cv::TermCriteria(stop.type, stop.max_iter, stop.epsilon), attempts, flags, found);
    (void)unused;
    buildcfg_cv::check_in_place(assigned, labels);
    if (centres) {
        cv::Mat target = buildcfg_cv::view(centres).reshape(1);
        found.copyTo(target);
        buildcfg_cv::check_in_place(target, centres);
    }
    if (compactness) *compactness = spread;
    return 1;
}

BUILDCFG_CV_BODY int cvNamedWindow(const char *name, int flags)
{
    cv::namedWindow(name, flags);
    return 1;
}

BUILDCFG_CV_BODY void cvShowImage(const char *name, const CvArr *image)
{
    if (image) cv::imshow(name, buildcfg_cv::view(image));
}

BUILDCFG_CV_BODY void cvMoveWindow(const char *name, int x, int y)
{
    cv::moveWindow(name, x, y);
}

BUILDCFG_CV_BODY void cvResizeWindow(const char *name, int width, int height)
{
    cv::resizeWindow(name, width, height);
}

BUILDCFG_CV_BODY void cvSetWindowProperty(const char *name, int property, double value)
{
    cv::setWindowProperty(name, property, value);
}

BUILDCFG_CV_BODY void cvDestroyWindow(const char *name)
{
    cv::destroyWindow(name);
}

BUILDCFG_CV_BODY void cvDestroyAllWindows(void)
{
    cv::destroyAllWindows();
}

BUILDCFG_CV_BODY int cvWaitKey(int milliseconds)
{
    return cv::waitKeyEx(milliseconds);
}

BUILDCFG_CV_BODY CvCapture *cvCreateFileCapture(const char *path)
{
    return buildcfg_cv::open_capture(path);
}

BUILDCFG_CV_BODY CvCapture *cvCreateCameraCapture(int index)
{
    return buildcfg_cv::open_capture(index);
}

BUILDCFG_CV_BODY IplImage *cvQueryFrame(CvCapture *handle)
{
    buildcfg_cv::Capture *capture = (buildcfg_cv::Capture *)handle;
    if (!capture || !capture->video.read(capture->frame)) return 0;
    buildcfg_cv::describe(&capture->header, capture->frame);
    return &capture->header;
}

BUILDCFG_CV_BODY double cvGetCaptureProperty(CvCapture *handle, int property)
{
    return handle ? ((buildcfg_cv::Capture *)handle)->video.get(property) : 0;
}

BUILDCFG_CV_BODY int cvSetCaptureProperty(CvCapture *handle, int property, double value)
{
    return handle && ((buildcfg_cv::Capture *)handle)->video.set(property, value);
}

BUILDCFG_CV_BODY void cvReleaseCapture(CvCapture **handle)
{
    delete (buildcfg_cv::Capture *)*handle;
    *handle = 0;
}

BUILDCFG_CV_BODY CvVideoWriter *cvCreateVideoWriter(const char *path, int fourcc, double fps, CvSize size,
    int colour)
{
    cv::VideoWriter *writer = new cv::VideoWriter(path, fourcc, fps, size, colour != 0);
    if (writer->isOpened()) return (CvVideoWriter *)writer;
    delete writer;
    return 0;
}

BUILDCFG_CV_BODY int cvWriteFrame(CvVideoWriter *writer, const IplImage *image)
{
    if (!writer || !image) return 0;
    ((cv::VideoWriter *)writer)->write(buildcfg_cv::view(image));
    return 1;
}

BUILDCFG_CV_BODY void cvReleaseVideoWriter(CvVideoWriter **writer)
{
    delete (cv::VideoWriter *)*writer;
    *writer = 0;
}

}
#endif
#endif
#endif
