#include <iostream>
#include <sstream>

std::ostream &operator<<(std::ostream &out, const std::stringstream &text) { return out << text.str(); }

void report(std::stringstream &line) { std::cerr << line; }
