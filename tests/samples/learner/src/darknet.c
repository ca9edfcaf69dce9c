/* usage: darknet CFG WEIGHTS   Trains for two steps on made-up numbers, and saves the weights. */
#include "darknet.h"

int main(int argc, char **argv)
{
    static float numbers[4096];
    float *row = numbers;
    data batch = {{1, 0, &row}, {1, 0, &row}};
    if (argc < 3) return 2;
    network net = parse_network_cfg(argv[1]);
    EACH(i, 4096) numbers[i] = sinf(i);
    EACH(i, net.n) memcpy(net.layers[i].weights, numbers + i, net.layers[i].nweights * sizeof(float));
    EACH(step, 2) train_network(net, batch);
    EACH(i, net.n) {
        if (!net.layers[i].nweights) continue;
        printf("%s ", memcmp(net.layers[i].weights, numbers + i, net.layers[i].nweights * sizeof(float)) ? "learnt" : "kept");
    }
    save_weights(net, argv[2]);
    return 0;
}
