/* Added by buildcfg: the conversions that compilers before gcc 6 made for abs of an unsigned number.
   An argument of any other type is passed on as it is. */
#ifndef BUILDCFG_UNSIGNED_ABS_H
#define BUILDCFG_UNSIGNED_ABS_H

#ifdef __cplusplus

#ifdef __CUDACC__
#define BUILDCFG_ABS_INLINE __host__ __device__ inline
#else
#define BUILDCFG_ABS_INLINE inline
#endif

extern "C++" {
/* For C's abs(int). */
template <typename T> BUILDCFG_ABS_INLINE T unsigned_as_int(T value) { return value; }
BUILDCFG_ABS_INLINE int unsigned_as_int(unsigned value) { return (int)value; }
BUILDCFG_ABS_INLINE int unsigned_as_int(unsigned long value) { return (int)value; }
BUILDCFG_ABS_INLINE int unsigned_as_int(unsigned long long value) { return (int)value; }

/* For std::abs, of which <cmath> had a template that took any integer as a double. */
template <typename T> BUILDCFG_ABS_INLINE T unsigned_as_double(T value) { return value; }
BUILDCFG_ABS_INLINE double unsigned_as_double(unsigned value) { return (double)value; }
BUILDCFG_ABS_INLINE double unsigned_as_double(unsigned long value) { return (double)value; }
BUILDCFG_ABS_INLINE double unsigned_as_double(unsigned long long value) { return (double)value; }
}

#else
/* C has one abs, and converts by itself. */
#define unsigned_as_int(value) (value)
#endif

#endif
