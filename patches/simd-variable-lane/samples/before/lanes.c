#include <immintrin.h>

static inline int word_at(__m256 floats, const int lane)
{
    return _mm256_extract_epi32(_mm256_castps_si256(floats), lane);
}

static inline long long sum_at(__m256i v, int lane)
{
    long long sum = _mm256_extract_epi64(v, lane & 3);
    sum += _mm256_extract_epi16(v, lane) + _mm256_extract_epi8(v, lane + 1);
    return sum + _mm_extract_epi32(_mm256_castsi256_si128(v), lane & 3);
}
