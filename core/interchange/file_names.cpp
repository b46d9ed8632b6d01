#include "core/interchange/file_names.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace nacre {

std::string safeFileName(const std::string& name) {
    // Each takes up to three bytes, and common file systems allow 255 for the name and all that is added to it.
    constexpr qsizetype mostCodeUnits = 72;
    static const QRegularExpression forbidden(R"([\x00-\x1f\x7f/\\:*?"<>|]+|\.{2,})");
    static const QRegularExpression looseEnds(R"(^[\s._]+|[\s._]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);

    QString safe = QString::fromStdString(name).left(mostCodeUnits);
    if (!safe.isEmpty() && safe.back().isHighSurrogate()) {
        safe.chop(1);
    }
    safe.replace(forbidden, "_").remove(looseEnds).replace(device, R"(\1_)");
    return safe.isEmpty() ? "unnamed" : safe.toStdString();
}

std::string UniqueNames::take(const std::string& stem, const std::string& extension) {
    std::string name = stem + extension;
    int& number = m_lastNumbers.try_emplace({stem, extension}, 1).first->second;
    while (!m_taken.insert(QString::fromStdString(name).toCaseFolded().toStdString()).second) {
        name = fmt::format("{}-{}{}", stem, ++number, extension);
    }
    return name;
}

} // namespace nacre
