#include "core/preview/qt3d_resources.h"

#include "core/base/diagnostic.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace nacre {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

enum KeyKind : std::uint64_t { ProgramKey, TextureKey, MeshKey };

template <typename Container>
QByteArray copyOf(const Container& container) {
    return QByteArrayView(bytesOf(container)).toByteArray();
}

QTextureImageDataPtr describeTexels(const TextureFormatInfo& format, glm::ivec2 size, const QByteArray& texels) {
    auto data = QTextureImageDataPtr::create();
    data->setWidth(size.x);
    data->setHeight(size.y);
    data->setDepth(1);
    data->setLayers(1);
    data->setFaces(1);
    data->setMipLevels(1);
    data->setAlignment(1);
    data->setFormat(static_cast<QOpenGLTexture::TextureFormat>(format.glInternalFormat));
    data->setPixelFormat(static_cast<QOpenGLTexture::PixelFormat>(format.glFormat));
    data->setPixelType(static_cast<QOpenGLTexture::PixelType>(format.glType));
    data->setData(texels, static_cast<int>(format.bytesPerBlock));
    return data;
}

QTextureDataUpdate toQt3d(const TexturePatch& patch) {
    QTextureDataUpdate update;
    update.setMipLevel(patch.level);
    update.setX(patch.rectangle.first.x);
    update.setY(patch.rectangle.first.y);
    update.setData(
        describeTexels(*findTextureFormat(TextureFormat::Rgba8), patch.rectangle.size(), copyOf(patch.rgba)));
    return update;
}

/// One face of one level, which stays in its KTX2 blob until the driver copies it.
class FaceData final : public QTextureImageDataGenerator {
public:
    FaceData(Blob ktx2, const TextureFormatInfo& format, const TextureLevel& level, std::uint32_t face)
        : m_ktx2(std::move(ktx2)), m_format(format), m_level(level),
          m_texels(level.texels + face * level.bytesPerFace) {}

    QTextureImageDataPtr operator()() override {
        return describeTexels(m_format, {m_level.width, m_level.height},
                              QByteArray::fromRawData(reinterpret_cast<const char*>(m_texels),
                                                      static_cast<qsizetype>(m_level.bytesPerFace)));
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }

    QT3D_FUNCTOR(FaceData)

private:
    Blob m_ktx2;
    TextureFormatInfo m_format;
    TextureLevel m_level;
    const std::uint8_t* m_texels;
};

class FaceImage final : public QAbstractTextureImage {
public:
    explicit FaceImage(QTextureImageDataGeneratorPtr data) : m_data(std::move(data)) {}

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return m_data; }

private:
    QTextureImageDataGeneratorPtr m_data;
};

QTextureWrapMode::WrapMode toQt3d(Wrap wrap) {
    return wrap == Wrap::Clamp    ? QTextureWrapMode::ClampToEdge
           : wrap == Wrap::Mirror ? QTextureWrapMode::MirroredRepeat
                                  : QTextureWrapMode::Repeat;
}

QAbstractTexture* makeTexture(const TextureBinding& binding, float anisotropy) {
    const Texture source = orThrow(readKtx2(binding.ktx2));
    QAbstractTexture* texture = source.faces > 1 ? static_cast<QAbstractTexture*>(new QTextureCubeMap) : new QTexture2D;
    const bool smooth = binding.sampler.filter == Filter::Linear;
    texture->setFormat(static_cast<QAbstractTexture::TextureFormat>(source.format->glInternalFormat));
    texture->setSize(static_cast<int>(source.levels[0].width), static_cast<int>(source.levels[0].height));
    texture->setMipLevels(static_cast<int>(source.levels.size()));
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(smooth ? QAbstractTexture::Linear : QAbstractTexture::Nearest);
    texture->setMaximumAnisotropy(smooth ? anisotropy : 1);
    texture->wrapMode()->setX(toQt3d(binding.sampler.wrapU));
    texture->wrapMode()->setY(toQt3d(binding.sampler.wrapV));
    for (std::size_t level = 0; level < source.levels.size(); ++level) {
        for (std::uint32_t face = 0; face < source.faces; ++face) {
            auto* image = new FaceImage(
                QSharedPointer<FaceData>::create(binding.ktx2, *source.format, source.levels[level], face));
            image->setMipLevel(static_cast<int>(level));
            image->setFace(static_cast<QAbstractTexture::CubeMapFace>(QAbstractTexture::CubeMapPositiveX + face));
            texture->addTextureImage(image);
        }
    }
    return texture;
}

