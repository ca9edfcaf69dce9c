#include <fstream>
#include <iostream>
#include <sstream>

void report(const char *path, std::stringstream &line) {
  std::ifstream labels(path);
  if (!labels) {
    std::cerr << "cannot open " << static_cast<const void *>(labels.fail() ? 0 : &labels);
  }
  std::cerr << static_cast<const void *>(line.fail() ? 0 : &line) << " of " << path << line.str() << std::endl;
}
