#include "tests/nodes/node_rig.h"

#include "core/material/material_file.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

namespace nacre::test {
namespace {

constexpr glm::ivec2 samplesPerReading{32, 64};
constexpr float shownSeconds = 1.75F;

constexpr std::string_view probeJson = R"({"uses": ["hash"], "inputs": [
    {"id": "lane", "type": "float", "default": 0}, {"id": "low", "type": "vec3", "default": 0},
    {"id": "high", "type": "vec3", "default": 0}, {"id": "incline", "type": "vec2", "default": 0},
    {"id": "sizes", "type": "vec2", "default": 0}, {"id": "skew", "type": "float", "default": 0},
    {"id": "extremes", "type": "bool", "default": false}],
  "outputs": [{"id": "float", "type": "float"}, {"id": "vec2", "type": "vec2"}, {"id": "vec3", "type": "vec3"},
    {"id": "color", "type": "color"}, {"id": "normal", "type": "normal"}, {"id": "uv", "type": "uv"}],
  "steps": [{"call": "probe", "with": ["lane", "low", "high", "incline", "sizes", "skew", "extremes"]}]})";

constexpr std::string_view probeGlsl = R"(
float probe(Fragment fragment, float lane, vec3 low, vec3 high, vec2 incline, vec2 sizes, float skew, float extremes,
            out vec2 pair, out vec3 triple, out vec3 color, out vec4 normal, out Uv uv) {
    vec2 pixel = floor(gl_FragCoord.xy);
    vec4 shares = vec4(hashCell(pixel, 2.0 * lane), hashCell(pixel, 2.0 * lane + 1.0));
    triple = low + (high - low) * shares.xyz + dot(incline, fragment.uv0.place);
    normal = vec4(normalize(vec3(2.0 * shares.xy - 1.0, 0.2 + shares.z)), 0.3 * shares.w);
    float size = sizes.x * pow(sizes.y / sizes.x, shares.w);
    if (extremes != 0.0) {
        // 0, 0.5, 1e-30 or a million, or 1, 2, -1 or minus a million. An array would be slow to compile.
        vec4 picks = fract(64.0 * shares.x) < 0.5 ? shares.xxxw : shares;
        bvec4 odd = lessThan(fract(4.0 * picks), vec4(0.5));
        bvec4 far = lessThan(fract(2.0 * picks), vec4(0.5));
        normal = mix(mix(mix(vec4(0.0), vec4(0.5), odd), mix(vec4(1e-30), vec4(1e6), odd), far),
                     mix(mix(vec4(1.0), vec4(2.0), odd), mix(vec4(-1.0), vec4(-1e6), odd), far),
                     lessThan(picks, vec4(0.5)));
        triple = normal.xyz;
        size = normal.w;
    }
    pair = triple.xy;
    color = triple;
    uv = Uv(pair, size * mat2(1.0, skew, 2.0 * skew, -1.0), vec2(0.3, -0.7));
    return triple.x;
})";

constexpr std::string_view partsJson = R"({
  "inputs": [{"id": "uv", "type": "uv"}, {"id": "normal", "type": "normal", "default": [0, 0, 1]}],
  "outputs": [{"id": "spread", "type": "float"}, {"id": "across", "type": "vec2"}, {"id": "up", "type": "vec2"},
    {"id": "drift", "type": "vec2"}],
  "steps": [{"call": "probeParts", "with": ["uv", "normal"]}]})";

constexpr std::string_view partsGlsl = R"(
float probeParts(Fragment fragment, Uv uv, vec4 normal, out vec2 across, out vec2 up, out vec2 drift) {
    across = uv.steps[0];
    up = uv.steps[1];
    drift = uv.drift;
    return normal.w;
})";

constexpr Names<Part, 5> partNames{{"numbers", "spread", "across", "up", "drift"}};

constexpr std::string_view rowJson = R"({"inputs": [{"id": "others", "type": "vec3", "default": 0},
    {"id": "value", "type": "vec3", "default": 0}, {"id": "turn", "type": "vec2", "default": 0}],
  "outputs": [{"id": "value", "type": "vec3"}], "steps": [{"call": "probeRow", "with": ["others", "value", "turn"]}]})";

