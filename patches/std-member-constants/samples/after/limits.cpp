template <class Real> class Root {
 public:
  Real slope(Real root) { return scale / (root + epsilon); }

 private:
  static constexpr Real epsilon = 3e-2;
  static constexpr double scale = 1;
  static const int axes = 4;
};

template class Root<float>;
