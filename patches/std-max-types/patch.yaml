summary: Name the type of std::max and std::min between a maths function's result and a double.
why: >
  With old compilers sqrt(x) was C's function, and returned double even for a float. Now it returns float,
  and the two arguments differ. Comparing as double is what the call always did where it compiled.
source: gcc 12 and 15
rewrite: max-types
replace:
  - find: std::max($value, $constant)
    with: std::max<double>($value, $constant)
    where: &mixed
      value: '(.*[^\w:.>])?(sqrt|pow|exp|log|fabs|floor|ceil|round|tanh)\s*\(.*'
      constant: '-?(\d+\.\d*|\.\d+|\d+(?=[eE]))([eE][-+]?\d+)?|-?DBL_(MIN|MAX|EPSILON)'
  - {find: "std::max($constant, $value)", with: "std::max<double>($constant, $value)", where: *mixed}
  - {find: "std::min($value, $constant)", with: "std::min<double>($value, $constant)", where: *mixed}
  - {find: "std::min($constant, $value)", with: "std::min<double>($constant, $value)", where: *mixed}
