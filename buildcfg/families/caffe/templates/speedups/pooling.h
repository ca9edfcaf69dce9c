// Pooling, and local response normalisation across channels.
namespace buildcfg {

inline buildcfg_axis pooling_axis(int length, int size, int pad, int stride, int places) {
    buildcfg_axis axis = {length, size, pad, stride, 1, places};
    return axis;
}

// Caffe rounds the number of places up, and so may put a window wholly outside the image.
inline bool always_meets_image(buildcfg_axis a) {
    return a.length > 0 && a.places > 0 && a.stride > 0 && a.pad >= 0 && a.pad < a.size &&
           (a.places - 1) * a.stride - a.pad < a.length;
}

template <class Blob> bool has_shape(Blob *blob, long images, long channels, long size) {
    return blob->count() > 0 && blob->count() == images * channels * size && blob->channels() == channels &&
           long(blob->height()) * blob->width() == size;
}

// Also makes `w.channels` count the planes of the whole batch.
template <class Blobs> bool can_pool(buildcfg_windows &w, const Blobs &bottom, const Blobs &top) {
    const int images = bottom[0]->num();
    if (bottom[0] == top[0] || !always_meets_image(w.y) || !always_meets_image(w.x)) return false;
    if (!has_shape(bottom[0], images, w.channels, long(w.y.length) * w.x.length)) return false;
    if (!has_shape(top[0], images, w.channels, long(w.y.places) * w.x.places)) return false;
    w.channels *= images;
    return true;
}

// A second top takes the indexes, as floats, in place of the layer's own blob.
template <class Blobs, class Indexes> bool has_indexes(const Blobs &top, Indexes &own) {
    return (top.size() > 1 ? top[1]->count() : own.count()) == top[0]->count();
}

template <class Blobs, class Indexes>
bool pool(Kernels k, bool is_max, bool is_average, buildcfg_windows w, Indexes &indexes, const Blobs &bottom,
          const Blobs &top) {
    if (!(is_max ? has_indexes(top, indexes) : is_average) || !can_pool(w, bottom, top)) return false;
    if (is_average) {
        k.average_pool(w, data(bottom[0]), mutable_data(top[0]));
    } else if (top.size() == 1) {
        k.max_pool(w, data(bottom[0]), mutable_data(top[0]), indexes.mutable_cpu_data(), 0);
    } else {
        std::vector<int> found(top[0]->count());
        k.max_pool(w, data(bottom[0]), mutable_data(top[0]), &found[0], 0);
        float *mask = mutable_data(top[1]);
        for (size_t i = 0; i < found.size(); ++i) mask[i] = found[i];
    }
    return true;
}

template <class Blobs, class Indexes>
bool pool_back(Kernels k, bool is_max, bool is_average, buildcfg_windows w, Indexes &indexes, const Blobs &top,
               const Blobs &bottom) {
    if (!(is_max ? has_indexes(top, indexes) : is_average) || !can_pool(w, bottom, top)) return false;
    if (is_average) {
        k.average_pool_back(w, diff(top[0]), mutable_diff(bottom[0]));
    } else if (top.size() == 1) {
        k.max_pool_back(w, diff(top[0]), indexes.cpu_data(), mutable_diff(bottom[0]));
    } else {
        const std::vector<int> found(data(top[1]), data(top[1]) + top[1]->count());
        k.max_pool_back(w, diff(top[0]), &found[0], mutable_diff(bottom[0]));
    }
    return true;
}

inline buildcfg_lrn lrn_settings(buildcfg_planes p, int size, float k, float alpha, float beta) {
    buildcfg_lrn result = {p, size, k, alpha, beta};
    return result;
}

template <class Blob> bool can_normalise(buildcfg_lrn n, Blob *bottom, Blob *scale, Blob *top) {
    const buildcfg_planes p = n.planes;
    return n.size % 2 == 1 && bottom != top && has_shape(bottom, p.images, p.channels, p.size) &&
           has_shape(scale, p.images, p.channels, p.size) && has_shape(top, p.images, p.channels, p.size);
}

template <class Blob> bool lrn(Kernels k, buildcfg_lrn n, int pad, Blob *bottom, Blob *scale, Blob *top) {
    if (pad != n.size / 2 || !can_normalise(n, bottom, scale, top)) return false;
    k.lrn(n, data(bottom), mutable_data(scale), mutable_data(top));
    return true;
}

template <class Blob> bool lrn_back(Kernels k, buildcfg_lrn n, Blob *bottom, Blob *scale, Blob *top) {
    if (!can_normalise(n, bottom, scale, top)) return false;
    k.lrn_back(n, data(bottom), data(scale), data(top), diff(top), mutable_diff(bottom));
    return true;
}

}  // namespace buildcfg
