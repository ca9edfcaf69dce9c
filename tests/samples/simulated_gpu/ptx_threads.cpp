// Runs a kernel: block after block, and in a block each thread in turn, until it ends or must wait for others.
#include <utility>

#include "ptx.hpp"

namespace sim {
namespace {
struct Thread {
    uint64_t *registers;
    char *local;
    size_t next;
    const Instruction *waiting_at;

    uint64_t get(const Operand &operand) const
    {
        uint64_t value = registers[operand.slot] + operand.constant;
        return operand.negated ? !(value & 1) : value;
    }
    void set(const Operand &operand, uint64_t value) { registers[operand.slot] = value; }
};

bool is_block_barrier(const Instruction &it) { return (it.operation == op_bar || it.operation == op_barrier) && !it.has(is_warp); }

class Block {
public:
    Block(const Kernel &kernel, dim3 grid, dim3 size, void **arguments, size_t dynamic_size)
        : kernel(kernel), threads(size.x * size.y * size.z), shared(kernel.shared_size), dynamic(dynamic_size),
          local(threads.size() * kernel.local_size, GARBAGE)
    {
        // Kept between launches: clearing it would take longer than most kernels do.
        static vector<uint64_t> registers;
        registers.resize(std::max(registers.size(), threads.size() * kernel.registers));
        for (unsigned i = 0; i < threads.size(); ++i) {
            Thread &thread = threads[i] = {&registers[i * kernel.registers], local.data() + i * kernel.local_size};
            const uint64_t special[] = {0, 0, i % 32, i % size.x, i / size.x % size.y, i / size.x / size.y,
                                        size.x, size.y, size.z, 0, 0, 0, grid.x, grid.y, grid.z};
            std::copy_n(special, FIRST_FREE, thread.registers);
            void **argument = arguments;
            for (auto [offset, length] : kernel.parameters) memcpy(thread.local + offset, *argument++, length);
        }
    }

    void run(unsigned x, unsigned y, unsigned z)
    {
        std::fill(shared.begin(), shared.end(), GARBAGE);
        std::fill(dynamic.begin(), dynamic.end(), GARBAGE);
        for (Thread &thread : threads) {
            thread.next = 0;
            thread.registers[BLOCK] = x, thread.registers[BLOCK + 1] = y, thread.registers[BLOCK + 2] = z;
        }
        for (bool waiting = true; waiting;) {
            for (size_t first = 0; first < threads.size(); first += 32) run_warp(&threads[first], std::min<size_t>(32, threads.size() - first));
            // Each thread has now ended or reached the barrier.
            waiting = false;
            for (Thread &thread : threads) waiting |= std::exchange(thread.waiting_at, nullptr) != nullptr;
        }
    }

private:
    const Kernel &kernel;
    vector<Thread> threads;
    vector<char> shared, dynamic, local;

    char *memory(const Thread &thread, uint64_t address, size_t size)
    {
        if (address < SHARED || address >= LOCAL + WINDOW) return reach((void *)address, size, size, "an access");
        bool own = address >= LOCAL;
        vector<char> &common = address >= DYNAMIC_SHARED ? dynamic : shared;
        REQUIRE_ELSE(cudaErrorIllegalAddress, address % WINDOW + size <= (own ? kernel.local_size : common.size()),
                     string("an access overruns ") + (own ? "local" : "shared") + " memory");
        REQUIRE_ELSE(cudaErrorMisalignedAddress, address % size == 0, "an access is misaligned");
        return (own ? thread.local : common.data()) + address % WINDOW;
    }

    uint64_t read(const Thread &thread, uint64_t address, size_t size)
    {
        uint64_t value = 0;
        memcpy(&value, memory(thread, address, size), size);
        return value;
    }

    string text_at(const Thread &thread, uint64_t address)
    {
        string text;
        while (char letter = read(thread, address++, 1)) text += letter;
        return text;
    }

