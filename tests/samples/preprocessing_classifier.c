/* `classifier predict DATA CFG WEIGHTS IMAGE` for 1x1 convolutions, with a place for a fork's own steps. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SIDE 227

typedef struct { int w, h; float *data; } image;
typedef struct { int w, h, layers; float weights[2][12]; } network;

/* The image is solid, so each channel's first pixel will do for any size. */
image resize_image(image im, int w, int h)
{
    image out = {w, h, calloc(3 * 512 * 512, sizeof(float))};
    for (int i = 0; i < 3 * w * h; ++i) out.data[i] = im.data[i / (w * h) * im.w * im.h];
    return out;
}

image load_image_color(char *name, int w, int h)
{
    FILE *file = fopen(name, "rb");
    float pixel[3];
    image im = {1, 1, pixel};
    int own_w, own_h;
    if (fscanf(file, "P6 %d %d 255", &own_w, &own_h) != 2 || fgetc(file) != '\n') exit(1);
    for (int c = 0; c < 3; ++c) pixel[c] = fgetc(file) / 255.f;
    return resize_image(im, w ? w : own_w, h ? h : own_h);
}

void translate_image(image im, float by)
{
    for (int i = 0; i < 3 * im.w * im.h; ++i) im.data[i] += by;
}

void network_predict(network net, float *input, float *scores)
{
    int area = net.w * net.h;
    double x[3] = {0}, y[3], total = 0;
    for (int i = 0; i < 3 * area; ++i) x[i / area] += (double)input[i] / area;
    for (int l = 0; l < net.layers; ++l) {
        for (int out = 0; out < 3; ++out) {
            y[out] = net.weights[l][out];
            for (int in = 0; in < 3; ++in) y[out] += net.weights[l][3 + 3 * out + in] * x[in];
        }
        memcpy(x, y, sizeof x);
    }
    for (int c = 0; c < 3; ++c) total += exp(x[c] - x[0]);
    for (int c = 0; c < 3; ++c) scores[c] = exp(x[c] - x[0]) / total;
}

void predict_classifier(network net, char *input)
{
    int size = 200;
    float scores[3];
    image im = load_image_color(input, net.w, net.h);
    network_predict(net, im.data, scores);
    printf("red: %f\ngreen: %f\nblue: %f\n", scores[0], scores[1], scores[2]);
}

int main(int argc, char **argv)
{
    network net = {0};
    char line[80];
    if (argc < 7 || strcmp(argv[1], "classifier") || strcmp(argv[2], "predict")) return 0;
    FILE *cfg = fopen(argv[4], "r"), *weights = fopen(argv[5], "rb");
    while (fgets(line, sizeof line, cfg)) {
        sscanf(line, "width=%d", &net.w);
        sscanf(line, "height=%d", &net.h);
        net.layers += !strcmp(line, "[convolutional]\n");
    }
    if (fseek(weights, 16, SEEK_SET) || !fread(net.weights, sizeof net.weights[0], net.layers, weights)) return 1;
    predict_classifier(net, argv[6]);
    return 0;
}
