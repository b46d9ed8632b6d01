#include <nacre/shading.h>

#include <cstring>

namespace nacre {

bool Shading::set(std::string_view parameter, std::initializer_list<float> values) {
    const std::size_t size = values.size() * sizeof(float);
    for (const Parameter& candidate : parameters) {
        if (candidate.name != parameter || candidate.floats != values.size()) {
            continue;
        }
        for (UniformBlock& block : bindings.blocks) {
            if (block.name == materialBlockName && candidate.offset + size <= block.bytes.size()) {
                std::memcpy(block.bytes.data() + candidate.offset, values.begin(), size);
                return true;
            }
        }
    }
    return false;
}

} // namespace nacre
