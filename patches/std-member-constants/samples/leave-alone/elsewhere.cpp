static const float pi = 3.14f;

template <class Real, class Index> struct Root {
  static const Real declared;
  static const Index axes = 4;
  static constexpr float ready = 1.5f;
  Real half(Real whole) {
    static const Real first = whole * 0.5;
    return first;
  }
};
