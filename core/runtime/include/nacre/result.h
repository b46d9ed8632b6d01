// How the runtime reports failure: as a value, so that games built without exceptions can use it.
#pragma once

#include <string>
#include <utility>
#include <variant>

namespace nacre {

/// Why something could not be done, as a sentence for a log.
struct Failure {
    std::string message;
};

/// A value, or the reason that there is none.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : m_state(std::move(value)) {}
    Result(Failure failure) : m_state(std::move(failure)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    Value& operator*() { return std::get<0>(m_state); }
    const Value& operator*() const { return std::get<0>(m_state); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Failure& failure() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Failure> m_state;
};

/// Success (`{}`) or a failure.
using Status = Result<std::monostate>;

} // namespace nacre
