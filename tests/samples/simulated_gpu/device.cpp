#include "device.hpp"

#include <mutex>

namespace sim {
cudaError_t fault = cudaSuccess;

namespace {
constexpr uintptr_t FIRST_ADDRESS = uintptr_t(1) << 56;
std::mutex device_lock;
const char *current_call = "";
std::map<uintptr_t, Allocation> allocations;
uintptr_t next_address = FIRST_ADDRESS;
size_t used_memory = 0;
std::map<const void *, const char *> objects;

struct Counts : std::map<string, long> {
    // A process that never used the device, such as a shell, leaves the file alone.
    void save() const
    {
        FILE *file = empty() ? nullptr : fopen(option("COUNTS").c_str(), "w");
        if (!file) return;
        for (auto &[what, number] : *this) fprintf(file, "%s %ld\n", what.c_str(), number);
        fclose(file);
    }
    ~Counts() { save(); }
} counts;
}  // namespace

string option(const char *name, const char *otherwise)
{
    const char *value = getenv((string("SIMULATED_GPU_") + name).c_str());
    return value ? value : otherwise;
}

int architecture() { return std::stoi(option("ARCH", "75")); }

double distortion() { return option("WRONG") == current_call ? 1.25 : 1; }

void count(const string &what)
{
    if (counts.empty()) remove(option("COUNTS").c_str());
    ++counts[what];
}

void stop(const string &why)
{
    fprintf(stderr, "simulated GPU: %s\n", why.c_str());
    counts.save();
    abort();
}

Call::Call(const char *name)
{
    device_lock.lock();
    count(current_call = name);
}

Call::~Call() { device_lock.unlock(); }

cudaError_t Call::refuse(const Refusal &refusal)
{
    fprintf(stderr, "simulated GPU: %s: %s\n", current_call, refusal.why.c_str());
    count("refusals");
    counts.save();
    // The runtime numbers the errors that ruin a context from 700.
    if (refusal.error / 100 == 7) fault = refusal.error;
    return refusal.error;
}

size_t total_memory() { return std::stoull(option("MEGABYTES", "8192")) << 20; }

size_t free_memory() { return total_memory() - used_memory; }

bool is_device_address(const void *pointer) { return uintptr_t(pointer) >= FIRST_ADDRESS; }

void *allocate(size_t size, cudaMemoryType type)
{
    if (!size) return nullptr;
    bool on_device = type == cudaMemoryTypeDevice;
    void *bytes = nullptr;
    REQUIRE_ELSE(cudaErrorMemoryAllocation, (!on_device || size <= free_memory()) && !posix_memalign(&bytes, 256, size),
                 "no room for " + to_string(size) + " bytes");
    memset(bytes, GARBAGE, size);
    uintptr_t address = on_device ? next_address : uintptr_t(bytes);
    if (on_device) {
        // The gap keeps an overrun from landing in the next allocation.
        next_address += (size / 512 + (1 << 21)) * 512;
        used_memory += size;
    }
    allocations[address] = {address, size, static_cast<char *>(bytes), type};
    return reinterpret_cast<void *>(address);
}

void release(const void *pointer, bool pinned)
{
    if (!pointer) return;
    auto found = allocations.find(uintptr_t(pointer));
    REQUIRE(found != allocations.end() && (found->second.type == cudaMemoryTypeHost) == pinned,
            "the pointer is not the start of a live allocation of this kind");
    if (is_device_address(pointer)) used_memory -= found->second.size;
    free(found->second.bytes);
    allocations.erase(found);
}

const Allocation *allocation_at(const void *pointer)
{
    auto after = allocations.upper_bound(uintptr_t(pointer));
    if (after == allocations.begin()) return nullptr;
    const Allocation &found = (--after)->second;
    return uintptr_t(pointer) - found.address < found.size ? &found : nullptr;
}

char *reach(const void *pointer, size_t size, size_t alignment, const char *what)
{
    if (!size) return nullptr;
    const Allocation *found = allocation_at(pointer);
    const char *place = is_device_address(pointer) ? " is outside every allocation" : " is host memory";
    REQUIRE_ELSE(cudaErrorIllegalAddress, found, string(what) + (pointer ? place : " is null"));
    size_t offset = uintptr_t(pointer) - found->address;
    REQUIRE_ELSE(cudaErrorIllegalAddress, size <= found->size - offset,
                 string(what) + " overruns its allocation: " + to_string(size) + " bytes at " + to_string(offset) +
                     " of " + to_string(found->size));
    REQUIRE_ELSE(cudaErrorMisalignedAddress, uintptr_t(pointer) % alignment == 0,
                 string(what) + " is misaligned: its address is no multiple of " + to_string(alignment));
    return found->bytes + offset;
}

void remember(const void *object, const char *kind) { objects[object] = kind; }

void expect(const void *object, const char *kind)
{
    auto found = objects.find(object);
    REQUIRE_ELSE(cudaErrorInvalidResourceHandle, found != objects.end() && !strcmp(found->second, kind),
                 string("that is no live ") + kind);
}

void forget(const void *object, const char *kind)
{
    expect(object, kind);
    objects.erase(object);
}

void expect_stream(cudaStream_t stream)
{
    if (stream && stream != cudaStreamLegacy && stream != cudaStreamPerThread) expect(stream, "stream");
}
}  // namespace sim

// Every other function of the real libraries leads here.
extern "C" void not_simulated(const char *name) { sim::stop(std::string(name) + " is not simulated"); }
