#include "core/shadergen/node_calls.h"

#include "core/base/bytes.h"
#include "core/schema/draft.h"
#include "core/schema/ramp.h"

#include <fmt/format.h>

namespace nacre {
namespace {

void replaceFirst(std::string& text, std::string_view mark, const std::string& replacement) {
    if (const std::size_t at = text.find(mark); at != std::string::npos) {
        text.replace(at, mark.size(), replacement);
    }
}

} // namespace

Operand foldRamp(GraphBuilder& builder, const Operation& operation, const Site& site, const InputDefinition& ramp) {
    const bool isCurve = ramp.type == ValueType::Curve;
    const std::vector<Stop> stops = sortedStops(std::get<Ramp>(site.value(ramp)));
    const std::vector<double> slopes = slopesAt(stops);
    const auto operandsOf = [&](std::size_t index) {
        const Naming naming = site.naming(ramp.id) / std::to_string(index);
        std::vector operands{
            builder.uniform(naming / "place", ValueType::Number, stops[index].place),
            builder.uniform(naming / "value", isCurve ? ValueType::Number : ValueType::Color, stops[index].value)};
        if (isCurve) {
            operands.push_back(builder.uniform(naming / "slope", ValueType::Number, slopes[index]));
        }
        return operands;
    };
    Operand soFar = builder.convert(operandsOf(0)[1], operation.results.front());
    for (std::size_t index = 1; index < stops.size(); ++index) {
        Operation span = operation;
        span.arguments.push_back(soFar);
        std::ranges::copy(operandsOf(index - 1), std::back_inserter(span.arguments));
        std::ranges::copy(operandsOf(index), std::back_inserter(span.arguments));
        soFar = builder.evaluate(span).front();
    }
    return builder.settle(soFar);
}

Operand lowerDraft(GraphBuilder& builder, const Naming& naming, const Draft& draft) {
    const auto bitsOf = [&](int row) {
        return row < Draft::largest ? draft.rows[row] : 0.0;
    };
    std::vector operands{
        builder.uniform(naming / "shape", ValueType::Vector3, Constant(draft.width, draft.height, warpShare(draft)))};
    for (int row = 0; row < Draft::largest; row += 3) {
        operands.push_back(builder.uniform(naming / fmt::format("rows{}", row), ValueType::Vector3,
                                           {bitsOf(row), bitsOf(row + 1), bitsOf(row + 2)}));
    }
    return builder.call("draftOf", std::move(operands), ValueType::Draft);
}

void insertCode(Operation& operation, const std::string& code) {
    const std::string content = operation.node->id + ' ' + valueTypeNames[operation.anyType] + ' ' + code;
    const std::string function = fmt::format("{}_{:016x}", operation.function, hashBytes(bytesOf(content)));
    SourceFile source{function, operation.node->source.text};
    replaceFirst(source.text, operation.function, function);
    replaceFirst(source.text, "CODE", code);
    operation.function = function;
    operation.ownSource = std::move(source);
}

} // namespace nacre
