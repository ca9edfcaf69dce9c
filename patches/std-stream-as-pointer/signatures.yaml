- id: std-stream-as-pointer
  log:
    - 'no match for "operator<<" \(operand types are "std::(?:basic_)?ostream[^\n]{0,120}? and "(?:const )?std::(?:__cxx11::)?(?:basic_)?(?:i|o|io)?(?:f|string)?stream\b'
  message: A stream is printed into another. Before C++11 that compiled, and printed an address.
  fix: By hand, print what was meant, such as the file's name or .str().
  examples: ["convert.cpp:39:47: error: no match for 'operator<<' (operand types are 'std::basic_ostream<char>' and 'std::ifstream' {aka 'std::basic_ifstream<char>'})"]
  source: gcc 12
