template <class Real> class Root {
 public:
  Real slope(Real root) { return scale / (root + epsilon); }

 private:
  static const Real epsilon = 3e-2;
  const static double scale = 1;
  static const int axes = 4;
};

template class Root<float>;
