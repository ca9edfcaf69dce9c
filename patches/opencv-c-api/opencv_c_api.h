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
#include <limits.h>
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
template <typename Image> void set_header(Image *image, int width, int height, int depth, int channels)
{
    static const char models[][5] = {"GRAY", "", "RGB", "RGB"}, orders[][5] = {"GRAY", "", "BGR", "BGRA"};
    CV_Assert(width >= 0 && height >= 0 && channels > 0);
    memset((void *)image, 0, sizeof *image);
    image->nSize = sizeof *image;
    image->nChannels = channels;
    image->depth = depth;
    if (channels <= 4) {
        memcpy(image->colorModel, models[channels - 1], 4);
        memcpy(image->channelSeq, orders[channels - 1], 4);
    }
    image->align = 4;
    image->width = width;
    image->height = height;
    long long step = ((long long)width * channels * (depth & 255) / 8 + 3) & ~3LL;
    CV_Assert(step <= INT_MAX && step * height <= INT_MAX);
    image->widthStep = (int)step;
    image->imageSize = (int)step * height;
}

template <typename Image> void set_pixels(Image *image, void *pixels, int step)
{
    int row = image->width * image->nChannels * (image->depth & 255) / 8;
    image->widthStep = image->height > 1 && step != 0x7fffffff ? step : row; /* That is CV_AUTOSTEP. */
    image->imageSize = image->widthStep * image->height;
    image->imageData = image->imageDataOrigin = (char *)pixels;
    image->align = ((size_t)pixels | step) % 8 == 0 && (row + 7) / 8 * 8 == step ? 8 : 4;
}

/* IPL's depth is the number of bits, with the top bit set for a signed integer. */
inline int ipl_depth(int depth)
{
    CV_Assert(depth <= CV_64F);
    bool is_signed = depth == CV_8S || depth == CV_16S || depth == CV_32S;
    return (int)(CV_ELEM_SIZE1(depth) * 8 | (is_signed ? 0x80000000u : 0));
}

