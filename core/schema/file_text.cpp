#include "core/schema/file_text.h"

#include <QStringDecoder>

namespace nacre {
namespace {

QStringConverter::Encoding encodingOf(std::string_view bytes) {
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

} // namespace

bool isWideText(std::string_view bytes) {
    return encodingOf(bytes) != QStringConverter::Utf8;
}

std::string decodeText(std::string_view bytes) {
    return QString(QStringDecoder(encodingOf(bytes))(bytes)).toStdString();
}

} // namespace nacre
