#include "core/mesh/reader/collada_images.h"

#include "core/base/files.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace nacre {
namespace {

/// The bytes of image files, by the names that the restated text gives them.
using EmbeddedImages = std::map<std::string, QByteArray>;

/// Assimp follows a sampler's source through samplers first, and so for ever if one is named as its image is.
QString aliasOf(const QString& imageId) {
    return imageId + "/image";
}

/// Reads to the end of an <image>, and returns the name of its file.
QString readImage(QXmlStreamReader& reader, const QString& id, EmbeddedImages& embedded) {
    QString format = reader.attributes().value("format").toString();
    QString text;
    bool isEmbedded = false;
    while (reader.readNextStartElement()) {
        if (reader.name() != u"init_from" && reader.name() != u"data") {
            reader.skipCurrentElement();
            continue;
        }
        isEmbedded = reader.name() == u"data";
        while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
            if (reader.isStartElement() && reader.name() == u"hex") {
                isEmbedded = true;
                format = reader.attributes().value("format").toString();
            }
            text += reader.isStartElement() ? reader.readElementText()
                    : reader.isCharacters() ? reader.text().toString()
                                            : "";
        }
    }
    if (!isEmbedded) {
        return text.trimmed();
    }
    QString name = id + '.' + (format.isEmpty() ? "png" : format.toLower());
    embedded[name.toStdString()] = QByteArray::fromHex(text.toLatin1());
    return name;
}

void restateImage(QXmlStreamReader& reader, QXmlStreamWriter& writer, EmbeddedImages& embedded) {
    const QString id = reader.attributes().value("id").toString();
    const QString name = readImage(reader, id, embedded);
    if (name.isEmpty()) {
        return;
    }
    for (const QString& each : {id, aliasOf(id)}) {
        writer.writeStartElement("image");
        writer.writeAttribute("id", each);
        writer.writeTextElement("init_from", name);
        writer.writeEndElement();
    }
}

/// As COLLADA 1.4.
QByteArray restate(const Path& file, EmbeddedImages& embedded) {
    const Bytes bytes = readFile(file);
    QXmlStreamReader reader(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)));
    reader.setNamespaceProcessing(false);
    QByteArray text;
    QXmlStreamWriter writer(&text);
    while (reader.readNext() != QXmlStreamReader::Invalid && !reader.isEndDocument()) {
        if (reader.isEndElement() || reader.isCharacters()) {
            writer.writeCurrentToken(reader);
        } else if (!reader.isStartElement()) {
            continue;
        } else if (reader.name() == u"image") {
            restateImage(reader, writer, embedded);
        } else if (reader.name() == u"instance_image") {
            writer.writeTextElement("source", aliasOf(reader.attributes().value("url").toString().mid(1)));
            reader.skipCurrentElement();
        } else if (reader.name() == u"COLLADA") {
            writer.writeStartElement("COLLADA");
            writer.writeAttribute("version", "1.4.1");
        } else {
            writer.writeStartElement(reader.qualifiedName().toString());
            writer.writeAttributes(reader.attributes());
        }
    }
    if (reader.hasError()) {
        throw Error(file, fmt::format("cannot be read as a model: line {}: {}", reader.lineNumber(),
                                      reader.errorString().toStdString()));
    }
    return text;
}

/// The scene owns them from then on.
void addTextures(aiScene& scene, const EmbeddedImages& embedded) {
    auto textures = std::make_unique<aiTexture*[]>(scene.mNumTextures + embedded.size());
    std::copy_n(scene.mTextures, scene.mNumTextures, textures.get());
    delete[] std::exchange(scene.mTextures, textures.release());
    for (const auto& [name, bytes] : embedded) {
        aiTexture* texture = scene.mTextures[scene.mNumTextures++] = new aiTexture;
        texture->mFilename.Set(name);
        texture->mWidth = static_cast<unsigned>(bytes.size());
        texture->pcData = new aiTexel[bytes.size() / sizeof(aiTexel) + 1];
        std::ranges::copy(bytes, reinterpret_cast<char*>(texture->pcData));
    }
}

} // namespace

const aiScene* readColladaWithImages(Assimp::Importer& importer, const Path& file, unsigned steps) {
    EmbeddedImages embedded;
    const QByteArray text = restate(file, embedded);
    const aiScene* scene = importer.ReadFileFromMemory(text.data(), text.size(), steps, "dae");
    if (scene != nullptr) {
        addTextures(const_cast<aiScene&>(*scene), embedded);
    }
    return scene;
}

} // namespace nacre