/* Makes an IplImage a header for the matrix's pixels, which it does not own. */
template <typename Image> void describe(Image *image, const cv::Mat &pixels)
{
    set_header(image, pixels.cols, pixels.rows, ipl_depth(pixels.depth()), pixels.channels());
    set_pixels(image, pixels.data, (int)pixels.step[0]);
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
#define cvCreateImageHeader buildcfg_cvCreateImageHeader
#define cvReleaseImageHeader buildcfg_cvReleaseImageHeader
#define cvSetData buildcfg_cvSetData
#define cvSetImageROI buildcfg_cvSetImageROI
#define cvResetImageROI buildcfg_cvResetImageROI
#define cvGetImageROI buildcfg_cvGetImageROI
#define cvGetSize buildcfg_cvGetSize
#define cvLoadImage buildcfg_cvLoadImage
#define cvSaveImage buildcfg_cvSaveImage
#define cvCreateMat buildcfg_cvCreateMat
#define cvReleaseMat buildcfg_cvReleaseMat
#define cvSet buildcfg_cvSet
#define cvSetZero buildcfg_cvSetZero
#define cvGet2D buildcfg_cvGet2D
#define cvSet2D buildcfg_cvSet2D
#define cvGet1D buildcfg_cvGet1D
#define cvSet1D buildcfg_cvSet1D
#define cvCopy buildcfg_cvCopy
#define cvResize buildcfg_cvResize
#define cvCvtColor buildcfg_cvCvtColor
#define cvFlip buildcfg_cvFlip
#define cvConvertScale buildcfg_cvConvertScale
#define cvThreshold buildcfg_cvThreshold
#define cvLine buildcfg_cvLine
#define cvRectangle buildcfg_cvRectangle
#define cvCircle buildcfg_cvCircle
#define cvInitFont buildcfg_cvInitFont
#define cvPutText buildcfg_cvPutText
#define cvGetTextSize buildcfg_cvGetTextSize
#define cvKMeans2 buildcfg_cvKMeans2
#define cvGetTickCount buildcfg_cvGetTickCount
#define cvGetTickFrequency buildcfg_cvGetTickFrequency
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
#define cvGrabFrame buildcfg_cvGrabFrame
#define cvRetrieveFrame buildcfg_cvRetrieveFrame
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
    IPL_DEPTH_8S = INT_MIN + 8, IPL_DEPTH_16S = INT_MIN + 16, IPL_DEPTH_32S = INT_MIN + 32,
    IPL_ORIGIN_TL = 0, IPL_ORIGIN_BL = 1,
    CV_LOAD_IMAGE_UNCHANGED = -1, CV_LOAD_IMAGE_GRAYSCALE = 0, CV_LOAD_IMAGE_COLOR = 1,
    CV_LOAD_IMAGE_ANYDEPTH = 2, CV_LOAD_IMAGE_ANYCOLOR = 4, CV_IMWRITE_JPEG_QUALITY = 1,
    CV_IMWRITE_PNG_COMPRESSION = 16,
    CV_INTER_NN = 0, CV_INTER_LINEAR = 1, CV_INTER_CUBIC = 2, CV_INTER_AREA = 3, CV_INTER_LANCZOS4 = 4,
    CV_BGR2BGRA = 0, CV_BGRA2BGR = 1, CV_RGBA2RGB = 1, CV_RGBA2BGR = 3, CV_BGRA2RGB = 3, CV_BGR2RGB = 4,
    CV_RGB2BGR = 4, CV_BGR2GRAY = 6, CV_RGB2GRAY = 7, CV_GRAY2BGR = 8, CV_GRAY2RGB = 8, CV_BGRA2GRAY = 10,
    CV_BGR2YCrCb = 36, CV_YCrCb2BGR = 38, CV_BGR2HSV = 40, CV_RGB2HSV = 41, CV_BGR2Lab = 44,
    CV_HSV2BGR = 54, CV_HSV2RGB = 55, CV_Lab2BGR = 56,
    CV_THRESH_BINARY = 0, CV_THRESH_BINARY_INV = 1, CV_THRESH_TRUNC = 2, CV_THRESH_TOZERO = 3,
    CV_THRESH_TOZERO_INV = 4, CV_THRESH_OTSU = 8,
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
typedef struct CvRect { int x, y, width, height; BUILDCFG_CV_AS(cv::Rect, x, y, width, height) } CvRect;
typedef struct _IplROI { int coi, xOffset, yOffset, width, height; } IplROI;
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
    IplROI *roi;
    void *maskROI, *imageId, *tileInfo;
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

static __inline CvRect cvRect(int x, int y, int width, int height)
{
    CvRect box = {x, y, width, height};
    return box;
}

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

static __inline CvScalar cvScalarAll(double value) { return cvScalar(value, value, value, value); }
#ifdef __cplusplus
static __inline IplImage cvIplImage(const cv::Mat &pixels) { return IplImage(pixels); }
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

IplImage *cvCreateImage(CvSize size, int depth, int channels);
IplImage *cvCloneImage(const IplImage *image);
void cvReleaseImage(IplImage **image);
IplImage *cvCreateImageHeader(CvSize size, int depth, int channels);
void cvReleaseImageHeader(IplImage **image);
void cvSetData(CvArr *array, void *data, int step);
void cvSetImageROI(IplImage *image, CvRect box);
void cvResetImageROI(IplImage *image);
CvRect cvGetImageROI(const IplImage *image);
CvSize cvGetSize(const CvArr *array);
IplImage *cvLoadImage(const char *path, int mode BUILDCFG_CV_OR(CV_LOAD_IMAGE_COLOR));
int cvSaveImage(const char *path, const CvArr *image, const int *options BUILDCFG_CV_OR(0));
CvMat *cvCreateMat(int rows, int cols, int type);
void cvReleaseMat(CvMat **matrix);
void cvSet(CvArr *array, CvScalar value, const CvArr *mask BUILDCFG_CV_OR(0));
void cvSetZero(CvArr *array);
CvScalar cvGet2D(const CvArr *array, int row, int column);
void cvSet2D(CvArr *array, int row, int column, CvScalar value);
CvScalar cvGet1D(const CvArr *array, int index);
void cvSet1D(CvArr *array, int index, CvScalar value);
void cvCopy(const CvArr *from, CvArr *to, const CvArr *mask BUILDCFG_CV_OR(0));
void cvResize(const CvArr *from, CvArr *to, int interpolation BUILDCFG_CV_OR(CV_INTER_LINEAR));
void cvCvtColor(const CvArr *from, CvArr *to, int code);
void cvFlip(const CvArr *from, CvArr *to BUILDCFG_CV_OR(0), int axis BUILDCFG_CV_OR(0));
void cvConvertScale(const CvArr *from, CvArr *to, double scale BUILDCFG_CV_OR(1), double shift BUILDCFG_CV_OR(0));
double cvThreshold(const CvArr *from, CvArr *to, double threshold, double maximum, int type);
void cvLine(CvArr *image, CvPoint from, CvPoint to, CvScalar colour, int thickness BUILDCFG_CV_OR(1),
    int line_type BUILDCFG_CV_OR(8), int shift BUILDCFG_CV_OR(0));
void cvRectangle(CvArr *image, CvPoint corner, CvPoint opposite, CvScalar colour,
    int thickness BUILDCFG_CV_OR(1), int line_type BUILDCFG_CV_OR(8), int shift BUILDCFG_CV_OR(0));
void cvCircle(CvArr *image, CvPoint centre, int radius, CvScalar colour, int thickness BUILDCFG_CV_OR(1),
    int line_type BUILDCFG_CV_OR(8), int shift BUILDCFG_CV_OR(0));
void cvInitFont(CvFont *font, int face, double width, double height, double shear BUILDCFG_CV_OR(0),
    int thickness BUILDCFG_CV_OR(1), int line_type BUILDCFG_CV_OR(8));
void cvPutText(CvArr *image, const char *text, CvPoint origin, const CvFont *font, CvScalar colour);
void cvGetTextSize(const char *text, const CvFont *font, CvSize *size, int *baseline);
int cvKMeans2(const CvArr *samples, int clusters, CvArr *labels, CvTermCriteria stop,
    int attempts BUILDCFG_CV_OR(1), CvRNG *unused BUILDCFG_CV_OR(0), int flags BUILDCFG_CV_OR(0),
    CvArr *centres BUILDCFG_CV_OR(0), double *compactness BUILDCFG_CV_OR(0));
long long cvGetTickCount(void);
double cvGetTickFrequency(void);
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
int cvGrabFrame(CvCapture *handle);
IplImage *cvRetrieveFrame(CvCapture *handle, int stream BUILDCFG_CV_OR(0));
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

enum { MATRIX_MARK = 0x42420000, CONTINUOUS = 1 << 14 };

struct Capture {
    cv::VideoCapture video;
    cv::Mat frame;
    IplImage header;
};

inline int element_type(int depth, int channels)
{
    int found = CV_8U;
    while (ipl_depth(found) != depth) ++found;
    return CV_MAKETYPE(found, channels);
}

/* An IplImage and a CvMat both begin with an int that tells which it is. */
inline const IplImage *as_image(const CvArr *array)
{
    int first;
    memcpy(&first, array, sizeof first);
    return first == (int)sizeof(IplImage) ? (const IplImage *)array : 0;
}

inline bool is_bottom_up(const CvArr *array) { return as_image(array) && as_image(array)->origin != 0; }

/* Shares the pixels of a CvMat, or those of an IplImage's region of interest. */
inline cv::Mat view(const CvArr *array)
{
    if (!array) return cv::Mat();
    if (const IplImage *image = as_image(array)) {
        int type = element_type(image->depth, image->nChannels);
        const IplROI *roi = image->roi;
        if (!roi) return cv::Mat(image->height, image->width, type, image->imageData, image->widthStep);
        CV_Assert(roi->coi == 0);
        char *corner = image->imageData + roi->yOffset * image->widthStep + roi->xOffset * CV_ELEM_SIZE(type);
        return cv::Mat(roi->height, roi->width, type, corner, image->widthStep);
    }
    const CvMat *matrix = (const CvMat *)array;
    CV_Assert((matrix->type & ~0xffff) == MATRIX_MARK);
    return cv::Mat(matrix->rows, matrix->cols, CV_MAT_TYPE(matrix->type), matrix->data.ptr, matrix->step);
}

/* The pixels as a file or a window gets them: the top row first. */
inline cv::Mat upright(const CvArr *array)
{
    if (!array || !is_bottom_up(array)) return view(array);
    cv::Mat flipped;
    cv::flip(view(array), flipped, 0);
    return flipped;
}

inline cv::Mat element(const CvArr *array, int row, int column)
{
    cv::Mat all = view(array);
    CV_Assert(row >= 0 && row < all.rows && column >= 0 && column < all.cols);
    return cv::Mat(1, 1, all.type(), all.ptr(row, column));
}

/* The C++ API reallocates an output of the wrong size or type; the C caller would never see the result. */
inline void check_in_place(const cv::Mat &result, const CvArr *array) { CV_Assert(result.data == view(array).data); }

inline cv::Scalar scalar(const CvScalar &from) { return cv::Scalar(from.val[0], from.val[1], from.val[2], from.val[3]); }

/* Everything is allocated as OpenCV 3 does it, since C++ files may pass it to the library's own C API. */
template <typename Type> Type *copy_on_heap(const Type &from)
{
    return (Type *)memcpy(cv::fastMalloc(sizeof from), (const void *)&from, sizeof from);
}

inline IplImage *create_header(int width, int height, int depth, int channels)
{
    IplImage header;
    element_type(depth, channels); /* Refuses an unknown depth. */
    set_header(&header, width, height, depth, channels);
    return copy_on_heap(header);
}

inline IplImage *allocated(IplImage *image)
{
    image->imageData = image->imageDataOrigin = (char *)cv::fastMalloc((size_t)image->imageSize + 1);
    return image;
}

inline IplImage *copy_of(const cv::Mat &pixels)
{
    if (pixels.empty()) return 0;
    IplImage *image = allocated(create_header(pixels.cols, pixels.rows, ipl_depth(pixels.depth()), pixels.channels()));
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
    return buildcfg_cv::allocated(buildcfg_cv::create_header(size.width, size.height, depth, channels));
}

BUILDCFG_CV_BODY IplImage *cvCloneImage(const IplImage *image)
{
    CV_Assert(image);
    IplImage *clone = buildcfg_cv::copy_on_heap(*image);
    if (image->roi) clone->roi = buildcfg_cv::copy_on_heap(*image->roi);
    if (image->imageData) memcpy(buildcfg_cv::allocated(clone)->imageData, image->imageData, image->imageSize);
    return clone;
}

BUILDCFG_CV_BODY void cvReleaseImage(IplImage **image)
{
    if (*image) cv::fastFree((*image)->imageDataOrigin);
    cvReleaseImageHeader(image);
}

BUILDCFG_CV_BODY IplImage *cvCreateImageHeader(CvSize size, int depth, int channels)
{
    return buildcfg_cv::create_header(size.width, size.height, depth, channels);
}

BUILDCFG_CV_BODY void cvReleaseImageHeader(IplImage **image)
{
    if (*image) cvResetImageROI(*image);
    cv::fastFree(*image);
    *image = 0;
}

BUILDCFG_CV_BODY void cvSetData(CvArr *array, void *data, int step)
{
    if (buildcfg_cv::as_image(array)) return buildcfg_cv::set_pixels((IplImage *)array, data, step);
    CV_Error(cv::Error::StsNotImplemented, "buildcfg's cvSetData takes only an IplImage");
}

BUILDCFG_CV_BODY void cvSetImageROI(IplImage *image, CvRect box)
{
    CV_Assert(box.width >= 0 && box.height >= 0 && box.x < image->width && box.y < image->height &&
              box.x + box.width >= (box.width > 0) && box.y + box.height >= (box.height > 0));
    int left = MAX(box.x, 0), right = MIN(box.x + box.width, image->width);
    int top = MAX(box.y, 0), bottom = MIN(box.y + box.height, image->height);
    IplROI roi = {image->roi ? image->roi->coi : 0, left, top, right - left, bottom - top};
    cvResetImageROI(image);
    image->roi = buildcfg_cv::copy_on_heap(roi);
}

BUILDCFG_CV_BODY void cvResetImageROI(IplImage *image)
{
    cv::fastFree(image->roi);
    image->roi = 0;
}

BUILDCFG_CV_BODY CvRect cvGetImageROI(const IplImage *image)
{
    const IplROI *roi = image->roi;
    if (!roi) return cvRect(0, 0, image->width, image->height);
    return cvRect(roi->xOffset, roi->yOffset, roi->width, roi->height);
}

BUILDCFG_CV_BODY CvSize cvGetSize(const CvArr *array)
{
    const IplImage *image = buildcfg_cv::as_image(array);
    if (!image) return cvSize(((const CvMat *)array)->cols, ((const CvMat *)array)->rows);
    return cvSize(cvGetImageROI(image).width, cvGetImageROI(image).height);
}

BUILDCFG_CV_BODY IplImage *cvLoadImage(const char *path, int mode)
{
    /* cv::imread turns a photo by its EXIF tag, and then labels miss. A negative mode has this flag already. */
    return buildcfg_cv::copy_of(cv::imread(path, mode | cv::IMREAD_IGNORE_ORIENTATION));
}

BUILDCFG_CV_BODY int cvSaveImage(const char *path, const CvArr *image, const int *options)
{
    std::vector<int> pairs;
    for (; options && options[0] > 0; options += 2) pairs.insert(pairs.end(), options, options + 2);
    return cv::imwrite(path, buildcfg_cv::upright(image), pairs);
}

BUILDCFG_CV_BODY CvMat *cvCreateMat(int rows, int cols, int type)
{
    CV_Assert(rows >= 0 && cols >= 0);
    CvMat matrix;
    memset((void *)&matrix, 0, sizeof matrix);
    matrix.type = buildcfg_cv::MATRIX_MARK | buildcfg_cv::CONTINUOUS | CV_MAT_TYPE(type);
    matrix.step = cols * (int)CV_ELEM_SIZE(type);
    matrix.rows = rows;
    matrix.cols = cols;
    /* One block holds the count of references and, aligned, the elements. */
    matrix.refcount = (int *)cv::fastMalloc((size_t)rows * matrix.step + 64);
    matrix.data.ptr = (unsigned char *)matrix.refcount + 64;
    *matrix.refcount = matrix.hdr_refcount = 1;
    return buildcfg_cv::copy_on_heap(matrix);
}

BUILDCFG_CV_BODY void cvReleaseMat(CvMat **matrix)
{
    int *references = *matrix ? (*matrix)->refcount : 0;
    if (references && --*references == 0) cv::fastFree(references);
    cv::fastFree(*matrix);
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

BUILDCFG_CV_BODY CvScalar cvGet2D(const CvArr *array, int row, int column)
{
    cv::Scalar value = cv::sum(buildcfg_cv::element(array, row, column));
    return cvScalar(value[0], value[1], value[2], value[3]);
}

BUILDCFG_CV_BODY void cvSet2D(CvArr *array, int row, int column, CvScalar value)
{
    buildcfg_cv::element(array, row, column).setTo(buildcfg_cv::scalar(value));
}

BUILDCFG_CV_BODY CvScalar cvGet1D(const CvArr *array, int index)
{
    int width = cvGetSize(array).width;
    return cvGet2D(array, index / width, index % width);
}

BUILDCFG_CV_BODY void cvSet1D(CvArr *array, int index, CvScalar value)
{
    int width = cvGetSize(array).width;
    cvSet2D(array, index / width, index % width, value);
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

BUILDCFG_CV_BODY void cvFlip(const CvArr *from, CvArr *to, int axis)
{
    cv::Mat target = buildcfg_cv::view(to ? to : from);
    cv::flip(buildcfg_cv::view(from), target, axis);
    buildcfg_cv::check_in_place(target, to ? to : from);
}

BUILDCFG_CV_BODY void cvConvertScale(const CvArr *from, CvArr *to, double scale, double shift)
{
    cv::Mat target = buildcfg_cv::view(to);
    buildcfg_cv::view(from).convertTo(target, target.depth(), scale, shift);
    buildcfg_cv::check_in_place(target, to);
}

BUILDCFG_CV_BODY double cvThreshold(const CvArr *from, CvArr *to, double threshold, double maximum, int type)
{
    cv::Mat source = buildcfg_cv::view(from), target = buildcfg_cv::view(to), result;
    CV_Assert(target.depth() == source.depth() || target.depth() == CV_8U);
    threshold = cv::threshold(source, result, threshold, maximum, type);
    result.convertTo(target, target.depth());
    buildcfg_cv::check_in_place(target, to);
    return threshold;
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
    CV_Assert(width > 0 && height > 0 && thickness >= 0);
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
                buildcfg_cv::scalar(colour), font->thickness, font->line_type, buildcfg_cv::is_bottom_up(image));
}

BUILDCFG_CV_BODY void cvGetTextSize(const char *text, const CvFont *font, CvSize *size, int *baseline)
{
    double scale = (font->hscale + font->vscale) / 2;
    cv::Size found = cv::getTextSize(text, font->font_face, scale, font->thickness, baseline);
    if (size) *size = cvSize(found.width, found.height);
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

BUILDCFG_CV_BODY long long cvGetTickCount(void)
{
    return cv::getTickCount();
}

BUILDCFG_CV_BODY double cvGetTickFrequency(void)
{
    return cv::getTickFrequency() * 1e-6; /* The C API counts per microsecond. */
}

BUILDCFG_CV_BODY int cvNamedWindow(const char *name, int flags)
{
    cv::namedWindow(name, flags);
    return 1;
}

BUILDCFG_CV_BODY void cvShowImage(const char *name, const CvArr *image)
{
    if (image) cv::imshow(name, buildcfg_cv::upright(image));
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

BUILDCFG_CV_BODY int cvGrabFrame(CvCapture *handle)
{
    return handle && ((buildcfg_cv::Capture *)handle)->video.grab();
}

BUILDCFG_CV_BODY IplImage *cvRetrieveFrame(CvCapture *handle, int stream)
{
    buildcfg_cv::Capture *capture = (buildcfg_cv::Capture *)handle;
    if (!capture || !capture->video.retrieve(capture->frame, stream)) return 0;
    buildcfg_cv::describe(&capture->header, capture->frame);
    return &capture->header;
}

BUILDCFG_CV_BODY IplImage *cvQueryFrame(CvCapture *handle)
{
    return cvGrabFrame(handle) ? cvRetrieveFrame(handle, 0) : 0;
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
    if (!handle) return;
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
    if (!writer) return;
    delete (cv::VideoWriter *)*writer;
    *writer = 0;
}

}
#endif
#endif
#endif
