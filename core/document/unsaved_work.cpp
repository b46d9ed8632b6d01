#include "core/document/unsaved_work.h"

#include "core/base/files.h"
#include "core/material/material_file.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>

#include <cstring>

// A recovery file is CBOR. Materials are in it as the text of their .nmat files, and tiles as they lie in memory.
namespace nacre {
namespace {

constexpr int recoveryFormat = 1;
constexpr int largestMapSide = 16'384;

using FileTime = std::filesystem::file_time_type;

QString toText(const Path& path) {
    return QString::fromStdString(toUtf8(path));
}

QCborValue materialToCbor(const SharedMaterial& material, const Path& file) {
    return material ? QCborValue(QByteArray::fromStdString(formatMaterial(*material, file))) : QCborValue();
}

QCborMap strokesToCbor(const UnsavedStrokes& strokes) {
    QCborArray tiles;
    for (const auto& [index, tile] : strokes.tiles) {
        tiles.append(QCborArray{index, QByteArray(reinterpret_cast<const char*>(tile->data()), sizeof(*tile))});
    }
    return {{"file", toText(strokes.file)},
            {"existed", strokes.stamp.exists},
            {"bytes", static_cast<qint64>(strokes.stamp.size)},
            {"written", static_cast<qint64>(strokes.stamp.written.time_since_epoch().count())},
            {"width", strokes.size.x},
            {"height", strokes.size.y},
            {"tiles", tiles}};
}

class Reader {
public:
    explicit Reader(Path file) : m_file(std::move(file)) {}

    std::vector<UnsavedMaterial> read() const {
        const QCborValue root = QCborValue::fromCbor(QByteArrayView(readFile(m_file)).toByteArray());
        require(root["format"].toInteger() == recoveryFormat && root["materials"].isArray());
        std::vector<UnsavedMaterial> work;
        for (const QCborValue entry : root["materials"].toArray()) {
            const Path file = readPath(entry["file"]);
            UnsavedMaterial& unsaved =
                work.emplace_back(file, readMaterial(entry["saved"], file), readMaterial(entry["edited"], file));
            require(unsaved.edited != nullptr);
            for (const QCborValue strokes : entry["strokes"].toArray()) {
                unsaved.strokes.push_back(readStrokes(strokes));
            }
        }
        return work;
    }

private:
    void require(bool holds) const {
        if (!holds) {
            throw Error(m_file, "is damaged, or is a recovery file of another release");
        }
    }

    Path readPath(const QCborValue& value) const {
        Path path = fromUtf8(value.toString().toStdString());
        require(path.is_absolute());
        return path;
    }

    static SharedMaterial readMaterial(const QCborValue& text, const Path& file) {
        return text.isByteArray()
                   ? std::make_shared<const Material>(parseMaterial(text.toByteArray().toStdString(), file))
                   : nullptr;
    }

    int readInteger(const QCborValue& value, int lowest, int highest) const {
        require(value.isInteger() && value.toInteger() >= lowest && value.toInteger() <= highest);
        return static_cast<int>(value.toInteger());
    }

    UnsavedStrokes readStrokes(const QCborValue& value) const {
        UnsavedStrokes strokes{
            readPath(value["file"]),
            {value["existed"].toBool(), static_cast<std::uintmax_t>(value["bytes"].toInteger()),
             FileTime(FileTime::duration(value["written"].toInteger()))},
            {readInteger(value["width"], 1, largestMapSide), readInteger(value["height"], 1, largestMapSide)}};
        for (const QCborValue entry : value["tiles"].toArray()) {
            const QByteArray texels = entry[1].toByteArray();
            const auto tile = std::make_shared<Tile<FlowTexel>>();
            require(texels.size() == sizeof(*tile));
            std::memcpy(static_cast<void*>(tile->data()), texels.data(), sizeof(*tile));
            strokes.tiles.emplace(readInteger(entry[0], 0, TileGrid{strokes.size}.count() - 1), tile);
        }
        return strokes;
    }

    Path m_file;
};

} // namespace

void saveUnsavedWork(const std::vector<UnsavedMaterial>& work, const Path& file) {
    QCborArray materials;
    for (const UnsavedMaterial& unsaved : work) {
        QCborArray strokes;
        std::ranges::transform(unsaved.strokes, std::back_inserter(strokes), strokesToCbor);
        materials.append(QCborMap{{"file", toText(unsaved.file)},
                                  {"saved", materialToCbor(unsaved.saved, unsaved.file)},
                                  {"edited", materialToCbor(unsaved.edited, unsaved.file)},
                                  {"strokes", strokes}});
    }
    writeFile(file, bytesOf(QCborValue(QCborMap{{"format", recoveryFormat}, {"materials", materials}}).toCbor()));
}

std::vector<UnsavedMaterial> loadUnsavedWork(const Path& file) {
    return Reader(file).read();
}

} // namespace nacre
