// What Nacre tells its user about a problem: the file, the place in it and the cause.
#pragma once

#include <nacre/result.h>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace nacre {

using Path = std::filesystem::path;

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Path file;
    std::string place; ///< Such as "features.surface.roughness" or "line 3". May be empty.
    std::string message;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// "file: place: message".
std::string describe(const Diagnostic& diagnostic);

bool hasErrors(const Diagnostics& diagnostics);

/// Adds those of `more` that `diagnostics` does not hold yet.
void appendNew(Diagnostics& diagnostics, const Diagnostics& more);

/// Bad input that ends the job at hand.
class Error : public std::runtime_error {
public:
    explicit Error(Diagnostic diagnostic);
    Error(Path file, std::string message);

    const Diagnostic& diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

/// The value of a runtime call, or an Error about `file`.
template <typename Value>
Value orThrow(Result<Value> result, const Path& file = {}) {
    if (!result) {
        throw Error(file, result.failure().message);
    }
    return std::move(*result);
}

} // namespace nacre
