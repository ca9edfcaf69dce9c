"""GPU architectures, CUDA and cuDNN releases, and which of them work together."""
