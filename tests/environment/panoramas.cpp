#include "tests/environment/panoramas.h"

#include "core/base/files.h"
#include "tests/environment/reference.h"

#include <ImfHeader.h>
#include <ImfRgbaFile.h>
#include <stb_image_write.h>

#include <random>

namespace nacre::test {

Image lamps(int width, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> share(0, 1);
    std::vector<std::tuple<glm::dvec3, double, glm::dvec3>> discs(8);
    for (auto& [axis, radius, color] : discs) {
        axis = glm::normalize(glm::dvec3{share(random), share(random), share(random)} - 0.5);
        radius = 0.02 + 0.3 * std::pow(share(random), 3);
        color = glm::dvec3{share(random), share(random), share(random)} / (radius * radius);
    }
    return paintPanorama(width, [&](glm::dvec3 direction) {
        glm::dvec3 radiance = 0.1 + 0.05 * direction;
        for (const auto& [axis, radius, color] : discs) {
            radiance += glm::distance(axis, direction) < radius ? color : glm::dvec3(0);
        }
        return radiance;
    });
}

void writeRadiancePanorama(const Path& path, const Image& panorama) {
    stbi_write_hdr(toUtf8(path).c_str(), panorama.width, panorama.height, 4,
                   std::get<std::vector<float>>(panorama.samples).data());
}

void writeDwabPanorama(const Path& path, int width, const std::function<glm::vec3(int, int)>& radiance) {
    Imf::Header header(width, width / 2);
    header.compression() = Imf::DWAB_COMPRESSION;
    Imf::RgbaOutputFile file(toUtf8(path).c_str(), header, Imf::WRITE_RGB);
    std::vector<Imf::Rgba> row(width);
    file.setFrameBuffer(row.data(), 1, 0);
    for (int y = 0; y < width / 2; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec3 color = radiance(x, y);
            row[x] = {color.r, color.g, color.b};
        }
        file.writePixels();
    }
}

} // namespace nacre::test
