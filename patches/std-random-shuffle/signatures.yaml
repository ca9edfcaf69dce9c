- id: std-random-shuffle
  symptoms: {undeclared: '(std::)?random_shuffle'}
  message: C++17 removed std::random_shuffle.
  examples: ["sampler.cpp:40:8: error: no member named 'random_shuffle' in namespace 'std'"]
  source: libc++ 14
