- id: std-member-constants
  log:
    - '"constexpr" needed for in-class initialization of static data member'
  message: A class gives a floating-point constant its value, which needs constexpr since C++11.
  fix: By hand, write static constexpr for static const.
  examples: ["root.hpp:54:22: error: 'constexpr' needed for in-class initialization of static data member 'const float Root<float>::epsilon' of non-integral type [-fpermissive]"]
  source: gcc 12
