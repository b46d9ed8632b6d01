// Stands in for libFuzzer's main: gives a fuzzer each named file once, so that what it found stays mended.
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <span>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
    for (const char* file : std::span(argv, argc).subspan(1)) {
        std::ifstream stream(file, std::ios::binary);
        std::fprintf(stderr, "%s%s\n", file, stream ? "" : " cannot be read");
        if (!stream) {
            return 1;
        }
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(stream), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
    return argc > 1 ? 0 : 1;
}

// NOLINTNEXTLINE(readability-identifier-naming): a fuzzer's own mutator refers to it, and never runs here.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t*, std::size_t size, std::size_t) {
    return size;
}
