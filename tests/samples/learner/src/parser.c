#include "darknet.h"

typedef struct { int batch, w, h, c, train; } size_params;

static const char *value_of(const char *section, const char *key)
{
    char wanted[32];
    sprintf(wanted, "\n%s=", key);
    const char *found = strstr(section, wanted);
    return found ? found + strlen(wanted) : NULL;
}

static int option(const char *section, const char *key, int otherwise)
{
    return value_of(section, key) ? atoi(value_of(section, key)) : otherwise;
}

static float *zeros(int count) { return (float *)calloc(count + 1, sizeof(float)); }

static layer make_layer(const char *section, size_params params, network net)
{
    static const char *types[] = {"convolutional]", "maxpool]", "route]", "upsample]", "shortcut]", "connected]", "cost]"};
    layer l;
    memset(&l, 0, sizeof l);
    EACH(i, COST + 1) if (!strncmp(section, types[i], strlen(types[i]))) l.type = (LAYER_TYPE)i;
    l.activation = strstr(section, "=leaky") ? LEAKY : strstr(section, "=logistic") ? LOGISTIC : LINEAR;
    l.batch = params.batch, l.out_w = l.w = params.w, l.out_h = l.h = params.h, l.out_c = l.c = params.c;
    l.size = option(section, "size", 1), l.stride = option(section, "stride", 1), l.groups = option(section, "groups", 1);
    l.batch_normalize = option(section, "batch_normalize", 0), l.stopbackward = option(section, "stopbackward", 0);
    l.scale = value_of(section, "scale") ? atof(value_of(section, "scale")) : 1;
    l.sources[0] = option(section, "from", 0);
    if (l.type == CONVOLUTIONAL || l.type == MAXPOOL) l.out_w /= l.stride, l.out_h /= l.stride;
    if (l.type == CONVOLUTIONAL || l.type == MAXPOOL || l.type == SHORTCUT) l.train = params.train;
    if (l.type == CONVOLUTIONAL) l.out_c = option(section, "filters", 1), l.nweights = l.out_c * l.c / l.groups * l.size * l.size;
    if (l.type == UPSAMPLE) l.out_w *= l.stride, l.out_h *= l.stride;
    if (l.type == CONNECTED) l.out_w = l.out_h = 1, l.out_c = option(section, "output", 1), l.nweights = l.out_c * l.w * l.h * l.c;
    if (l.type == ROUTE) {
        l.source_count = sscanf(value_of(section, "layers"), "%d,%d", l.sources, l.sources + 1);
        l.out_w = net.layers[l.sources[0]].out_w, l.out_h = net.layers[l.sources[0]].out_h, l.out_c = 0;
        EACH(i, l.source_count) l.out_c += net.layers[l.sources[i]].out_c;
    }
    l.outputs = l.out_w * l.out_h * l.out_c;
    l.output = zeros(l.batch * l.outputs), l.delta = zeros(l.batch * l.outputs), l.x_norm = zeros(l.batch * l.outputs);
    l.weights = zeros(l.nweights), l.weight_updates = zeros(l.nweights);
    float **per_channel[] = {&l.biases, &l.bias_updates, &l.scales, &l.scale_updates, &l.rolling_mean, &l.rolling_variance, &l.deviation};
    EACH(i, 7) *per_channel[i] = zeros(l.out_c);
#ifdef GPU
    cudaMalloc((void **)&l.output_gpu, l.batch * l.outputs * sizeof(float));
    cudaMalloc((void **)&l.delta_gpu, l.batch * l.outputs * sizeof(float));
#endif
    return l;
}

network parse_network_cfg(char *name)
{
    static char text[8192];
    char *sections[32], *head;
    int last_stop_backward = -1;
    network net = {0, 0, 0, (layer *)calloc(32, sizeof(layer))};
    text[fread(text, 1, sizeof text - 1, fopen(name, "r"))] = 0;
    head = strtok(text, "[");
    size_params params = {option(head, "batch", 1), option(head, "width", 1), option(head, "height", 1), option(head, "channels", 1), 1};
    net.batch = params.batch, net.learning_rate = atof(value_of(head, "learning_rate"));
    while ((sections[net.n] = strtok(NULL, "["))) {
        if (option(sections[net.n], "stopbackward", 0)) last_stop_backward = net.n;
        ++net.n;
    }
    for (int count = 0; count < net.n; ++count) {
        params.train = count >= last_stop_backward;
        layer l = make_layer(sections[count], params, net);
        net.layers[count] = l;
        params.w = l.out_w, params.h = l.out_h, params.c = l.out_c;
    }
    return net;
}

static void transfer(network net, FILE *file, int reads)
{
    int header[] = {0, 1, 0, 0};
    (reads ? fread(header, sizeof header, 1, file) : fwrite(header, sizeof header, 1, file)) ? (void)0 : exit(1);
    EACH(i, net.n) {
        layer l = net.layers[i];
        float *parts[] = {l.biases, l.scales, l.rolling_mean, l.rolling_variance, l.weights};
        EACH(part, l.nweights ? 5 : 0) {
            size_t count = part == 4 ? l.nweights : part == 0 || l.batch_normalize ? l.out_c : 0;
            if ((reads ? fread(parts[part], sizeof(float), count, file) : fwrite(parts[part], sizeof(float), count, file)) != count) exit(1);
        }
    }
    fclose(file);
}

void load_weights(network *net, char *name) { transfer(*net, fopen(name, "rb"), 1); }
void save_weights(network net, char *name) { transfer(net, fopen(name, "wb"), 0); }
