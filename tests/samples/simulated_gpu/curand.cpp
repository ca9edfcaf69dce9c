// cuRAND's distributions. The same seed gives the same numbers, but not those of the real library.
#include <curand.h>

#include "device.hpp"

struct curandGenerator_st {
    uint64_t seed, offset;

    // SplitMix64
    uint64_t bits()
    {
        uint64_t z = seed + ++offset * 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        return z ^ z >> 31;
    }
    // Above 0, and at most 1.
    double uniform() { return ((bits() >> 11) + 1) * 0x1p-53; }
    double normal() { return std::sqrt(-2 * std::log(uniform())) * std::cos(2 * M_PI * uniform()); }
};

namespace sim {
static curandStatus_t curand_status(cudaError_t error)
{
    if (error == cudaErrorInvalidResourceHandle) return CURAND_STATUS_NOT_INITIALIZED;
    if (error == cudaErrorInvalidValue) return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
    return error || fault ? CURAND_STATUS_LAUNCH_FAILURE : CURAND_STATUS_SUCCESS;
}

template <class T, class Draw> void generate(T *output, size_t n, Draw draw)
{
    std::generate_n((T *)reach(output, n * sizeof(T), sizeof(T), "the output"), n, draw);
}

template <class T> void generate_normal(curandGenerator_t generator, T *output, size_t n, T mean, T deviation)
{
    REQUIRE(n % 2 == 0, "normal numbers come in pairs");
    generate(output, n, [&] { return mean + deviation * generator->normal(); });
}
}  // namespace sim

using namespace sim;

#define CURAND(...) { BEGIN expect(g, "generator"); __VA_ARGS__; END(curand_status) }

curandStatus_t curandCreateGenerator(curandGenerator_t *g, curandRngType_t) { BEGIN create(g, "generator"); END(curand_status) }
curandStatus_t curandDestroyGenerator(curandGenerator_t g) CURAND(destroy(g, "generator"))
curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t g, unsigned long long seed) CURAND(*g = {seed, 0})
curandStatus_t curandSetGeneratorOffset(curandGenerator_t g, unsigned long long offset) CURAND(g->offset = offset)
curandStatus_t curandGenerate(curandGenerator_t g, unsigned *to, size_t n) CURAND(generate(to, n, [&] { return g->bits(); }))
curandStatus_t curandGenerateUniform(curandGenerator_t g, float *to, size_t n) CURAND(generate(to, n, [&] { return g->uniform(); }))
curandStatus_t curandGenerateUniformDouble(curandGenerator_t g, double *to, size_t n) CURAND(generate(to, n, [&] { return g->uniform(); }))
curandStatus_t curandGenerateNormal(curandGenerator_t g, float *to, size_t n, float mean, float deviation)
    CURAND(generate_normal(g, to, n, mean, deviation))
curandStatus_t curandGenerateNormalDouble(curandGenerator_t g, double *to, size_t n, double mean, double deviation)
    CURAND(generate_normal(g, to, n, mean, deviation))

curandStatus_t curandGetVersion(int *version)
{
    *version = CURAND_VERSION;
    return CURAND_STATUS_SUCCESS;
}
