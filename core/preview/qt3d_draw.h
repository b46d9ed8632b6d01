// One draw of a frame as a Qt3D entity, which is updated in place from frame to frame.
#pragma once

#include "core/preview/qt3d_resources.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>

namespace nacre {

/// What an update did to Qt3D's scene.
struct Qt3dChanges {
    bool values = false; ///< They show in the next frame.
    bool nodes = false;  ///< They take some frames to settle.

    Qt3dChanges& operator|=(Qt3dChanges more) {
        values |= more.values;
        nodes |= more.nodes;
        return *this;
    }
};

/// Bindings as parameters of a render pass or of a frame graph node.
class Qt3dParameters {
public:
    using Attach = std::function<void(Qt3DRender::QParameter*)>;

    explicit Qt3dParameters(Attach attach) : m_attach(std::move(attach)) {}

    Qt3dChanges update(const Bindings& bindings, Qt3dResources& resources);

private:
    Qt3DRender::QParameter* parameter(const std::string& name);

    Attach m_attach;
    std::map<std::string, Qt3DRender::QParameter*> m_parameters;
};

class Qt3dDraw : public Qt3DCore::QEntity {
public:
    Qt3dDraw();

    /// `layer` decides which leaf of the frame graph draws it.
    Qt3dChanges update(const Draw& draw, Qt3DRender::QLayer* layer, Qt3dResources& resources);

private:
    void setState(const RenderState& state);

    Qt3DRender::QGeometryRenderer* m_renderer = new Qt3DRender::QGeometryRenderer;
    Qt3DRender::QRenderPass* m_pass = new Qt3DRender::QRenderPass;
    Qt3DRender::QLayer* m_layer = nullptr;
    std::optional<RenderState> m_state;
    Qt3dParameters m_parameters;
};

} // namespace nacre
