#include "darknet.h"

int gpu_index;

#ifdef GPU
void cuda_set_device(int index) { if (cudaSetDevice(index)) exit(1); }
void cuda_pull_array(float *on_device, float *values, size_t count) { cudaMemcpy(values, on_device, count * sizeof(float), cudaMemcpyDeviceToHost); }
#endif

static void show_on_device(network net)
{
#ifdef GPU
    EACH(i, net.n) {
        layer l = net.layers[i];
        cudaMemcpy(l.output_gpu, l.output, l.batch * l.outputs * sizeof(float), cudaMemcpyHostToDevice);
        cudaMemcpy(l.delta_gpu, l.delta, l.batch * l.outputs * sizeof(float), cudaMemcpyHostToDevice);
    }
#endif
}

void set_batch_network(network *net, int batch)
{
    net->batch = batch;
    EACH(i, net->n) net->layers[i].batch = batch;
}

void forward_network(network net, network_state state)
{
    for (int i = 0; i < net.n; ++i) {
        layer l = net.layers[i];
        if (l.delta && state.train && l.train) {
            memset(l.delta, 0, l.batch * l.outputs * sizeof(float));
        }
        (l.type == CONVOLUTIONAL ? forward_convolutional_layer : forward_other_layer)(l, state);
        state.input = l.output;
    }
}

void update_network(network net)
{
    for (int i = 0; i < net.n; ++i) {
        layer l = net.layers[i];
        if (l.train == 0) continue;
        float rate = net.learning_rate / net.batch;
        EACH(j, l.nweights) l.weights[j] += rate * l.weight_updates[j], l.weight_updates[j] = 0;
        EACH(j, l.out_c) l.biases[j] += rate * l.bias_updates[j], l.bias_updates[j] = 0;
        EACH(j, l.out_c) l.scales[j] += rate * l.scale_updates[j], l.scale_updates[j] = 0;
    }
}

float *network_predict(network net, float *input)
{
    network_state state = {0, input, NULL, NULL, net};
    forward_network(net, state);
    show_on_device(net);
    return net.layers[net.n - 2].output;
}

float train_network(network net, data d)
{
    network_state state = {1, d.X.vals[0], NULL, d.y.vals[0], net};
    forward_network(net, state);
    for (int i = net.n - 1; i >= 0 && !net.layers[i].stopbackward; --i) {
        state.input = i ? net.layers[i - 1].output : d.X.vals[0], state.delta = i ? net.layers[i - 1].delta : NULL;
        (net.layers[i].type == CONVOLUTIONAL ? backward_convolutional_layer : backward_other_layer)(net.layers[i], state);
    }
    show_on_device(net);
    update_network(net);
    return 0;
}
