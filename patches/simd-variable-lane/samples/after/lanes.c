#include <immintrin.h>

static inline int word_at(__m256 floats, const int lane)
{
#if defined(__GNUC__)
    return ((int)((__v8si)(_mm256_castps_si256(floats)))[lane]);
#else
    return _mm256_extract_epi32(_mm256_castps_si256(floats), lane);
#endif
}

static inline long long sum_at(__m256i v, int lane)
{
#if defined(__GNUC__)
    long long sum = ((long long)((__v4di)(v))[lane & 3]);
#else
    long long sum = _mm256_extract_epi64(v, lane & 3);
#endif
#if defined(__GNUC__)
    sum += ((unsigned short)((__v16hi)(v))[lane]) + ((unsigned char)((__v32qi)(v))[lane + 1]);
#else
    sum += _mm256_extract_epi16(v, lane) + _mm256_extract_epi8(v, lane + 1);
#endif
#if defined(__GNUC__)
    return sum + ((int)((__v4si)(_mm256_castsi256_si128(v)))[lane & 3]);
#else
    return sum + _mm_extract_epi32(_mm256_castsi256_si128(v), lane & 3);
#endif
}
