// Takes the input for an image or a model, where Nacre's own code reads the bytes: Radiance, glTF, OBJ and a PLY's
// check.
#include "core/interchange/model_materials.h"
#include "core/mesh/model_geometry.h"
#include "core/mesh/reader/obj_outline.h"
#include "core/mesh/reader/ply_check.h"
#include "core/texture/image.h"
#include "tests/fuzz/workbench.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace nacre;
    using namespace nacre::fuzz;
    const std::string_view bytes = textOf({data, size});
    if (bytes.starts_with("#?")) {
        accepts([&] { loadImage(put("a.hdr", bytes)); });
    } else if (bytes.starts_with("ply")) {
        accepts([&] { checkPlyIsWhole(put("a.ply", bytes)); });
    } else if (bytes.starts_with("v ")) {
        outlineObj({data, data + size});
    } else {
        const Path file = put("a.gltf", bytes);
        accepts([&] { importGltfMaterials(file); });
        accepts([&] { finishParts(readGltfParts(file), file); });
    }
    return 0;
}