    // ld d, [a]   st [a], b   atom d, [a], b, c   red [a], b
    void access(Thread &thread, const Instruction &it)
    {
        auto &operands = it.operands;
        size_t place = it.operation == op_st || it.operation == op_red ? 0 : it.results, width = it.type.bits / 8;
        size_t elements = it.operation == op_st ? operands.size() - 1 : it.results;
        uint64_t address = thread.get(operands[place]);
        char *bytes = memory(thread, it.has(is_shared) ? uint32_t(address) : address, width * elements);
        for (size_t i = 0; i < elements; ++i, bytes += width) {
            uint64_t in[4] = {};
            memcpy(in, bytes, width);
            if (it.operation != op_ld) {
                in[1] = thread.get(operands[place + 1 + i]);
                in[2] = thread.get(operands.back());
                uint64_t value = it.operation == op_st ? in[1] : compute(it, it.combine, in);
                memcpy(bytes, &value, width);
            }
            if (place) thread.set(operands[i], fit(in[0], it.type));
        }
    }

    // mov also packs a list of registers into one, and unpacks it.
    static void move(Thread &thread, const Instruction &it)
    {
        size_t sources = it.operands.size() - it.results;
        int width = it.type.bits / sources;
        uint64_t value = 0;
        for (size_t i = 0; i < sources; ++i) value |= fit(thread.get(it.operands[it.results + i]), {'b', width}) << i * width;
        for (size_t i = 0; i < it.results; ++i) thread.set(it.operands[i], value >> i * it.type.bits / it.results);
    }

    void print(const Thread &thread, const Instruction &it)
    {
        string format = text_at(thread, read(thread, thread.get(it.operands[1]), 8));
        uint64_t next = read(thread, thread.get(it.operands[2]), 8);
        for (size_t at = 0; at < format.size(); ++at) {
            if (format[at] != '%' || format[++at] == '%') {
                putchar(format[at]);
                continue;
            }
            size_t start = at - 1;
            at = format.find_first_of("cdiouxXpeEfgGaAs", at);
            string field = format.substr(start, at + 1 - start);
            size_t size = field.find_first_of("lzpeEfgGaAs") == field.npos ? 4 : 8;
            next = (next + size - 1) / size * size + size;
            uint64_t value = read(thread, next - size, size);
            if (field.back() == 's') printf(field.c_str(), text_at(thread, value).c_str());
            else if (strchr("eEfgGaA", field.back())) printf(field.c_str(), *(double *)&value);
            else printf(field.c_str(), value);
        }
    }

    void advance(Thread &thread)
    {
        for (size_t end = kernel.code.size(); !thread.waiting_at && thread.next < end;) {
            const Instruction &it = kernel.code[thread.next++];
            if (!(thread.get(it.guard) & 1)) continue;
            switch (it.operation) {
            case unknown_operation: unknown(it);
            case op_bra: thread.next = it.operands[0].constant; break;
            case op_exit: thread.next = end; break;
            case op_membar: break;
            case op_mov: case op_cvta: move(thread, it); break;
            case op_ld: case op_st: case op_atom: case op_red: access(thread, it); break;
            case op_bar: case op_barrier:
                if (it.operands.size() != 1) unknown(it);
                [[fallthrough]];
            case op_shfl: case op_vote: case op_activemask: thread.waiting_at = &it; break;
            case op_vprintf: print(thread, it); break;
            case op_trap: throw Refusal{cudaErrorLaunchFailure, "it trapped"};
            case op___assertfail:
                throw Refusal{cudaErrorAssert, "this assertion failed: " + text_at(thread, read(thread, thread.get(it.operands[0]), 8))};
            default:
                uint64_t in[4] = {};
                if (it.results != 1 || it.operands.size() > 5) unknown(it);
                for (size_t i = 1; i < it.operands.size(); ++i) in[i - 1] = thread.get(it.operands[i]);
                thread.set(it.operands[0], compute(it, it.operation, in));
            }
        }
    }

