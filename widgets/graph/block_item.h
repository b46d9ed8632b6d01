// A feature or a node as a box in the graph. It only shows what it is given.
#pragma once

#include "core/material/inputs.h"
#include "widgets/controls/texture_thumbnail.h"

#include <QGraphicsItem>

namespace nacre {

class BlockItem : public QGraphicsItem {
public:
    static constexpr double width = 156;
    /// The room that a texture takes up, to the left of its input.
    static constexpr double textureReach = 176;

    struct Port {
        std::string id;
        QString label;
        ValueType type = ValueType::Number;
        bool isOutput = false;
        std::optional<Input> value; ///< None for an output, and for an input that follows the mesh's UV.
        TextureThumbnails::Thumbnail thumbnail;
    };

    explicit BlockItem(BlockId block);

    /// `definition` is null for a name that the schema does not know.
    void present(const Material& material, const Definition* definition, TextureThumbnails& thumbnails);

    const BlockId& block() const { return m_block; }
    const std::vector<Port>& ports() const { return m_ports; }
    double height() const;
    bool hasTextures() const;

    /// These use the scene's coordinates.
    QPointF portPosition(const Port& port) const;
    const Port* findPort(const std::string& id, bool isOutput) const;
    const Port* portNear(const QPointF& position) const;
    /// The input whose row lies under `position`.
    const Port* inputAt(const QPointF& position) const;
    std::optional<QRectF> switchArea() const;

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF rowOf(const Port& port) const;
    void paintPort(QPainter& painter, const Port& port) const;
    void paintTexture(QPainter& painter, const Port& port, const TextureInput& texture) const;

    BlockId m_block;
    QString m_title;
    QColor m_color;
    bool m_enabled = true;
    bool m_hasSwitch = false;
    std::vector<Port> m_ports;
};

} // namespace nacre
