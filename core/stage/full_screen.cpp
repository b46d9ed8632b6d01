#include "core/stage/full_screen.h"

#include "core/base/bytes.h"

namespace nacre {

Draw fullScreen(const Program& program, Bindings bindings) {
    static const auto triangle = std::make_shared<const Mesh>(
        Mesh{"screen",
             {{Attribute::Position, makeBlob(std::vector<float>{-1, -1, 0, 3, -1, 0, -1, 3, 0})}},
             makeBlob(std::vector<std::uint32_t>{0, 1, 2}),
             {{0, 3}}});
    return {{program, {.depthWrite = false}, std::move(bindings)}, triangle, triangle->parts.front()};
}

} // namespace nacre
