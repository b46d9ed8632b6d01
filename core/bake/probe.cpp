#include "core/bake/probe.h"

#include "core/base/files.h"
#include "core/mesh/mesh.h"
#include "core/shadergen/input_lowering.h"
#include "core/shading/material_block.h"
#include "core/shading/problems.h"
#include "core/stage/gl_renderer.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr int samplesAcross = 2;
constexpr int tileSide = 512;
/// Programs that are no longer wanted are let go all at once, when there are this many.
constexpr std::size_t mostKeptStages = 400;

const Definition& probePass() {
    static const Definition pass{
        .kind = DefinitionKind::Pass, .id = "probe", .hooks = {Hook::Output}, .source = builtInSource("post/probe")};
    return pass;
}

Varyings readsOf(const ShaderGraph& graph) {
    Varyings reads;
    for (const Operation& operation : graph.operations) {
        reads |= operation.reads;
        for (const Operand& argument : operation.arguments) {
            if (argument.source == OperandSource::UvSet) {
                reads.set(argument.index);
            }
        }
    }
    return reads;
}

/// Looks straight at the square -1..1, so that the tile at `corner` of an image of `side` fills the target.
FrameBlock frameFor(glm::ivec2 corner, int tile, int side) {
    const float scale = static_cast<float>(side) / static_cast<float>(tile);
    const glm::vec2 shift = scale - 1 - 2.0F * glm::vec2(corner) / static_cast<float>(tile);
    FrameBlock frame;
    frame.viewProjection = {scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, -0.5F, 0, shift.x, -shift.y, 0, 1};
    frame.eye = {0, 0, 8};
    return frame;
}

/// Adds the mean of each square of samples to `image`. They run from the bottom row up.
void resolveTile(const std::vector<glm::vec4>& samples, glm::ivec2 corner, int tile, ProbeImage& image) {
    const std::size_t across = std::size_t{samplesAcross} * tile;
    const glm::ivec2 extent = glm::min(glm::ivec2(tile), image.side - corner) * samplesAcross;
    for (int y = 0; y < extent.y; ++y) {
        const std::size_t row = static_cast<std::size_t>(corner.y + y / samplesAcross) * image.side + corner.x;
        for (int x = 0; x < extent.x; ++x) {
            const glm::vec4 sample = samples[(across - 1 - y) * across + x];
            image.texels[row + x / samplesAcross] +=
                glm::mix(sample, glm::vec4(0), glm::isnan(sample)) / float{samplesAcross * samplesAcross};
        }
    }
}

} // namespace

Probe::Probe(const Material& material, const Schema& schema, Path materialFile, const Wire& output)
    : file(std::move(materialFile)) {
    static const Step write{.hook = Hook::Output, .function = "writeProbe"};
    GraphBuilder builder(graph);
    const std::optional<Operand> value = InputLowering(material, schema, builder).follow(output);
    if (!value) {
        throw Error({Severity::Error, file, placeOf(BlockId{DefinitionKind::Node, output.node}),
                     "this output carries nothing: the node is muted or broken"});
    }
    type = value->type;
    graph.steps.push_back({&probePass(), &write, {builder.convert(*value, ValueType::Vector3)}});
    reads = readsOf(graph);
    program = emitProgram(graph, {&probePass()});
}

std::optional<std::string> Probe::obstacleToBaking() const {
    const auto has = [&](Varying varying) {
        return reads[static_cast<std::size_t>(varying)];
    };
    if (has(Varying::Time)) {
        return "it moves with time";
    }
    if (has(Varying::Geometry) || has(Varying::Color) || has(Varying::Visibility) || has(Varying::Probes)) {
        return "it depends on the mesh or the view";
    }
    if (has(Varying::Uv1) || has(Varying::Uv2) || has(Varying::Uv3)) {
        return "it reads another UV set";
    }
    return type == ValueType::Uv ? std::optional("it is coordinates, which an image holds too coarsely") : std::nullopt;
}

std::uint64_t Probe::fingerprint() const {
    std::string content = program.source.fragment;
    content += textOf(fillBlock(graph, program.layout).bytes);
    for (const TextureValue& texture : graph.textures) {
        const TextureRecipe& recipe = texture.recipe;
        std::error_code absent;
        content += fmt::format("{} {} {} {} {} {} {} {} {}", toUtf8(recipe.file),
                               std::filesystem::last_write_time(recipe.file, absent).time_since_epoch().count(),
                               static_cast<int>(recipe.channel), recipe.srgb, recipe.invert, recipe.flipGreen,
                               static_cast<int>(texture.sampler.wrapU), static_cast<int>(texture.sampler.wrapV),
                               static_cast<int>(texture.sampler.filter));
    }
    return hashBytes(bytesOf(content));
}

Shading Prober::shade(const Path& file, const ShaderGraph& graph, const GeneratedProgram& generated) {
    if (!m_programs || m_programs->compiledStages() > mostKeptStages) {
        m_programs = std::make_unique<ProgramCache>();
        m_device = std::make_unique<gl::Device>();
    }
    const Result<CompiledProgram> program = m_programs->compile(generated.source);
    if (!program) {
        throw Error(compileProblem(file, graph, program.failure()));
    }
    MaterialBlock block = fillBlock(graph, generated.layout);
    Shading shading{program->forTarget(Target::Gl33),
                    {},
                    {{{materialBlockName, std::move(block.bytes)}}},
                    std::move(block.parameters)};
    std::vector<ProgramLayout::TextureSlot> slots = generated.layout.textures;
    std::erase_if(slots, [&](const ProgramLayout::TextureSlot& slot) {
        return std::ranges::count(shading.program.resources, slot.name, &Resource::name) == 0;
    });
    std::vector<TextureRecipe> recipes;
    for (const ProgramLayout::TextureSlot& slot : slots) {
        recipes.push_back(graph.textures[slot.texture].recipe);
        recipes.back().largestSide = m_largestTextureSide;
    }
    const std::vector<TextureCache::Outcome> outcomes = m_textures.build(recipes);
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const TextureValue& texture = graph.textures[slots[index].texture];
        if (const auto* failure = std::get_if<Diagnostic>(&outcomes[index])) {
            throw Error(textureProblems(file, texture, *failure).front());
        }
        shading.bindings.textures.push_back({slots[index].name, std::get<Blob>(outcomes[index]), texture.sampler});
    }
    return shading;
}

ProbeImage Prober::draw(const Probe& probe, int side, const std::string& mesh) {
    std::shared_ptr<const Mesh>& shape = m_meshes[mesh];
    if (!shape) {
        shape = std::make_shared<const Mesh>(loadMesh(mesh));
    }
    const Draw draw{shade(probe.file, probe.graph, probe.program), shape, shape->parts.front()};
    const int tile = std::min(side, tileSide);
    ProbeImage image{probe.type, side, std::vector(static_cast<std::size_t>(side) * side, glm::vec4(0))};
    for (int y = 0; y < side; y += tile) {
        for (int x = 0; x < side; x += tile) {
            const Bindings shared{{toUniformBlock(frameFor({x, y}, tile, side)), toUniformBlock(ObjectBlock{})}};
            resolveTile(renderValues(*m_device, shared, draw, glm::ivec2(tile * samplesAcross)), {x, y}, tile, image);
        }
    }
    return image;
}

} // namespace nacre
