// Nacre's programs, textures and meshes as Qt3D nodes.
#pragma once

#include "core/flow/flow_texture.h"
#include "core/stage/frame.h"

#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QShaderProgram>

namespace nacre {

/// Makes each node on first use, and shares it by content.
class Qt3dResources {
public:
    /// The nodes become children of `owner`.
    Qt3dResources(Qt3DCore::QNode* owner, float anisotropy) : m_owner(owner), m_anisotropy(anisotropy) {}

    Qt3DRender::QShaderProgram* program(const Program& program);
    Qt3DRender::QAbstractTexture* texture(const TextureBinding& binding);
    Qt3DCore::QGeometry* geometry(const Mesh& mesh);

    /// Such a texture is uploaded whole once. After that, `texture` uploads what has changed.
    void setLiveTextures(LiveTextures live) { m_live = std::move(live); }
    std::size_t uploadedBytes() const { return m_uploadedBytes; }

    /// Call when the scene has changed by more than values. Deletes the nodes that the last few such changes did not
    /// use: keeping some makes flipping a switch back instant.
    void age();
    /// Qt3D keeps these linked for up to 600 frames more.
    int deletedPrograms() const { return m_deletedPrograms; }

private:
    struct Entry {
        Qt3DCore::QNode* node = nullptr;
        int lastUse = 0;
        std::optional<FlowTexture> content; ///< Of a live texture.
    };

    template <typename Node, typename Maker>
    Node* find(const std::vector<std::uint64_t>& key, Maker make);

    Qt3DCore::QNode* m_owner;
    float m_anisotropy;
    int m_generation = 0;
    int m_deletedPrograms = 0;
    LiveTextures m_live;
    std::size_t m_uploadedBytes = 0;
    std::map<std::vector<std::uint64_t>, Entry> m_entries;
};

} // namespace nacre