constexpr std::string_view rowGlsl = R"(
vec3 probeRow(Fragment fragment, vec3 others, vec3 value, vec2 turn) {
    return int(gl_FragCoord.y) % int(turn.y) == int(turn.x) ? value : others;
})";

constexpr std::string_view showJson = R"({
  "inputs": [{"id": "value", "type": "vec3", "default": 0}, {"id": "extremes", "type": "bool", "default": false}],
  "steps": [{"hook": "coordinates", "call": "varyMesh", "reads": ["uv0"]},
    {"hook": "atmosphere", "call": "showProbe", "with": ["value", "extremes"]}]})";

// A plane has one normal, one colour and no depth, so they are made to vary. describeMesh does the same.
constexpr std::string_view showGlsl = R"(
void varyMesh(inout Fragment fragment, Surface surface) {
    vec2 place = fragment.uv0.place;
    fragment.uv1 = tileUv(fragment.uv0, vec2(2.0), vec2(-1.0));
    fragment.uv2 = tileUv(fragment.uv0, vec2(3.0), vec2(-2.0));
    fragment.uv3 = tileUv(fragment.uv0, vec2(4.0), vec2(-3.0));
    fragment.color = vec4(place, 1.0 - place.y, place.x * place.y);
    fragment.position.z = 0.5 * fragment.position.x - 0.7 * fragment.position.y;
    fragment.positionSteps = stepsOf(fragment.position);
    vec2 cosines = cos(0.37 * gl_FragCoord.xy);
    vec2 sines = sin(0.37 * gl_FragCoord.xy);
    fragment.tangentToWorld = mat3(cosines.x, 0.0, -sines.x, 0.0, 1.0, 0.0, sines.x, 0.0, cosines.x) *
                              mat3(1.0, 0.0, 0.0, 0.0, cosines.y, sines.y, 0.0, -sines.y, cosines.y) *
                              mat3(1.2, 0.0, 0.0, 0.2, 0.9, 0.0, 0.1, 0.0, 1.1) * fragment.tangentToWorld;
}

void showProbe(Fragment fragment, inout Surface surface, vec3 value, float extremes) {
    surface.radiance = vec3(0.0); // The lighting drops out, and with it most of the time that compiling takes.
    const uvec3 exponentBits = uvec3(0x7f800000u);
    surface.baseColor = extremes == 0.0 ? value : vec3(equal(floatBitsToUint(value) & exponentBits, exponentBits));
})";

void describeMesh(Sample& sample, const View& view, glm::ivec2 pixel) {
    const Ray ray = rayThrough(view, pixel);
    const glm::dmat2x3 tilt(1, 0, 0.5, 0, 1, -0.7);
    sample.meshUv = planeUv(ray.onPlane());
    sample.position = tilt * dvec2(ray.onPlane());
    sample.positionSteps = tilt * (2.0 / view.size.y);
    sample.eye = ray.origin;
    sample.toEye = -ray.direction;
    sample.seconds = shownSeconds;
    const dvec2 angles = 0.37 * dvec2(pixel.x + 0.5, view.size.y - pixel.y - 0.5);
    const glm::dmat4 turn = glm::rotate(glm::rotate(glm::dmat4(1), angles.x, {0, 1, 0}), angles.y, {1, 0, 0});
    sample.tangentToWorld = glm::dmat3(turn) * glm::dmat3(1.2, 0, 0, 0.2, 0.9, 0, 0.1, 0, 1.1);
}

