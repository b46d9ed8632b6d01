#include "core/convert/conversion.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/convert/converted_maps.h"
#include "core/convert/png_file.h"
#include "core/convert/reflectance.h"
#include "core/material/edits.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// One step of eight bits, as a JPEG's noise is.
constexpr float negligible = 1.5F / 255;

/// Its inputs have the ids of the other workflow's, and its outputs those of this one's.
std::string nodeTypeTo(Workflow workflow) {
    return workflow == Workflow::MetalRough ? "toMetalRough" : "toSpecGloss";
}

/// So that 0.9 gives 0.1 in the file, and not 0.09999999999999998.
double oneMinus(double value) {
    constexpr double steps = 1e12;
    return std::round((1 - value) * steps) / steps;
}

/// Plain values, read where and how `model` is.
TextureInput placedLike(TextureInput model) {
    const TextureInput plain;
    std::tie(model.file, model.channel, model.factor, model.colorSpace, model.invert) =
        std::tie(plain.file, plain.channel, plain.factor, plain.colorSpace, plain.invert);
    return model;
}

bool isWiredTo(const Material& material, const std::string& node) {
    bool found = false;
    forEachBlock(material, [&](const BlockId&, const Block& block) {
        found = found || std::ranges::any_of(block.inputs, [&](const auto& entry) {
                    const auto* wire = std::get_if<Wire>(&entry.second);
                    return wire != nullptr && wire->node == node;
                });
    });
    return found;
}

class Converter {
public:
    Converter(const Project& project, const Path& file, TextureMeans means)
        : m_file(file), m_means(means), m_inherited(project.inherited(file)), m_result{project.own(file)},
          m_editor(m_result.material, m_inherited, *project.schema), m_original(m_editor.resolved()),
          m_from(surfaceInputs(m_original)), m_to(surfaceInputs({}, otherThan(m_from.workflow))) {}

    Conversion run() {
        loadImages();
        convertColorInputs();
        convertFinish();
        measureAndEncode();
        editMaterial();
        return std::move(m_result);
    }

private:
    bool needsTexels(const SurfaceInput& input) const {
        const TextureInput* texture = input.texture();
        return texture != nullptr && m_means == TextureMeans::NewImages &&
               (&input != &m_from.finish || texture->factor != Constant(1));
    }

    void loadImages() {
        std::vector<std::function<void()>> loads;
        for (const SurfaceInput* input : m_from.all()) {
            if (needsTexels(*input) && !m_sources.contains(input->texture()->file)) {
                loads.emplace_back([this, input, &image = m_sources[input->texture()->file]] {
                    try {
                        image = loadImage(input->texture()->file);
                    } catch (const Error& error) {
                        throw Error({Severity::Error, m_file, placeOf(surfaceAddress(input->definition->id)),
                                     describe(error.diagnostic())});
                    }
                });
            }
        }
        inParallel(loads);
    }

    bool isKnown(const SurfaceInput& input) const {
        return input.wire() == nullptr && (input.texture() == nullptr || m_means == TextureMeans::NewImages);
    }

    InputTexels texelsOf(const SurfaceInput& input) const {
        const TextureInput* texture = input.texture();
        return {input, texture == nullptr      ? nullptr
                       : texture->file.empty() ? &m_made.at(input.definition->id)
                                               : &m_sources.at(texture->file)};
    }

    ColorTexels colorsOf(const SurfaceInputs& inputs) const {
        return {inputs.workflow, texelsOf(inputs.color), texelsOf(inputs.reflection)};
    }

    bool staysWithin(const SurfaceInput& input, float lowest, float highest) const {
        return isKnown(input) && texelsOf(input).all([&](const glm::vec3& texel) {
            return largestOf(texel) >= lowest && largestOf(texel) <= highest;
        });
    }

    bool colorsPairUp() const {
        const TextureInput* color = m_from.color.texture();
        const TextureInput* reflection = m_from.reflection.texture();
        return isKnown(m_from.color) && isKnown(m_from.reflection) &&
               (color == nullptr || reflection == nullptr || coincide(*color, *reflection));
    }

