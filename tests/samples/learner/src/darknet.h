/* darknet's usual layers in plain loops, with the three faults of training that real forks have. */
#ifndef DARKNET_H
#define DARKNET_H
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef GPU
#include <cuda_runtime_api.h>
#endif

#define EACH(i, count) for (int i = 0; i < (count); ++i)

typedef enum { CONVOLUTIONAL, MAXPOOL, ROUTE, UPSAMPLE, SHORTCUT, CONNECTED, COST } LAYER_TYPE;
typedef enum { LINEAR, LEAKY, LOGISTIC } ACTIVATION;

typedef struct {
    LAYER_TYPE type;
    ACTIVATION activation;
    int batch, w, h, c, out_w, out_h, out_c, outputs, size, stride, groups, nweights, batch_normalize;
    int train, stopbackward, sources[2], source_count;
    float scale, *output, *delta, *weights, *weight_updates, *biases, *bias_updates;
    float *scales, *scale_updates, *rolling_mean, *rolling_variance, *deviation, *x_norm;
#ifdef GPU
    float *output_gpu, *delta_gpu;
#endif
} layer;

typedef struct {
    int n, batch;
    float learning_rate;
    layer *layers;
} network;

typedef struct { int train; float *input, *delta, *truth; network net; } network_state;
typedef struct { int rows, cols; float **vals; } matrix;
typedef struct { matrix X, y; } data;

extern int gpu_index;

network parse_network_cfg(char *name);
void load_weights(network *net, char *name);
void save_weights(network net, char *name);
void set_batch_network(network *net, int batch);
float *network_predict(network net, float *input);
float train_network(network net, data d);

void forward_convolutional_layer(layer l, network_state state);
void backward_convolutional_layer(layer l, network_state state);
void forward_upsample_layer(layer l, network_state state);
void forward_other_layer(layer l, network_state state);
void backward_other_layer(layer l, network_state state);
void transpose_matrix(float *a, int rows, int columns);

#ifdef GPU
void logistic_gpu(float *values, float *on_device, int count);
void cuda_set_device(int index);
void cuda_pull_array(float *on_device, float *values, size_t count);
#endif
#endif
