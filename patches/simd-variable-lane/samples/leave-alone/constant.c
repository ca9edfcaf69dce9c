#include <immintrin.h>
#define LAST 7
enum { first };

int ends(__m256i v, int scale)
{
    return scale * _mm256_extract_epi32(v, first) + _mm256_extract_epi32(v, 1) + _mm256_extract_epi32(v, LAST);
}