    void convertColorInputs() {
        const bool fromMetalRough = m_from.workflow == Workflow::MetalRough;
        if (const Node* node = earlierNode(m_from.color); node != nullptr && node == earlierNode(m_from.reflection)) {
            restore(m_to.color, *node);
            restore(m_to.reflection, *node);
        } else if (staysWithin(m_from.reflection, 0, fromMetalRough ? negligible : coatReflectance + coatNoise)) {
            // All of it is non-metal, which is what the reflection's default says.
            m_to.color.value = m_from.color.value;
        } else if (fromMetalRough && staysWithin(m_from.reflection, 1 - negligible, 1)) {
            m_to.color.value = Constant(0, 0, 0);
            m_to.reflection.value = m_from.color.value;
        } else if (!fromMetalRough && staysWithin(m_from.color, 0, negligible)) {
            m_to.color.value = m_from.reflection.value;
            m_to.reflection.value = Constant(1);
        } else if (colorsPairUp()) {
            ConvertedColors converted = convertColors(colorsOf(m_from));
            const SurfaceInput& model = m_from.color.texture() == nullptr ? m_from.reflection : m_from.color;
            adopt(m_to.reflection, std::move(converted.reflection), model);
            if (!fromMetalRough && m_to.reflection.value == Input(Constant(0))) {
                m_to.color.value = m_from.color.value;
            } else {
                adopt(m_to.color, std::move(converted.color), model);
            }
        } else {
            leadThroughNode(m_from.color, m_to.color);
            leadThroughNode(m_from.reflection, m_to.reflection);
        }
    }

    void convertFinish() {
        const TextureInput* texture = m_from.finish.texture();
        if (const auto* constant = std::get_if<Constant>(&m_from.finish.value)) {
            m_to.finish.value = Constant(oneMinus(constant->value.x));
        } else if (texture != nullptr && texture->factor == Constant(1)) {
            std::get<TextureInput>(m_to.finish.value = *texture).invert = !texture->invert;
        } else if (needsTexels(m_from.finish)) {
            const bool isWide = m_sources.at(texture->file).bitsPerChannel() > 8;
            adopt(m_to.finish, invertFinish(texelsOf(m_from.finish), isWide), m_from.finish);
        } else if (const Node* node = earlierNode(m_from.finish)) {
            restore(m_to.finish, *node);
        } else {
            leadThroughNode(m_from.finish, m_to.finish);
        }
    }

    void adopt(SurfaceInput& target, ConvertedMap map, const SurfaceInput& model) {
        if (const auto* constant = std::get_if<Constant>(&map)) {
            target.value = *constant;
        } else {
            target.value = placedLike(*model.texture());
            m_made.emplace(target.definition->id, std::get<Image>(std::move(map)));
        }
    }

    void leadThroughNode(const SurfaceInput& source, SurfaceInput& target) {
        if (m_node.empty()) {
            m_node = m_editor.addNode(nodeTypeTo(m_to.workflow), std::nullopt);
        }
        m_editor.setInput({{DefinitionKind::Node, m_node}, source.definition->id}, source.value);
        target.value = Wire{m_node, target.definition->id};
    }

    /// The node through which a conversion the other way led `input`, or null.
    const Node* earlierNode(const SurfaceInput& input) const {
        const Wire* wire = input.wire();
        const auto node = wire == nullptr ? m_original.nodes.end() : m_original.nodes.find(wire->node);
        const bool isIt = node != m_original.nodes.end() && node->second.type == nodeTypeTo(m_from.workflow) &&
                          !node->second.isMuted() && wire->output == input.definition->id;
        return isIt ? &node->second : nullptr;
    }

    static void restore(SurfaceInput& target, const Node& node) {
        target.value = effectiveInput(&node, *target.definition);
    }

