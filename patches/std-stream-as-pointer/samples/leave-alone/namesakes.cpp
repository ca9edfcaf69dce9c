#include <fstream>
#include <iostream>
#include <string>

std::string log_file;

void shadowed(const char *path) {
  std::ifstream labels(path);
  for (int labels = 0; labels < 2; ++labels) std::cout << labels;
}

void out_of_scope(const char *path, std::ifstream *handle) {
  { std::ofstream log_file(path); }
  std::cout << log_file << handle;  // << labels;
}
