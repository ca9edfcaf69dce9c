#include <fstream>
#include <iostream>
#include <sstream>

void report(const char *path, std::stringstream &line) {
  std::ifstream labels(path);
  if (!labels) {
    std::cerr << "cannot open " << labels;
  }
  std::cerr << line << " of " << path << line.str() << std::endl;
}
