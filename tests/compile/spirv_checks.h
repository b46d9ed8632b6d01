// Khronos's validator, for tests.
#pragma once

#include <nacre/blob.h>

#include <spirv-tools/libspirv.hpp>

namespace nacre::test {

/// Empty for valid SPIR-V.
inline std::string spirvFaults(const Blob& code) {
    std::string faults;
    spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_0);
    tools.SetMessageConsumer([&](auto, auto, const auto&, const char* text) { faults += text; });
    const auto* words = reinterpret_cast<const std::uint32_t*>(code.data.get());
    return tools.Validate(words, code.size / sizeof(std::uint32_t)) ? "" : "invalid SPIR-V: " + faults;
}

} // namespace nacre::test