Qt3DCore::QGeometry* makeGeometry(const Mesh& mesh) {
    // Qt3D binds attributes by their names in shaders/lib/vertex.glsl.
    constexpr std::array names{"vertexPosition", "vertexNormal", "vertexTangent", "vertexUv0",    "vertexUv1",
                               "vertexUv2",      "vertexUv3",    "vertexColor",   "vertexJoints", "vertexWeights"};
    auto* geometry = new Qt3DCore::QGeometry;
    std::map<std::uint64_t, Qt3DCore::QBuffer*> buffers;
    const auto addAttribute = [&](const Blob& blob, QAttribute::VertexBaseType type, std::uint32_t components) {
        Qt3DCore::QBuffer*& buffer = buffers[blob.hash];
        if (buffer == nullptr) {
            buffer = new Qt3DCore::QBuffer(geometry);
            buffer->setData(copyOf(blob));
        }
        const auto count = static_cast<uint>(blob.size / (components * sizeof(std::uint32_t)));
        auto* attribute = new QAttribute(buffer, type, components, count);
        geometry->addAttribute(attribute);
        return attribute;
    };
    for (const VertexStream& stream : mesh.streams) {
        addAttribute(stream.floats, QAttribute::Float, floatCount(stream.attribute))
            ->setName(stream.attribute == Attribute::Visibility ? "vertexVisibility"
                                                                : names.at(static_cast<std::size_t>(stream.attribute)));
    }
    addAttribute(mesh.indices, QAttribute::UnsignedInt, 1)->setAttributeType(QAttribute::IndexAttribute);
    return geometry;
}

} // namespace

template <typename Node, typename Maker>
Node* Qt3dResources::find(const std::vector<std::uint64_t>& key, Maker make) {
    Entry& entry = m_entries[key];
    if (entry.node == nullptr) {
        entry.node = make();
        entry.node->setParent(m_owner);
    }
    entry.lastUse = m_generation;
    return static_cast<Node*>(entry.node);
}

QShaderProgram* Qt3dResources::program(const Program& program) {
    return find<QShaderProgram>({ProgramKey, program.vertex.hash, program.fragment.hash}, [&] {
        auto* node = new QShaderProgram;
        node->setVertexShaderCode(copyOf(program.vertex));
        node->setFragmentShaderCode(copyOf(program.fragment));
        return node;
    });
}

QAbstractTexture* Qt3dResources::texture(const TextureBinding& binding) {
    const auto number = [](auto setting) {
        return static_cast<std::uint64_t>(setting);
    };
    const Sampler& sampler = binding.sampler;
    const std::vector<std::uint64_t> key{TextureKey, binding.ktx2.hash, number(sampler.wrapU), number(sampler.wrapV),
                                         number(sampler.filter)};
    const auto live = m_live.find(binding.ktx2.hash);
    auto* texture = find<QAbstractTexture>(key, [&] {
        const Blob ktx2 = live == m_live.end() ? binding.ktx2 : buildFlowTexture(live->second);
        m_uploadedBytes += ktx2.size;
        return makeTexture({binding.name, ktx2, sampler}, m_anisotropy);
    });
    if (live != m_live.end()) {
        std::optional<FlowTexture>& content = m_entries.at(key).content;
        if (!content) {
            content.emplace(live->second);
        }
        for (const TexturePatch& patch : content->catchUp(live->second)) {
            m_uploadedBytes += patch.rgba.size();
            texture->updateData(toQt3d(patch));
        }
    }
    return texture;
}

Qt3DCore::QGeometry* Qt3dResources::geometry(const Mesh& mesh) {
    std::vector<std::uint64_t> key{MeshKey, mesh.indices.hash};
    for (const VertexStream& stream : mesh.streams) {
        key.push_back(stream.floats.hash);
    }
    return find<Qt3DCore::QGeometry>(key, [&] { return makeGeometry(mesh); });
}

void Qt3dResources::age() {
    constexpr int generationsKept = 3;
    std::erase_if(m_entries, [&](const auto& item) {
        const bool stale = item.second.lastUse < m_generation - generationsKept;
        if (stale) {
            m_deletedPrograms += item.first.front() == ProgramKey ? 1 : 0;
            delete item.second.node;
        }
        return stale;
    });
    ++m_generation;
}

} // namespace nacre
