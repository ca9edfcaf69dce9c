// The PTX instructions that compute one value from others. Floating-point ones work in double, and round once more.
#include <cfenv>

#include "ptx.hpp"

namespace sim {
namespace {
template <class To, class From> To same_bits(From from)
{
    To to = 0;
    memcpy(&to, &from, std::min(sizeof to, sizeof from));
    return to;
}

double real_of(const Instruction &it, uint64_t bits, int width)
{
    if (width == 64) return same_bits<double>(bits);
    if (width == 16) return same_bits<_Float16>(bits);
    float value = same_bits<float>(bits);
    return it.has(is_ftz) && std::fpclassify(value) == FP_SUBNORMAL ? std::copysign(0.0f, value) : value;
}

uint64_t bits_of(const Instruction &it, double value, int width)
{
    if (it.has(is_sat)) value = value > 0 ? std::min(value, 1.0) : 0;
    if (width == 64) return same_bits<uint64_t>(value);
    if (width == 16) return same_bits<uint64_t>(_Float16(value));
    return same_bits<uint64_t>(float(real_of(it, same_bits<uint64_t>(float(value)), 32)));
}

template <class T> bool compare(const Instruction &it, T a, T b)
{
    bool unordered = a != a || b != b;
    if (it.has(is_num) || it.has(is_nan)) return unordered == it.has(is_nan);
    // Each of the six has a twin, six places on, that is true of a NaN.
    const bool answers[] = {a == b, a != b, a < b, a <= b, a > b, a >= b};
    int test = it.modifiers ? __builtin_ctzll(it.modifiers) : is_num;
    if (test > is_geu) unknown(it);
    return unordered ? test >= is_equ : answers[test % 6];
}

uint64_t convert(const Instruction &it, uint64_t input)
{
    Type to = it.type, from = it.source;
    if (to.pair || it.operands.size() != 2 || (it.has(is_sat) && to.kind != 'f' && from.kind != 'f')) unknown(it);
    input = fit(input, from);
    if (from.kind != 'f' && to.kind != 'f') return fit(input, to);
    if (from.kind != 'f') return bits_of(it, from.kind == 's' ? double(int64_t(input)) : double(input), to.bits);
    double value = real_of(it, input, from.bits);
    if (it.has(is_rni)) value = std::nearbyint(value);
    if (it.has(is_rzi)) value = std::trunc(value);
    if (it.has(is_rmi)) value = std::floor(value);
    if (it.has(is_rpi)) value = std::ceil(value);
    if (to.kind == 'f') return bits_of(it, value, to.bits);
    __int128 limit = __int128(1) << (to.bits - (to.kind == 's'));
    __int128 whole = std::isnan(value) ? 0 : std::clamp(value, -0x1p64, 0x1p64);
    return std::clamp(whole, to.kind == 's' ? -limit : 0, limit - 1);
}

double real_result(const Instruction &it, Operation operation, double a, double b, double c)
{
    switch (operation) {
    case op_add: return a + b;
    case op_sub: return a - b;
    case op_mul: return a * b;
    case op_fma: case op_mad: return std::fma(a, b, c);
    case op_div: return a / b;
    case op_abs: return std::abs(a);
    case op_neg: return -a;
    case op_min: return std::fmin(a, b);
    case op_max: return std::fmax(a, b);
    case op_rcp: return 1 / a;
    case op_sqrt: return std::sqrt(a);
    case op_rsqrt: return 1 / std::sqrt(a);
    case op_ex2: return std::exp2(a);
    case op_lg2: return std::log2(a);
    case op_sin: return std::sin(a);
    case op_cos: return std::cos(a);
    case op_tanh: return std::tanh(a);
    case op_copysign: return std::copysign(b, a);
    default: unknown(it);
    }
}

// Opaque to the optimizer, so that it stays between the changes of the rounding mode.
__attribute__((noipa)) uint64_t rounded(const Instruction &it, Operation operation, const uint64_t *in)
{
    if (operation == op_cvt) return convert(it, in[0]);
    int width = it.type.pair ? 16 : it.type.bits;
    uint64_t result = 0;
    for (int shift = 0; shift < it.type.bits; shift += width) {
        auto input = [&](int i) { return real_of(it, in[i] >> shift, width); };
        result |= bits_of(it, real_result(it, operation, input(0), input(1), input(2)), width) << shift;
    }
    return result;
}

uint64_t ones(uint64_t length) { return length >= 64 ? ~uint64_t(0) : (uint64_t(1) << length) - 1; }

uint64_t integer_result(const Instruction &it, Operation operation, const uint64_t *in)
{
    unsigned bits = it.type.bits;
    bool has_sign = it.type.kind == 's';
    auto whole = [&](int i) { return has_sign ? __int128(int64_t(fit(in[i], it.type))) : __int128(fit(in[i], it.type)); };
    __int128 a = whole(0), b = whole(1);
    uint64_t result = 0;
    if (it.has(is_sat)) unknown(it);
    switch (operation) {
    case op_setp: return compare(it, a, b);
    case op_add: return a + b;
    case op_sub: return a - b;
    case op_mul: case op_mad: return ((unsigned __int128)a * b >> (it.has(is_hi) ? bits : 0)) + in[2];
    case op_div: return b ? a / b : -1;
    case op_rem: return b ? a % b : -1;
    case op_abs: return a < 0 ? -a : a;
    case op_neg: return -a;
    case op_min: return std::min(a, b);
    case op_max: return std::max(a, b);
    case op_and: return a & b;
    case op_or: return a | b;
    case op_xor: return a ^ b;
    case op_not: return ~a;
    case op_shl: return (unsigned __int128)a << std::min(uint32_t(in[1]), bits);
    case op_shr: return a >> std::min(uint32_t(in[1]), bits);
    case op_popc: return __builtin_popcountll(a);
    case op_clz: return a ? __builtin_clzll(a) - (64 - bits) : bits;
    case op_cas: return a == b ? in[2] : a;
    case op_exch: return b;
    case op_inc: return a >= b ? 0 : a + 1;
    case op_dec: return !a || a > b ? b : a - 1;
    case op_shf: {
        unsigned shift = it.has(is_clamp) ? std::min(uint32_t(in[2]), 32u) : in[2] & 31;
        return (b << 32 | a) >> (it.has(is_l) ? 32 - shift : shift);
    }
    case op_brev:
        for (unsigned i = 0; i < bits; ++i) result = result << 1 | (a >> i & 1);
        return result;
    case op_bfe: {
        int length = std::min<unsigned>(uint8_t(in[2]), bits);
        return length ? fit(a >> std::min<unsigned>(uint8_t(in[1]), bits), {it.type.kind, length}) : 0;
    }
    case op_bfi: {
        unsigned start = uint8_t(in[2]);
        return start >= bits ? b : b ^ ((b ^ in[0] << start) & ones(uint8_t(in[3])) << start);
    }
    case op_prmt:
        for (int i = 0; i < 4; ++i) {
            int choice = in[2] >> 4 * i;
            int8_t byte = (b << 32 | a) >> 8 * (choice & 7);
            result |= uint64_t(uint8_t(choice & 8 ? byte >> 7 : byte)) << 8 * i;
        }
        return result;
    default: unknown(it);
    }
}
}  // namespace

void unknown(const Instruction &it) { stop("the PTX instruction " + it.text + " is not simulated"); }

uint64_t compute(const Instruction &it, Operation operation, const uint64_t *in)
{
    if (operation == op_selp) return in[2] & 1 ? in[0] : in[1];
    if (it.type.kind != 'f' && operation != op_cvt) {
        uint64_t result = integer_result(it, operation, in);
        return it.has(is_wide) ? result : fit(result, it.type);
    }
    if (operation == op_setp) return compare(it, real_of(it, in[0], it.type.bits), real_of(it, in[1], it.type.bits));
    int mode = it.has(is_rz) ? FE_TOWARDZERO : it.has(is_rm) ? FE_DOWNWARD : it.has(is_rp) ? FE_UPWARD : FE_TONEAREST;
    if (mode == FE_TONEAREST) return rounded(it, operation, in);
    fesetround(mode);
    uint64_t result = rounded(it, operation, in);
    fesetround(FE_TONEAREST);
    return result;
}
}  // namespace sim