/// Every option with every setting of the flags, at every type.
std::vector<Form> formsOf(const Definition& node) {
    std::vector<Form> forms(1);
    if (node.isGeneric()) {
        forms = {{{}, ValueType::Number}, {{}, ValueType::Vector2}, {{}, ValueType::Color}, {{}, ValueType::Normal}};
    }
    for (const InputDefinition& input : node.inputs) {
        std::vector<Input> settings;
        std::ranges::transform(input.options, std::back_inserter(settings),
                               [](const Option& option) { return Choice{option.id}; });
        if (input.type == ValueType::Flag) {
            settings = {false, true};
        }
        for (Form form : settings.empty() ? std::vector<Form>() : std::exchange(forms, {})) {
            for (const Input& setting : settings) {
                form.settings[input.id] = setting;
                forms.push_back(form);
            }
        }
    }
    return forms;
}

std::vector<Part> partsOf(ValueType type) {
    return type == ValueType::Uv       ? std::vector{Part::Numbers, Part::StepAcross, Part::StepUp, Part::Drift}
           : type == ValueType::Normal ? std::vector{Part::Numbers, Part::Spread}
                                       : std::vector{Part::Numbers};
}

ValueType concrete(ValueType type, const Form& form) {
    return type == ValueType::Any ? form.anyType : type;
}

std::string describeForm(const Form& form) {
    std::string text(valueTypeNames[form.anyType]);
    for (const auto& [id, setting] : form.settings) {
        const auto* choice = std::get_if<Choice>(&setting);
        text += fmt::format(" {}={}", id, choice != nullptr ? choice->option : fmt::to_string(std::get<bool>(setting)));
    }
    return text;
}

Node nodeOf(std::string type, Inputs inputs) {
    return {{std::move(inputs)}, std::move(type)};
}

} // namespace

QString Reading::describe(const Definition& node) const {
    return QString::fromStdString(
        fmt::format("{} of \"{}\" ({})", partNames[part], node.outputs[output].id, describeForm(form)));
}

NodePicture::NodePicture(const Definition& node, Feed feed)
    : m_node(node), m_feed(std::move(feed)), m_view(planeView(SurfaceView::BaseColor)) {
    for (const Form& form : formsOf(node)) {
        for (std::size_t output = 0; output < node.outputs.size(); ++output) {
            const ValueType type = concrete(node.outputs[output].type, form);
            for (const Part part : partsOf(type)) {
                m_readings.push_back({form, output, type, part});
            }
        }
    }
    m_view.size = samplesPerReading * glm::ivec2(1, m_readings.size());
    m_view.timeSeconds = shownSeconds;
}

std::vector<glm::ivec2> NodePicture::pixelsOf(std::size_t reading) const {
    std::vector<glm::ivec2> pixels = test::pixelsOf(samplesPerReading);
    for (glm::ivec2& pixel : pixels) {
        pixel.y = m_view.size.y - 1 - static_cast<int>(pixel.y * m_readings.size() + reading);
    }
    return pixels;
}

Span NodePicture::spanOf(const InputDefinition& input) const {
    if (m_feed.spans.contains(input.id)) {
        return m_feed.spans.at(input.id);
    }
    return input.type == ValueType::Uv ? Span(-1.5, 1.5) : Span(input.softRange.lowest, input.softRange.highest);
}

/// Pixels lie askew in UV, except where the generator would turn a normal to match.
double NodePicture::skew() const {
    return std::ranges::count(m_node.outputs, ValueType::Normal, &OutputDefinition::type) > 0 ? 0 : 0.25;
}

Node NodePicture::probeFor(std::size_t input) const {
    const Span span = spanOf(m_node.inputs[input]);
    return nodeOf("probe", {{"lane", Constant(static_cast<double>(input))},
                            {"low", Constant::ofSize(3, span.low)},
                            {"high", Constant::ofSize(3, span.high)},
                            {"incline", Constant(span.incline.x, span.incline.y)},
                            {"sizes", Constant(m_feed.pixelSizes.x, m_feed.pixelSizes.y)},
                            {"skew", Constant(skew())},
                            {"extremes", m_feed.extremes}});
}