    void measureAndEncode() {
        std::vector<std::function<void()>> jobs;
        jobs.reserve(m_made.size() + 1);
        for (const auto& made : m_made) {
            jobs.emplace_back([&png = m_result.images[made.first], &made] { png = encodePng(made.second); });
        }
        if (colorsPairUp()) {
            jobs.emplace_back([this] { m_result.deviation = measureDeviation(colorsOf(m_from), colorsOf(m_to)); });
        }
        inParallel(jobs);
        for (std::string& cause : causesOf(m_result.deviation.value_or(Deviation()))) {
            m_result.notes.push_back({Severity::Warning, m_file,
                                      placeOf(surfaceAddress(m_from.reflection.definition->id)), std::move(cause)});
        }
    }

    std::string originOf(const SurfaceInput& input) const {
        if (const auto made = m_made.find(input.definition->id); made != m_made.end()) {
            return fmt::format("a new image, {} by {}", made->second.width, made->second.height);
        }
        if (const TextureInput* texture = input.texture()) {
            return toUtf8(texture->file.filename()) + (texture->invert ? ", inverted" : ", as it is");
        }
        if (const Wire* wire = input.wire()) {
            return wire->node == m_node ? "a new node" : "the wire from " + wire->node;
        }
        const glm::dvec3 value = std::get<Constant>(input.value).value;
        return input.definition->type == ValueType::Color ? formatHexColor(value) : fmt::format("{:.3g}", value.x);
    }

    /// An instance goes on following its parent where that says the same.
    void assign(const std::string& id, const Input& value) {
        const Input* inherited = m_inherited.find(surfaceAddress(id));
        if (inherited != nullptr && *inherited == value) {
            m_editor.revertInput(surfaceAddress(id));
        } else {
            m_editor.setInput(surfaceAddress(id), value);
        }
    }

    void editMaterial() {
        assign("workflow", Choice{workflowNames[m_to.workflow]});
        for (const SurfaceInput* input : m_to.all()) {
            assign(input->definition->id, input->value);
            m_result.origins.emplace_back(input->definition->label, originOf(*input));
        }
        for (const SurfaceInput* input : m_from.all()) {
            m_editor.revertInput(surfaceAddress(input->definition->id));
            if (earlierNode(*input) != nullptr && !isWiredTo(m_editor.resolved(), input->wire()->node)) {
                m_editor.removeNode(input->wire()->node);
            }
        }
    }

    Path m_file;
    TextureMeans m_means;
    Material m_inherited;
    Conversion m_result;
    MaterialEditor m_editor;
    Material m_original; ///< Resolved.
    SurfaceInputs m_from;
    SurfaceInputs m_to;
    std::map<Path, Image> m_sources;
    std::map<std::string, Image> m_made; ///< By the new input.
    std::string m_node;                  ///< Empty until one is needed.
};

/// Converting the same again finds its own images, and leaves no second copy.
bool holdsOtherThan(const Path& file, const Bytes& content) {
    std::error_code absent;
    return std::filesystem::exists(std::filesystem::symlink_status(file, absent)) &&
           (std::filesystem::file_size(file, absent) != content.size() || readFile(file) != content);
}

} // namespace

Conversion convertSurface(const Project& project, const Path& file, Workflow wanted, TextureMeans means) {
    if (workflowOf(project.resolved(file)) == wanted) {
        return {.material = project.own(file), .deviation = Deviation()};
    }
    return Converter(project, file, means).run();
}

Material storeImages(const Conversion& conversion, const Path& stem) {
    Material material = conversion.material;
    for (const auto& [input, png] : conversion.images) {
        const auto isTaken = [&content = png](const std::string& name) {
            return holdsOtherThan(fromUtf8(name + ".png"), content);
        };
        const Path file = fromUtf8(freeName(toUtf8(absolutePath(stem)) + '-' + input, "-", isTaken) + ".png");
        if (std::error_code absent; !std::filesystem::exists(file, absent)) {
            writeFile(file, png);
        }
        std::get<TextureInput>(material.features.at("surface").inputs.at(input)).file = file;
    }
    return material;
}

} // namespace nacre
