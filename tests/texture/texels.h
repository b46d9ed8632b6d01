// Reads a KTX2 texture back as numbers, sharing no code with its writer.
#pragma once

#include "core/base/diagnostic.h"

#include <nacre/texture.h>

#include <QFloat16>
#include <QtEndian>
#include <glm/glm.hpp>

namespace nacre::test {

class Texels {
public:
    explicit Texels(Blob file) : m_file(std::move(file)), m_texture(orThrow(readKtx2(m_file))) {}

    TextureFormat format() const { return m_texture.format->format; }
    int faces() const { return static_cast<int>(m_texture.faces); }
    int levels() const { return static_cast<int>(m_texture.levels.size()); }
    int width(int level = 0) const { return static_cast<int>(m_texture.levels.at(level).width); }
    int height(int level = 0) const { return static_cast<int>(m_texture.levels.at(level).height); }

    /// The integer codes, or the values of a float format. A cube map's `y` counts through its faces.
    glm::dvec4 at(int level, int x, int y) const {
        const TextureFormatInfo& info = *m_texture.format;
        const std::uint8_t* texel = m_texture.levels.at(level).texels + (y * width(level) + x) * info.bytesPerBlock;
        const bool isFloat = format() == TextureFormat::R16Float || format() == TextureFormat::Rgba16Float;
        glm::dvec4 values(0);
        for (int channel = 0; channel < static_cast<int>(info.channels); ++channel) {
            if (info.bytesPerBlock == info.channels) {
                values[channel] = texel[channel];
            } else if (isFloat) {
                values[channel] = static_cast<float>(qFromUnaligned<qfloat16>(texel + 2 * channel));
            } else {
                values[channel] = qFromUnaligned<quint16>(texel + 2 * channel);
            }
        }
        return values;
    }

private:
    Blob m_file;
    Texture m_texture;
};

} // namespace nacre::test
