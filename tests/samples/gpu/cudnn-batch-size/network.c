#include "network.h"

void set_batch_network(network *net, int batch)
{
    int i;
    for (i = 0; i < net->n; ++i) {
        net->layers[i].batch = batch;
        choose_algorithms(net->layers + i);
    }
}
