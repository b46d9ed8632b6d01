// Draws what one output of a node carries: for its thumbnail, and for a bake.
#pragma once

#include "core/compile/program_cache.h"
#include "core/stage/headless_context.h"
#include "core/texture/texture_cache.h"

#include <nacre/gl.h>

namespace nacre {

inline constexpr int largestBakeSide = 8192;

/// One output as a program. It points into the Schema that it was made with.
struct Probe {
    /// `material` has its parents resolved, and stands in `file`. Throws Error if the output carries nothing.
    Probe(const Material& material, const Schema& schema, Path file, const Wire& output);

    /// Why an image over the UV square would not look as the nodes do, or nothing.
    std::optional<std::string> obstacleToBaking() const;
    /// Equal for probes that draw the same.
    std::uint64_t fingerprint() const;

    Path file;
    ValueType type = ValueType::Number;
    Varyings reads;
    ShaderGraph graph;
    GeneratedProgram program;
};

struct ProbeImage {
    ValueType type = ValueType::Number;
    int side = 0;
    std::vector<glm::vec4> texels; ///< From the top row down. Alpha is how much of the texel the mesh covers.
};

/// Owns an OpenGL context, so it is made, used and destroyed on one thread.
class Prober {
public:
    /// Unless 0, finer mip levels than `largestTextureSide` are dropped. Throws Error.
    explicit Prober(int largestTextureSide = 0) : m_largestTextureSide(largestTextureSide) {}

    /// `mesh` is "plane" for the UV square, or "sphere". Each texel is the mean of four samples. Throws Error.
    ProbeImage draw(const Probe& probe, int side, const std::string& mesh = "plane");

    /// Compiles a program of the material in `file`, and builds the textures that it reads. Throws Error.
    Shading shade(const Path& file, const ShaderGraph& graph, const GeneratedProgram& generated);
    /// The one to draw the last Shading with.
    gl::Device& device() { return *m_device; }

private:
    static constexpr std::size_t thumbnailBudgetBytes = 32 << 20;
    static constexpr std::size_t bakeBudgetBytes = 512 << 20;

    int m_largestTextureSide;
    HeadlessContext m_context;
    std::unique_ptr<ProgramCache> m_programs;
    std::unique_ptr<gl::Device> m_device;
    TextureCache m_textures{m_largestTextureSide == 0 ? bakeBudgetBytes : thumbnailBudgetBytes};
    std::map<std::string, std::shared_ptr<const Mesh>> m_meshes;
};

} // namespace nacre
