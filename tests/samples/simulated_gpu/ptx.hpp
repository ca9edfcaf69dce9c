// PTX, decoded for interpretation. Each register is 64 bits wide, and device functions are inlined.
#pragma once
#include "device.hpp"

namespace sim {
// The memory of a block and of a thread has addresses that fit in 32 bits, and that also serve as generic ones.
constexpr uint64_t SHARED = 0x70000000, DYNAMIC_SHARED = 0x74000000, LOCAL = 0x78000000, WINDOW = 0x4000000;
// The first registers. The four after LANE have an x, a y and a z.
enum { ZERO, DISCARD, LANE, THREAD, THREADS = THREAD + 3, BLOCK = THREADS + 3, BLOCKS = BLOCK + 3, FIRST_FREE = BLOCKS + 3 };

#define OPERATIONS(X) \
    X(mov) X(cvta) X(cvt) X(ld) X(st) X(atom) X(red) X(setp) X(selp) X(bra) X(exit) X(trap) X(membar) X(vprintf) X(__assertfail) \
    X(bar) X(barrier) X(shfl) X(vote) X(activemask) X(add) X(sub) X(mul) X(mad) X(fma) X(div) X(rem) X(abs) X(neg) X(min) X(max) \
    X(and) X(or) X(xor) X(not) X(shl) X(shr) X(shf) X(popc) X(clz) X(brev) X(bfe) X(bfi) X(prmt) X(cas) X(exch) X(inc) X(dec) \
    X(rcp) X(sqrt) X(rsqrt) X(ex2) X(lg2) X(sin) X(cos) X(tanh) X(copysign)
#define MODIFIERS(X) \
    X(eq) X(ne) X(lt) X(le) X(gt) X(ge) X(equ) X(neu) X(ltu) X(leu) X(gtu) X(geu) X(num) X(nan) X(lo) X(hi) X(wide) \
    X(rz) X(rm) X(rp) X(rni) X(rzi) X(rmi) X(rpi) X(ftz) X(sat) X(shared) X(warp) X(sync) X(up) X(down) X(bfly) X(idx) \
    X(all) X(any) X(uni) X(ballot) X(l) X(r) X(wrap) X(clamp)
#define AS_OPERATION(name) op_##name,
#define AS_MODIFIER(name) is_##name,
enum Operation { unknown_operation, OPERATIONS(AS_OPERATION) };
enum Modifier { MODIFIERS(AS_MODIFIER) };

struct Type {
    char kind = 'b';  // b, u, s or f
    int bits = 64;
    bool pair = false;  // f16x2
};

// A register plus a constant; either may be zero.
struct Operand {
    int slot = ZERO;
    uint64_t constant = 0;
    bool negated = false;
};

struct Instruction {
    string text;
    Operation operation = unknown_operation;
    Operation combine = unknown_operation;  // the add of atom.add
    uint64_t modifiers = 0;
    Type type, source;
    Operand guard = {ZERO, 1};
    // Lists in braces, and d|p, are flattened. `results` of the operands came from the first one.
    vector<Operand> operands;
    size_t results = 0;

    bool has(Modifier modifier) const { return modifiers >> modifier & 1; }
};

struct Kernel {
    string name;
    vector<Instruction> code;
    vector<std::pair<size_t, size_t>> parameters;  // the offset in local memory, and the size
    size_t registers = FIRST_FREE, local_size = 0, shared_size = 0;
};

class Module {
public:
    explicit Module(const string &ptx);
    const Kernel &kernel(const string &name);
    uint64_t address_of(const string &variable);

    vector<string> tokens;
    // Where in the tokens each function and variable is declared.
    std::map<string, size_t> functions, variables;

private:
    std::map<string, Kernel> kernels;
    std::map<string, uint64_t> addresses;
};

// What an instruction that touches only registers gives, for the inputs after its result.
uint64_t compute(const Instruction &instruction, Operation operation, const uint64_t *inputs);
[[noreturn]] void unknown(const Instruction &instruction);
void run(const Kernel &kernel, dim3 grid, dim3 block, void **arguments, size_t dynamic_shared);

// Cuts a value to a type's width, and extends it again by the type's sign.
inline uint64_t fit(uint64_t value, Type type)
{
    int spare = 64 - type.bits;
    return type.kind == 's' ? uint64_t(int64_t(value << spare) >> spare) : value << spare >> spare;
}
}  // namespace sim
