// A network whose batch size changes after its workspace was allocated.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "layers.hpp"
#include "network.h"

static network make_network(int batch, bool on_gpu = true) {
  network net = {1, new layer(make_layer(batch, 16, 14, 12, 24, on_gpu)), nullptr};
  if (size_t bytes = net.layers->workspace_size) net.workspace = cuda_make_array(nullptr, bytes / 4 + 1);
  return net;
}

static void expect_both_passes(const std::string &what, network net) {
  const layer l = *net.layers;
  const Convolution cpu({l.batch, l.c, l.h, l.w}, l.n, {3, 3, 1, 1, 1, 1});
  const Device<float> x(cpu.x), w(cpu.w), dy(cpu.dy), y(noise(cpu.y.size())), dx(noise(cpu.x.size()));
  forward_layer(l, net, x, w, y);
  expect(what + ", forward", y.read(), cpu.y, TF32);
  std::fflush(stdout);
  backward_layer(l, net, dy, w, dx);
  expect(what + ", backward", dx.read(), cpu.dx, TF32);
}

// The getters give ALGO_COUNT when no algorithm fits. A process must fork before it first uses the GPU.
static bool stops_without_a_backward_algorithm() {
  if (fork() == 0) {
    const rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    network net = make_network(1);
    net.layers->bd_algo = CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT;
    const Device<float> any(noise(1 << 14)), other(noise(1 << 14));
    backward_layer(*net.layers, net, any, any, other);
    _exit(0);
  }
  int status = 0;
  wait(&status);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

int main() {
  expect_equal("a refused pass stops the program", stops_without_a_backward_algorithm(), true);

  network on_cpu = make_network(4, false);
  set_batch_network(&on_cpu, 1);
  expect_equal("a network without descriptors goes on", on_cpu.layers->batch, 1);

  // As in the mAP that a fork computes while it trains.
  const network training = make_network(2);
  network copy = training;
  set_batch_network(&copy, 1);
  expect_both_passes("a smaller batch in a copy", copy);
  set_batch_network(&copy, 2);
  expect_both_passes("the original after that", training);

  network growing = make_network(1);
  set_batch_network(&growing, 8);
  expect_both_passes("a larger batch", growing);
}
