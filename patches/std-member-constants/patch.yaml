summary: Make a floating-point constant constexpr where its class gives it its value.
why: gcc allowed `static const float x = 1.5;` in a class as an extension of C++98. From C++11 on, it is an error.
source: gcc 12
rewrite: member-constants
when: [{gcc: ">=6"}, {clang: ">=6"}]
