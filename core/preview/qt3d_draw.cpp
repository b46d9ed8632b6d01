#include "core/preview/qt3d_draw.h"

#include "core/preview/qt3d_state.h"

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QTechnique>

#include <set>

namespace nacre {

using namespace Qt3DRender;

Qt3dChanges Qt3dParameters::update(const Bindings& bindings, Qt3dResources& resources) {
    Qt3dChanges changes;
    std::set<std::string> used;
    for (const UniformBlock& block : bindings.blocks) {
        QParameter* holder = parameter(block.name);
        auto* buffer = holder->value().value<Qt3DCore::QBuffer*>();
        if (buffer == nullptr) {
            buffer = new Qt3DCore::QBuffer;
            buffer->setParent(holder);
            holder->setValue(QVariant::fromValue(buffer));
            changes.nodes = true;
        }
        const QByteArray bytes(reinterpret_cast<const char*>(block.bytes.data()), std::ssize(block.bytes));
        changes.values |= buffer->data() != bytes;
        buffer->setData(bytes);
        used.insert(block.name);
    }
    for (const TextureBinding& binding : bindings.textures) {
        QParameter* holder = parameter(binding.name);
        QAbstractTexture* texture = resources.texture(binding);
        if (holder->value().value<QAbstractTexture*>() != texture) {
            holder->setValue(QVariant::fromValue(texture));
            changes.nodes = true;
        }
        used.insert(binding.name);
    }
    // A parameter that is left over would point at a texture that is deleted later.
    const std::size_t removed = std::erase_if(m_parameters, [&](const auto& entry) {
        const bool leftOver = !used.contains(entry.first);
        if (leftOver) {
            delete entry.second;
        }
        return leftOver;
    });
    changes.values |= removed > 0;
    return changes;
}

QParameter* Qt3dParameters::parameter(const std::string& name) {
    QParameter*& found = m_parameters[name];
    if (found == nullptr) {
        found = new QParameter;
        found->setName(QString::fromStdString(name));
        m_attach(found);
    }
    return found;
}

Qt3dDraw::Qt3dDraw() : m_parameters([this](QParameter* parameter) { m_pass->addParameter(parameter); }) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(m_pass);
    auto* material = new QMaterial;
    material->setEffect(new QEffect);
    material->effect()->addTechnique(technique);
    addComponent(material);

    // Nothing is culled, and bounds that are given spare Qt3D from reading every vertex.
    m_renderer->setMinPoint({-1, -1, -1});
    m_renderer->setMaxPoint({1, 1, 1});
    addComponent(m_renderer);
}

Qt3dChanges Qt3dDraw::update(const Draw& draw, QLayer* layer, Qt3dResources& resources) {
    QShaderProgram* program = resources.program(draw.shading.program);
    Qt3DCore::QGeometry* geometry = resources.geometry(*draw.mesh);
    const RenderState& state = draw.shading.state;
    const bool isNewState = !m_state || !drawsAlike(*m_state, state);
    const auto offset = static_cast<int>(draw.part.firstIndex * sizeof(std::uint32_t));
    const auto count = static_cast<int>(draw.part.indexCount);
    Qt3dChanges changes{.values = offset != m_renderer->indexBufferByteOffset() || count != m_renderer->vertexCount(),
                        .nodes = program != m_pass->shaderProgram() || geometry != m_renderer->geometry() ||
                                 layer != m_layer || isNewState};
    m_pass->setShaderProgram(program);
    m_renderer->setGeometry(geometry);
    m_renderer->setIndexBufferByteOffset(offset);
    m_renderer->setVertexCount(count);
    if (QLayer* previous = std::exchange(m_layer, layer); previous != layer) {
        if (previous != nullptr) {
            removeComponent(previous);
        }
        addComponent(layer);
    }
    if (isNewState) {
        setState(state);
    }
    return changes |= m_parameters.update(draw.shading.bindings, resources);
}

void Qt3dDraw::setState(const RenderState& state) {
    qDeleteAll(m_pass->renderStates());
    for (QRenderState* node : makeRenderStates(state)) {
        m_pass->addRenderState(node);
    }
    m_state = state;
}

} // namespace nacre
