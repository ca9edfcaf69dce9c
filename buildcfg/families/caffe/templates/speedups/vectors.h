// ReLU, Eltwise, and Caffe's wrappers of the BLAS, whose own threads would compete with OpenMP's for the cores.
namespace buildcfg {

template <class Blob> bool relu(Kernels k, float slope, Blob *bottom, Blob *top) {
    if (bottom->count() < 1) return false;
    k.ramp(bottom->count(), slope, data(bottom), mutable_data(top));
    return true;
}

template <class Blob> bool relu_back(Kernels k, float slope, Blob *top, Blob *bottom) {
    if (bottom->count() < 1) return false;
    k.ramp_back(bottom->count(), slope, data(bottom), diff(top), mutable_diff(bottom));
    return true;
}

template <class Weights, class Blob> bool can_sum(const Weights &weights, const std::vector<Blob *> &bottom, Blob *top) {
    for (size_t i = 0; i < bottom.size(); ++i) {
        // Caffe clears the top before it reads any bottom, and a BLAS skips what has a weight of 0, even NaN.
        if (bottom[i] == top || bottom[i]->count() != top->count() || weights[i] == 0) return false;
    }
    return bottom.size() > 1 && top->count() > 0;
}

template <class Weights, class Blob>
bool sum(Kernels k, const Weights &weights, const std::vector<Blob *> &bottom, Blob *top) {
    if (!can_sum(weights, bottom, top)) return false;
    float *out = mutable_data(top);
    k.mix(top->count(), weights[0], data(bottom[0]), weights[1], data(bottom[1]), out);
    for (size_t i = 2; i < bottom.size(); ++i) k.mix(top->count(), 1, out, weights[i], data(bottom[i]), out);
    return true;
}

template <class Weights, class Blob>
bool sum_back(Kernels k, const Weights &weights, Blob *top, const std::vector<bool> &propagates,
              const std::vector<Blob *> &bottom) {
    if (!can_sum(weights, bottom, top)) return false;
    for (size_t i = 0; i < bottom.size(); ++i) {
        if (propagates[i]) k.mix(top->count(), weights[i], diff(top), 0, NULL, mutable_diff(bottom[i]));
    }
    return true;
}

inline bool gemm(Kernels k, bool ta, bool tb, int m, int n, int depth, float alpha, const float *a, const float *b,
                 float beta, float *c) {
    if (!k.has_fma || m < 1 || n < 1 || depth < 1 || alpha == 0) return false;
    buildcfg_product p = {ta, tb, m, n, depth, alpha, a, ta ? m : depth, b, tb ? depth : n, beta, c, n};
    k.multiply(p);
    return true;
}

// As a product whose result is one row.
inline bool gemv(Kernels k, bool ta, int m, int n, float alpha, const float *a, const float *x, float beta, float *y) {
    return gemm(k, false, !ta, 1, ta ? n : m, ta ? m : n, alpha, x, a, beta, y);
}

// No BLAS starts threads for fewer elements than this.
inline bool is_long(int n) { return n >= 8192; }

inline bool is_shifted(const float *in, const float *out, int n) { return in != out && overlap(in, n, out, n); }

// Whether 0 * NaN is 0 differs from one BLAS to the next, so factors of 0 are left to it.
inline bool axpby(Kernels k, int n, float a, const float *x, float b, float *y) {
    if (!is_long(n) || a == 0 || b == 0 || overlap(x, n, y, n)) return false;
    k.mix(n, a, x, b, y, y);
    return true;
}

inline bool scal(Kernels k, int n, float a, float *x) {
    if (!is_long(n) || a == 0) return false;
    k.mix(n, a, x, 0, NULL, x);
    return true;
}

inline bool add(Kernels k, int n, const float *a, const float *b, float *out) {
    if (!is_long(n) || is_shifted(a, out, n) || is_shifted(b, out, n)) return false;
    k.mix(n, 1, a, 1, b, out);
    return true;
}

// One core fills what fits in its cache sooner than threads start.
inline bool set(Kernels k, int n, const void *value, void *out) {
    if (n < 65536) return false;
    k.mix(n, *floats(value), NULL, 0, NULL, floats(out));
    return true;
}

}  // namespace buildcfg
