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
    std::vector<double> numbers(draft.rows.begin(), draft.rows.end());
    numbers.insert(numbers.end(), {static_cast<double>(draft.width), static_cast<double>(draft.height),
                                   turnShare(draft, 0, 1), turnShare(draft, 1, 0), warpShare(draft)});
    std::vector<Operand> operands;
    operands.reserve(numbers.size() / 3);
    for (std::size_t first = 0; first < numbers.size(); first += 3) {
        operands.push_back(builder.uniform(naming / std::to_string(operands.size()), ValueType::Vector3,
                                           {numbers[first], numbers[first + 1], numbers[first + 2]}));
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
