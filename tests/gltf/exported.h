// Looks into a .glb with none of Nacre's own readers.
#pragma once

#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace nacre::test {

class Glb {
public:
    explicit Glb(const Path& file);

    const nlohmann::json& json() const { return m_json; }
    /// `pointer` is within the first material. Null where there is nothing.
    nlohmann::json material(const std::string& pointer = {}) const;
    /// The file behind the material's texture at `pointer`.
    std::string imageFile(const std::string& pointer) const;
    QImage image(const std::string& pointer) const;

private:
    nlohmann::json m_json;
    std::string m_buffer;
};

/// The errors and warnings of Khronos's validator, or why it could not run. Empty for sound files.
QString validate(const std::vector<Path>& files);

} // namespace nacre::test

/// A failure prints the differences.
#define COMPARE_JSON(actual, expected)                                                                                 \
    QCOMPARE(QString::fromStdString(nlohmann::json::diff(actual, expected).dump()), "[]")
