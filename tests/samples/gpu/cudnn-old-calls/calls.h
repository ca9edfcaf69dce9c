/* The old calls, behind pointers, so that one comparison serves their C and their C++ forms. */
#include <cudnn.h>

typedef cudnnTensorDescriptor_t Tensor;

struct Context {
    cudnnHandle_t handle;
    cudnnDataType_t type;
    const void *one, *zero;
};

struct Calls {
    int (*add_bias)(struct Context, Tensor bias_shape, const void *bias, Tensor shape, void *sum);
    int (*gradients)(struct Context, const int w_sizes[4], cudnnConvolutionDescriptor_t, Tensor x_shape, const void *x,
                     const void *w, Tensor y_shape, const void *dy, void *dx, void *dw);
    int (*pool)(struct Context, Tensor x_shape, const void *x, Tensor y_shape, void *y, const void *dy, void *dx);
    int (*activate)(struct Context, Tensor shape, const void *x, void *y, const void *dy, void *dx);
    int (*normalize_backward)(struct Context, Tensor shape, const void *x, const void *dy, void *dx, Tensor scale_shape,
                              const void *scale, void *dscale, void *dbias, double epsilon);
};
