#include "core/texture/image_decoder.h"

#include <QDataStream>
#include <QFile>
#include <QImageReader>
#include <QtEndian>

#include <cstring>
#include <mutex>

namespace nacre {
namespace {

/// Qt has libtiff premultiply 8-bit colours when the file calls its fourth sample alpha, which wipes out the colour
/// of clear texels. With the sample marked "unspecified" (TIFF 6.0, section 7, ExtraSamples) both leave it alone.
void unmarkTiffAlpha(QByteArray& bytes) {
    constexpr quint16 classicVersion = 42;
    constexpr quint16 extraSamplesTag = 338;
    constexpr quint16 straightAlpha = 2;
    constexpr int bytesOfTypeAndCount = 6;

    QDataStream stream(&bytes, QIODevice::ReadWrite);
    stream.setByteOrder(bytes.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint16 byteOrder = 0;
    quint16 version = 0;
    quint32 directory = 0;
    stream >> byteOrder >> version >> directory;
    if (version != classicVersion || directory >= bytes.size()) {
        return;
    }
    quint16 entries = 0;
    stream.device()->seek(directory);
    stream >> entries;
    for (int entry = 0; entry < entries; ++entry) {
        quint16 tag = 0;
        quint16 value = 0;
        stream >> tag;
        stream.skipRawData(bytesOfTypeAndCount);
        const qint64 valuePosition = stream.device()->pos();
        stream >> value;
        stream.skipRawData(sizeof value);
        if (tag == extraSamplesTag && value == straightAlpha) {
            qToUnaligned(quint16{0}, bytes.data() + valuePosition);
        }
    }
}

/// Qt accepts a BMP that ends early.
void checkBmpLength(const QByteArray& bytes) {
    constexpr int lengthPosition = 2;
    if (qFromLittleEndian<quint32>(bytes.constData() + lengthPosition) > bytes.size()) {
        throw std::runtime_error(cutShortCause);
    }
}

/// Qt's plugin does not tell before it has decoded. The flag lies in the first chunk (RFC 9649).
bool webpHasAlpha(QFile& file) {
    constexpr int chunkPosition = 12;
    constexpr int extendedFlagsOffset = 8;
    constexpr int losslessFlagsOffset = 12;
    constexpr char alphaFlag = 0x10;

    file.seek(chunkPosition);
    const QByteArray chunk = file.read(losslessFlagsOffset + 1).leftJustified(losslessFlagsOffset + 1, '\0');
    return (chunk.startsWith("VP8X") && (chunk[extendedFlagsOffset] & alphaFlag) != 0) ||
           (chunk.startsWith("VP8L") && (chunk[losslessFlagsOffset] & alphaFlag) != 0);
}

int bitsPerChannelOf(QPixelFormat format) {
    if (format.typeInterpretation() == QPixelFormat::FloatingPoint) {
        return 32;
    }
    // The first channel's size, whatever the colour model.
    return format.redSize() == 16 ? 16 : 8;
}

QImage::Format layoutOf(const Image& image) {
    if (image.isFloat()) {
        return QImage::Format_RGBA32FPx4;
    }
    if (image.bitsPerChannel() == 16) {
        return image.channels == 1 ? QImage::Format_Grayscale16 : QImage::Format_RGBA64;
    }
    return image.channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGBA8888;
}

class QtDecoder final : public ImageDecoder {
public:
    explicit QtDecoder(const Path& path) : m_file(path) {
        // Nacre has its own limit; Qt's would refuse legal sizes.
        static std::once_flag limitLifted;
        std::call_once(limitLifted, [] { QImageReader::setAllocationLimit(0); });

        QImageReader reader(&m_file);
        reader.setDecideFormatFromContent(true);
        const QSize size = reader.size();
        if (!size.isValid()) {
            throw std::runtime_error("its header is damaged, or Qt's plugin for the format is not installed");
        }
        const QPixelFormat format = QImage::toPixelFormat(reader.imageFormat());
        m_formatName = reader.format();
        const bool hasAlpha =
            m_formatName == "webp" ? webpHasAlpha(m_file) : format.alphaUsage() == QPixelFormat::UsesAlpha;
        m_info = {size.width(), size.height(), bitsPerChannelOf(format), hasAlpha};
    }

    ImageInfo info() const override { return m_info; }

    Image decode() override {
        QImage picture = readPicture();
        const bool isGrey = picture.pixelFormat().colorModel() == QPixelFormat::Grayscale;
        Image image = blankImage(m_info, isGrey ? 1 : 4);
        picture.convertTo(layoutOf(image));
        if (picture.size() != QSize(image.width, image.height)) {
            throw std::runtime_error("the file is damaged, or of a kind that is not supported");
        }
        for (int y = 0; y < image.height; ++y) {
            std::memcpy(rowStart(image, y), picture.constScanLine(y), image.width * picture.depth() / 8);
        }
        return image;
    }

private:
    QImage readPicture() {
        m_file.seek(0);
        QByteArray bytes = m_file.readAll();
        if (m_formatName == "tiff") {
            unmarkTiffAlpha(bytes);
        } else if (m_formatName == "bmp") {
            checkBmpLength(bytes);
        }
        return QImage::fromData(bytes, m_formatName.constData());
    }

    QFile m_file;
    QByteArray m_formatName;
    ImageInfo m_info;
};

} // namespace

std::unique_ptr<ImageDecoder> openWithQt(const Path& path) {
    return std::make_unique<QtDecoder>(path);
}

} // namespace nacre
