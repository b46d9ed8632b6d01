#include "core/base/diagnostic.h"

#include "core/base/files.h"

#include <algorithm>
#include <unordered_set>

namespace nacre {

std::string describe(const Diagnostic& diagnostic) {
    std::string text;
    for (const std::string& part : {toUtf8(diagnostic.file), diagnostic.place}) {
        if (!part.empty()) {
            text += part + ": ";
        }
    }
    return text + diagnostic.message;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0;
}

void appendNew(Diagnostics& diagnostics, const Diagnostics& more) {
    if (more.empty()) {
        return;
    }
    std::unordered_set<std::string> seen;
    for (const Diagnostic& diagnostic : diagnostics) {
        seen.insert(describe(diagnostic));
    }
    for (const Diagnostic& diagnostic : more) {
        if (seen.insert(describe(diagnostic)).second) {
            diagnostics.push_back(diagnostic);
        }
    }
}

Error::Error(Diagnostic diagnostic) : std::runtime_error(describe(diagnostic)), m_diagnostic(std::move(diagnostic)) {}

Error::Error(Path file, std::string message) : Error({Severity::Error, std::move(file), {}, std::move(message)}) {}

} // namespace nacre
