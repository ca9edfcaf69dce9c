/* im2col and col2im: an image's windows as the columns of a matrix, and back. */

typedef struct { int length, size, pad, stride, dilation; } axis;
typedef struct { int channels; axis y, x; } windows;

static int places(axis a) { return (a.length + 2 * a.pad - (a.size - 1) * a.dilation - 1) / a.stride + 1; }
static long taps(windows w) { return w.y.size * w.x.size; }
static long pixels(windows w) { return (long)w.y.length * w.x.length; }
static long column_count(windows w) { return (long)places(w.y) * places(w.x); }

/* The places at which a tap, `offset` pixels from the first, is inside the image. */
static span places_inside(axis a, int offset)
{
    int first = MIN(offset < 0 ? PIECES(-offset, a.stride) : 0, places(a));
    int end = MIN(a.length > offset ? PIECES(a.length - offset, a.stride) : 0, places(a));
    return (span){first, MAX(end - first, 0)};
}

INLINE void move_line(float *restrict image, float *restrict line, long count, const int stride, const int back)
{
    for (long i = 0; i < count; ++i)
        if (back) image[i * stride] += line[i];
        else line[i] = image[i * stride];
}

/* Fills the columns of some lines of the output from some channels, or adds them back to the image. */
INLINE void move_columns(windows w, span channels, span lines, float *image, float *columns, const int back)
{
    long width = places(w.x);
    for (long channel = 0; channel < channels.count; ++channel)
        for (int tap = 0; tap < taps(w); ++tap) {
            int top = tap / w.x.size * w.y.dilation - w.y.pad, left = tap % w.x.size * w.x.dilation - w.x.pad;
            span xs = places_inside(w.x, left);
            for (long y = lines.first; y < lines.first + lines.count; ++y, columns += width) {
                long row = top + y * w.y.stride, count = row < 0 || row >= w.y.length ? 0 : xs.count;
                float *from =
                    image + (channels.first + channel) * pixels(w) + row * w.x.length + left + xs.first * w.x.stride;
                if (!back && count < width) {
                    if (xs.first == 1 && count == width - 1) columns[0] = 0;
                    else memset(columns, 0, width * sizeof(float));
                }
                if (w.x.stride == 1) move_line(from, columns + xs.first, count, 1, back);
                else if (w.x.stride == 2) move_line(from, columns + xs.first, count, 2, back);
                else move_line(from, columns + xs.first, count, w.x.stride, back);
            }
        }
}

static void make_some_columns(windows w, span channels, span lines, const float *image, float *columns)
{
    move_columns(w, channels, lines, (float *)image, columns, 0);
}

static void make_columns(windows w, const float *image, float *columns)
{
    IN_PARALLEL(part, w.channels, 1)
        make_some_columns(w, part, (span){0, places(w.y)}, image, columns + part.first * taps(w) * column_count(w));
}

static void add_columns_back(windows w, const float *columns, float *image)
{
    IN_PARALLEL(part, w.channels, 1)
        move_columns(w, part, (span){0, places(w.y)}, image,
            (float *)columns + part.first * taps(w) * column_count(w), 1);
}

/* An axis, less its length, in 14 bits. 0 for one too unusual for that, or with no place for a window. */
static unsigned axis_code(axis a)
{
    int fits = a.size > 0 && a.size < 16 && a.pad >= 0 && a.pad < 16 && a.stride > 0 && a.stride < 8
               && a.dilation > 0 && a.dilation < 8 && a.length + 2 * a.pad > (a.size - 1) * a.dilation;
    return fits ? a.size << 10 | a.pad << 6 | a.stride << 3 | a.dilation : 0;
}

static axis test_axis(unsigned code, int extra)
{
    axis a = {0, code >> 10 & 15, code >> 6 & 15, code >> 3 & 7, code & 7};
    a.length = MAX((a.size - 1) * a.dilation - 2 * a.pad, 0) + extra;
    return a;
}

enum { BACK = 1, DILATED = 2, WINDOW_CASES = 3 };

static windows test_windows(unsigned variant, int number)
{
    static const int sizes[WINDOW_CASES][3] = {
        {1, LARGEST_CONSTANT + 2, LARGEST_CONSTANT + 3}, {LARGEST_CONSTANT + 1, 2, 3}, {3, 13, 20}};
    const int *size = sizes[number];
    return (windows){size[0], test_axis(variant >> 16, size[1]), test_axis(variant >> 2, size[2])};
}

typedef void (*dilated_code)(float *, int, int, int, int, int, int, int, int, int, int, int, float *);

static void test_columns(test_case t)
{
    windows w = test_windows(t.variant, t.number);
    float *image = t.data, *columns = image + w.channels * pixels(w);
    float *from = t.variant & BACK ? columns : image, *to = t.variant & BACK ? image : columns;
    if (t.variant & DILATED)
        ((dilated_code)t.own)(
            from, w.channels, w.y.length, w.x.length, w.y.size, w.x.size, w.y.pad, w.x.pad, w.y.stride, w.x.stride,
            w.y.dilation, w.x.dilation, to);
    else
        ((void (*)(float *, int, int, int, int, int, int, float *))t.own)(
            from, w.channels, w.y.length, w.x.length, w.y.size, w.y.stride, w.y.pad, to);
}

static int are_usual_windows(buildcfg_routine *self, windows w, unsigned kind)
{
    unsigned y = axis_code(w.y), x = axis_code(w.x), variant = y << 16 | x << 2 | kind;
    long floats = 0;
    for (int number = 0; y && x && number < WINDOW_CASES; ++number) {
        windows tested = test_windows(variant, number);
        floats = MAX(floats, tested.channels * (pixels(tested) + taps(tested) * column_count(tested)));
    }
    return floats && w.channels > 0 && passes_self_test(self, variant, (self_test){test_columns, WINDOW_CASES, floats});
}

#define SQUARE_WINDOWS (windows){channels, {height, size, pad, stride, 1}, {width, size, pad, stride, 1}}
#define SQUARE_PARAMETERS int channels, int height, int width, int size, int stride, int pad
#define DILATED_WINDOWS \
    (windows){channels, {height, size_y, pad_y, stride_y, dilation_y}, {width, size_x, pad_x, stride_x, dilation_x}}
#define DILATED_PARAMETERS int channels, int height, int width, int size_y, int size_x, int pad_y, int pad_x, \
    int stride_y, int stride_x, int dilation_y, int dilation_x

int buildcfg_col2im(buildcfg_routine *self, const float *columns, SQUARE_PARAMETERS, float *image)
{
    if (!are_usual_windows(self, SQUARE_WINDOWS, BACK)) return 0;
    add_columns_back(SQUARE_WINDOWS, columns, image);
    return 1;
}

/* As forks have it, the dilated one starts from an empty image. Once patched, it adds like the other. */
static int clears_image(buildcfg_routine *self)
{
    float column = 1, image = 1;
    ++inside;
    ((dilated_code)self->own)(&column, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, &image);
    --inside;
    return image == 1;
}

int buildcfg_col2im_dilated(buildcfg_routine *self, const float *columns, DILATED_PARAMETERS, float *image)
{
    if (!are_usual_windows(self, DILATED_WINDOWS, BACK | DILATED)) return 0;
    long plane = (long)height * width;
    if (clears_image(self)) {
        IN_PARALLEL(part, channels, 1) memset(image + part.first * plane, 0, part.count * plane * sizeof(float));
    }
    add_columns_back(DILATED_WINDOWS, columns, image);
    return 1;
}
