#include "tests/support/materials.h"

#include "core/material/inputs.h"
#include "core/schema/draft.h"

#include <fmt/format.h>

namespace nacre::test {
namespace {

class MaterialDice {
public:
    MaterialDice(std::mt19937& random, Path image) : m_random(random), m_image(std::move(image)) {}

    Material roll(int nodeLimit) {
        const Schema& schema = *Schema::builtIn();
        Material material;
        for (int remaining = pick(m_random, nodeLimit + 1); remaining > 0; --remaining) {
            const Definition& type = oneOf(schema.all(DefinitionKind::Node));
            const std::string id = fmt::format("节点 {}", remaining);
            material.nodes[id] = {block(type), type.id, oneIn(8) ? std::optional(false) : std::nullopt};
            for (const InputDefinition& input : type.inputs) {
                if (!input.namedBy.empty()) {
                    material.nodes[id].inputs[input.namedBy] = Text{id};
                }
            }
            for (const OutputDefinition& output : type.outputs) {
                m_outputs.push_back({id, output.id});
            }
        }
        for (const Definition& feature : schema.features()) {
            if (feature.alwaysOn) {
                material.features[feature.id] = {block(feature)};
            } else if (oneIn(2)) {
                material.features[feature.id] = {block(feature), !oneIn(4), switchKind(feature, schema)};
            }
        }
        return material;
    }

private:
    bool oneIn(std::size_t count) { return pick(m_random, count) == 0; }

    template <typename Item>
    const Item& oneOf(const std::vector<Item>& items) {
        return items[pick(m_random, items.size())];
    }

    std::optional<SwitchKind> switchKind(const Definition& feature, const Schema& schema) {
        if (!oneIn(3)) {
            return std::nullopt;
        }
        return canBeDynamic(feature, schema) && oneIn(2) ? SwitchKind::Dynamic : SwitchKind::Runtime;
    }

    Block block(const Definition& definition) {
        Block made;
        for (const InputDefinition& input : definition.inputs) {
            if (input.type == ValueType::Choice || !oneIn(3)) {
                made.inputs[input.id] = value(input);
            }
        }
        if (oneIn(2)) {
            made.position = glm::dvec2{pick(m_random, 900), -pick(m_random, 900) / 8.0};
        }
        return made;
    }

    Input value(const InputDefinition& input) {
        if (input.type == ValueType::Flag) {
            return oneIn(2);
        }
        if (input.type == ValueType::Choice) {
            return Choice{oneOf(input.options).id};
        }
        if (input.type == ValueType::Text) {
            return toInput(input.defaultValue);
        }
        if (input.type == ValueType::Draft) {
            const int width = 1 + pick(m_random, Draft::largest);
            return drawDraft(width, 1 + pick(m_random, Draft::largest), [&](int, int) { return oneIn(2); });
        }
        if (isRamp(input.type)) {
            Ramp ramp;
            std::generate_n(std::back_inserter(ramp.stops), 1 + pick(m_random, 4),
                            [&] { return Stop{constant(input).value.x, constant(input)}; });
            return ramp;
        }
        if (input.takesWires() && !m_outputs.empty() && oneIn(2)) {
            return oneOf(m_outputs);
        }
        if (input.takesTextures() && oneIn(4)) {
            return texture(input);
        }
        return constant(input);
    }

    Constant constant(const InputDefinition& input) {
        glm::dvec3 numbers;
        for (int index = 0; index < 3; ++index) {
            numbers[index] = std::lerp(input.softRange.lowest, input.softRange.highest, pick(m_random, 997) / 997.0);
        }
        return Constant::ofSize(input.type == ValueType::Any ? 1 + pick(m_random, 3) : componentCount(input.type),
                                numbers);
    }

    TextureInput texture(const InputDefinition& input) {
        TextureInput made{m_image};
        made.uvSet = pick(m_random, 4);
        made.wrapU = static_cast<Wrap>(pick(m_random, 3));
        made.wrapV = static_cast<Wrap>(pick(m_random, 3));
        made.filter = static_cast<Filter>(pick(m_random, 2));
        if (oneIn(3)) {
            made.transform = UvTransform{{2, -3}, {0.25, 0.1}, static_cast<double>(pick(m_random, 360))};
        }
        if (input.type == ValueType::Normal) {
            made.flipGreen = oneIn(2);
        } else if (oneIn(2)) {
            made.channel = static_cast<Channel>(pick(m_random, 4));
            made.colorSpace = static_cast<ColorSpace>(pick(m_random, 2));
            made.invert = oneIn(2);
            made.factor = constant(input);
        }
        return made;
    }

    std::mt19937& m_random;
    Path m_image;
    std::vector<Wire> m_outputs;
};

} // namespace

std::string nmat(std::string_view features, std::string_view nodes) {
    return fmt::format(R"({{"nacre": 1, "features": {{{}}}, "nodes": {{{}}}}})", features, nodes);
}

QString describeAll(const Diagnostics& problems) {
    QString text;
    for (const Diagnostic& problem : problems) {
        text += QString::fromStdString(describe(problem) + '\n');
    }
    return text;
}

void writeDefinition(const Scratch& scratch, const std::string& name, std::string_view json, std::string_view glsl) {
    scratch.write("shaders/" + name + ".json", json);
    if (!glsl.empty()) {
        scratch.write("shaders/" + name + ".glsl", glsl);
    }
}

int pick(std::mt19937& random, std::size_t count) {
    return static_cast<int>(random() % count);
}

Material randomMaterial(std::mt19937& random, const Path& image, int nodeLimit) {
    return MaterialDice(random, image).roll(nodeLimit);
}

} // namespace nacre::test