Material NodePicture::material() const {
    Material material;
    Input shown = Constant(0);
    for (std::size_t index = 0; index < m_readings.size(); ++index) {
        const Reading& reading = m_readings[index];
        Node subject = nodeOf(m_node.id, reading.form.settings);
        for (std::size_t lane = 0; lane < m_node.inputs.size(); ++lane) {
            if (const InputDefinition& input = m_node.inputs[lane]; isNumeric(input.type)) {
                const std::string type(valueTypeNames[concrete(input.type, reading.form)]);
                material.nodes[input.id] = probeFor(lane);
                subject.inputs[input.id] = Wire{input.id, type};
            }
        }
        Wire value{"as " + describeForm(reading.form), m_node.outputs[reading.output].id};
        material.nodes[value.node] = subject;
        if (reading.part != Part::Numbers) {
            const std::string parts = fmt::format("parts {}", index);
            material.nodes[parts] = nodeOf("probeParts", {{std::string(valueTypeNames[reading.type]), value}});
            value = {parts, std::string(partNames[reading.part])};
        }
        const std::string row = fmt::format("row {}", index);
        const Constant turn(static_cast<double>(index), static_cast<double>(m_readings.size()));
        material.nodes[row] = nodeOf("probeRow", {{"others", shown}, {"value", value}, {"turn", turn}});
        shown = Wire{row};
    }
    material.features["showProbe"].inputs = {{"value", shown}, {"extremes", m_feed.extremes}};
    return material;
}

Sample NodePicture::sampleAt(glm::ivec2 pixel, int wobble) const {
    constexpr double largestWobble = 5e-7;
    const dvec2 fromBottom(pixel.x, m_view.size.y - 1 - pixel.y);
    const Form& form = m_readings[static_cast<std::size_t>(fromBottom.y) % m_readings.size()].form;
    Sample sample;
    describeMesh(sample, m_view, pixel);
    double lane = 0;
    for (const InputDefinition& input : m_node.inputs) {
        dvec4 shares(cellDice(fromBottom, 2 * lane), cellDice(fromBottom, 2 * lane + 1));
        if (wobble > 0) {
            shares += largestWobble * glm::sign(dvec4(cellDice({wobble, 0}, lane), cellDice({wobble, 1}, lane)) - 0.5);
        }
        ++lane;
        const Span span = spanOf(input);
        const dvec3 triple = glm::mix(span.low, span.high, dvec3(shares)) + glm::dot(span.incline, sample.meshUv);
        const ValueType type = concrete(input.type, form);
        if (type == ValueType::Choice) {
            sample.option = std::get<Choice>(form.settings.at(input.id)).option;
        } else if (type == ValueType::Flag) {
            sample.inputs[input.id] = dvec4(std::get<bool>(form.settings.at(input.id)) ? 1 : 0);
        } else if (type == ValueType::Normal) {
            const dvec3 direction(2.0 * dvec2(shares) - 1.0, 0.2 + shares.z);
            sample.inputs[input.id] = dvec4(glm::normalize(direction), 0.3 * shares.w);
        } else if (type == ValueType::Uv) {
            const double size = m_feed.pixelSizes.x * std::pow(m_feed.pixelSizes.y / m_feed.pixelSizes.x, shares.w);
            sample.uv = triple;
            sample.steps = size * glm::dmat2(1, skew(), 2 * skew(), -1);
            sample.drift = {0.3, -0.7};
        } else {
            const int count = componentCount(type);
            sample.inputs[input.id] = dvec4(triple.x, count > 1 ? triple.y : 0, count > 2 ? triple.z : 0, 0);
        }
    }
    return sample;
}

NodeRig::NodeRig() {
    writeDefinition(scratch(), "nodes/probe", probeJson, probeGlsl);
    writeDefinition(scratch(), "nodes/probeParts", partsJson, partsGlsl);
    writeDefinition(scratch(), "nodes/probeRow", rowJson, rowGlsl);
    writeDefinition(scratch(), "features/showProbe", showJson, showGlsl);
}

NodePicture NodeRig::draw(const Definition& node, const Feed& feed) {
    NodePicture picture(node, feed);
    picture.m_image = linear(scene(formatMaterial(picture.material(), scratch() / "subject.nmat")), picture.m_view);
    return picture;
}

} // namespace nacre::test