    void run_warp(Thread *lanes, int size)
    {
        for (;;) {
            vector<int> waiting;
            for (int lane = 0; lane < size; ++lane) {
                advance(lanes[lane]);
                if (lanes[lane].waiting_at && !is_block_barrier(*lanes[lane].waiting_at)) waiting.push_back(lane);
            }
            if (waiting.empty()) return;
            // The lanes that are furthest behind go first, so that the warp converges.
            std::stable_sort(waiting.begin(), waiting.end(), [&](int a, int b) { return lanes[a].next < lanes[b].next; });
            bool met = std::any_of(waiting.begin(), waiting.end(), [&](int lane) { return meet(lanes, size, lane); });
            REQUIRE_ELSE(cudaErrorLaunchFailure, met, lanes[waiting[0]].waiting_at->text + " waits for a lane that never comes");
        }
    }

    // Does the warp-wide instruction that a lane waits at, if each lane of its mask has come or ended.
    static bool meet(Thread *lanes, int size, int leader)
    {
        const Instruction &it = *lanes[leader].waiting_at;
        bool masked = it.has(is_sync);
        uint32_t mask = masked ? lanes[leader].get(it.operands.back()) : ~0u, present = 0, votes = 0;
        REQUIRE_ELSE(cudaErrorLaunchFailure, mask >> leader & 1, "a lane is not in its own mask for " + it.text);
        uint64_t offered[32];
        for (int lane = 0; lane < size; ++lane) {
            const Instruction *other = lanes[lane].waiting_at;
            if (!other || !(mask >> lane & 1) || (!masked && other != &it)) continue;
            if (other->text != it.text || (masked && uint32_t(lanes[lane].get(other->operands.back())) != mask)) return false;
            present |= 1u << lane;
            offered[lane] = lanes[lane].get(other->operands[other->results]);
            votes |= (offered[lane] & 1) << lane;
        }
        for (int lane = 0; lane < size; ++lane) {
            if (!(present >> lane & 1)) continue;
            Thread &thread = lanes[lane];
            const Instruction &own = *std::exchange(thread.waiting_at, nullptr);
            if (it.operation == op_activemask) thread.set(own.operands[0], present);
            if (it.operation == op_shfl) shuffle(thread, own, offered, present);
            if (it.operation != op_vote) continue;
            bool all = votes == present, any = votes;
            thread.set(own.operands[0], it.has(is_ballot) ? votes : it.has(is_all) ? all : it.has(is_any) ? any : all || !any);
        }
        return true;
    }

    // shfl d|p, a, b, c   where c holds the last lane of a segment, and the mask that selects the segment
    static void shuffle(Thread &thread, const Instruction &it, const uint64_t *offered, uint32_t present)
    {
        int lane = thread.registers[LANE], b = thread.get(it.operands[it.results + 1]) & 31, c = thread.get(it.operands[it.results + 2]);
        int segment = c >> 8 & 31, bound = (lane & segment) | (c & 31 & ~segment);
        int from = it.has(is_up) ? lane - b : it.has(is_down) ? lane + b : it.has(is_bfly) ? lane ^ b : (lane & segment) | (b & ~segment);
        bool inside = it.has(is_up) ? from >= bound : from <= bound;
        if (!inside) from = lane;
        // What an absent lane gives is undefined.
        thread.set(it.operands[0], present >> from & 1 ? offered[from] : ~uint64_t(0));
        if (it.results == 2) thread.set(it.operands[1], inside);
    }
};
}  // namespace

void run(const Kernel &kernel, dim3 grid, dim3 size, void **arguments, size_t dynamic_shared)
try {
    Block block(kernel, grid, size, arguments, dynamic_shared);
    for (unsigned z = 0; z < grid.z; ++z)
        for (unsigned y = 0; y < grid.y; ++y)
            for (unsigned x = 0; x < grid.x; ++x) block.run(x, y, z);
} catch (Refusal &refusal) {
    refusal.why = "in " + kernel.name + ", " + refusal.why;
    throw;
}
}  // namespace sim
