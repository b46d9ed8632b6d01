#include "core/stage/picture.h"

#include <png.h>

namespace nacre {

void savePng(const Picture& picture, const Path& file) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.size.x;
    image.height = picture.size.y;
    image.format = PNG_FORMAT_RGBA;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    Bytes png(size);
    if (png_image_write_to_memory(&image, png.data(), &size, 0, picture.rgba.data(), 0, nullptr) == 0) {
        throw Error(file, std::string("cannot be encoded: ") + image.message);
    }
    writeFile(file, {png.data(), size});
}

} // namespace nacre
