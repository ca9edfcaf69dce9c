- id: boost-shared-ptr
  log:
    - 'reference to "shared_ptr" is ambiguous'
  message: Both Boost's shared_ptr and that of C++11 are visible, through using namespace std.
  fix: By hand, write boost::shared_ptr.
  examples: ["show.cpp:54:16: error: reference to 'shared_ptr' is ambiguous"]
  source: gcc 12
