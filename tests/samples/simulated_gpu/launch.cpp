// What the code that nvcc generates calls: it registers the embedded binaries, and launches their kernels.
#include <sys/mman.h>
#include <unistd.h>

#include <memory>

#include "ptx.hpp"
#include "runtime.hpp"

namespace sim {
namespace {
struct FatBinary {
    uint32_t magic;
    uint16_t version, header_size;
    uint64_t size;
};

struct Embedded {
    const FatBinary *binary;
    std::unique_ptr<Module> read;

    string dump() const
    {
        int file = memfd_create("fatbin", MFD_CLOEXEC);
        ssize_t size = binary->header_size + binary->size;
        if (write(file, binary, size) != size) stop("cannot hand the kernels to cuobjdump");
        string command = "'" CUOBJDUMP "' -ptx /proc/" + to_string(getpid()) + "/fd/" + to_string(file), text;
        FILE *output = popen(command.c_str(), "r");
        char buffer[4096];
        while (size_t length = fread(buffer, 1, sizeof buffer, output)) text.append(buffer, length);
        pclose(output);
        close(file);
        return text;
    }

    // As the driver does, takes the newest PTX that is not too new for the device.
    Module &module()
    {
        if (read) return *read;
        string text = dump();
        std::map<int, string, std::greater<int>> versions;
        const string target = "\n.target sm_";
        for (size_t at = 0; (at = text.find(target, at)) != text.npos; ++at)
            versions[atoi(&text[at + target.size()])] = text.substr(at, text.find("\nFatbin ", at) - at);
        if (versions.empty()) stop("machine code is not simulated; embed PTX with -gencode arch=compute_75,code=compute_75");
        auto best = versions.lower_bound(architecture());
        REQUIRE_ELSE(cudaErrorNoKernelImageForDevice, best != versions.end(), "the PTX is for a newer device");
        return *(read = std::make_unique<Module>(best->second));
    }
};

struct Symbol {
    Embedded *owner;
    string name;
};
std::map<const void *, Symbol> symbols;

struct Configuration {
    dim3 grid, block;
    size_t shared;
    cudaStream_t stream;
};
thread_local vector<Configuration> configurations;

void launch(const void *function, dim3 grid, dim3 block, void **arguments, size_t shared, cudaStream_t stream)
{
    if (fault) return;
    expect_stream(stream);
    REQUIRE_ELSE(cudaErrorInvalidDeviceFunction, symbols.count(function), "that is no kernel");
    const Kernel &kernel = symbols[function].owner->module().kernel(symbols[function].name);
    cudaDeviceProp device = properties();
    const unsigned blocks[] = {grid.x, grid.y, grid.z}, threads[] = {block.x, block.y, block.z};
    bool fits = size_t(block.x) * block.y * block.z <= size_t(device.maxThreadsPerBlock);
    for (int i = 0; i < 3; ++i) fits &= blocks[i] - 1 < unsigned(device.maxGridSize[i]) && threads[i] - 1 < unsigned(device.maxThreadsDim[i]);
    REQUIRE_ELSE(cudaErrorInvalidConfiguration, fits, "the grid or block of " + kernel.name + " is empty or too large");
    REQUIRE(kernel.shared_size + shared <= device.sharedMemPerBlock, kernel.name + " needs too much shared memory");
    count("kernels");
    run(kernel, grid, block, arguments, shared);
}

char *variable_at(const void *symbol)
{
    REQUIRE_ELSE(cudaErrorInvalidSymbol, symbols.count(symbol), "that is no variable of the device");
    return (char *)symbols[symbol].owner->module().address_of(symbols[symbol].name);
}
}  // namespace
}  // namespace sim

using namespace sim;

cudaError_t cudaLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments, size_t shared, cudaStream_t stream)
    RUNTIME(launch(function, grid, block, arguments, shared, stream))
cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset, cudaMemcpyKind kind)
    RUNTIME(copy(variable_at(symbol) + offset, from, size, kind))
cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset, cudaMemcpyKind kind)
    RUNTIME(copy(to, variable_at(symbol) + offset, size, kind))

extern "C" {
// The argument is a magic number and a version, and then the binary's address.
Embedded *__cudaRegisterFatBinary(const FatBinary **wrapper) { return new Embedded{wrapper[1]}; }
void __cudaRegisterFatBinaryEnd(Embedded *) {}
void __cudaUnregisterFatBinary(Embedded *) {}
void __cudaRegisterFunction(Embedded *owner, const void *host, char *, const char *name) { symbols[host] = {owner, name}; }
void __cudaRegisterVar(Embedded *owner, const void *host, char *, const char *name) { symbols[host] = {owner, name}; }

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared, cudaStream_t stream)
{
    configurations.push_back({grid, block, shared, stream});
    return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, cudaStream_t *stream)
{
    const Configuration &last = configurations.back();
    *grid = last.grid, *block = last.block, *shared = last.shared, *stream = last.stream;
    configurations.pop_back();
    return cudaSuccess;
}

// CUDA 13 launches through a handle.
cudaError_t __cudaGetKernel(const void **handle, const void *function)
{
    *handle = function;
    return cudaSuccess;
}

cudaError_t __cudaLaunchKernel(const void *handle, dim3 grid, dim3 block, void **arguments, size_t shared, cudaStream_t stream)
{
    return cudaLaunchKernel(handle, grid, block, arguments, shared, stream);
}
}
