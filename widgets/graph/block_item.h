// A feature or a node as a box in the graph. It only shows what it is given.
#pragma once

#include "core/material/project.h"
#include "core/shadergen/input_lowering.h"
#include "core/shadergen/switch_cost.h"
#include "widgets/controls/texture_thumbnail.h"

#include <QCoreApplication>
#include <QGraphicsItem>

namespace nacre {

class BlockItem : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(BlockItem)

public:
    enum { Type = UserType + 1 };

    static constexpr double boxWidth = 164;
    /// The room that a texture takes up, to the left of its input.
    static constexpr double textureReach = 160;
    /// Below this zoom, boxes show no text and no pictures.
    static constexpr double leastLegibleZoom = 0.25;
    /// Below this one, rows would be too small to read. A box shows just its title, enlarged, and its picture.
    static constexpr double leastDetailedZoom = 0.66;

    /// An output, or an input. Some inputs are only shown, and take no wire.
    struct Port {
        std::string id;
        QString label;
        ValueType type = ValueType::Number; ///< For `Any`, what it stands for now.
        bool isOutput = false;
        bool takesWires = true;
        QRectF row;                 ///< Within the box.
        std::optional<Input> value; ///< None for an output, and for an input that follows the mesh's UV.
        QString option;             ///< The label of a choice's option.
        TextureThumbnails::Thumbnail thumbnail;
        bool dimmed = false; ///< The wire under the pointer cannot end here.
        bool folded = false; ///< It is hidden, and its row is the header.

        const Wire* wire() const { return value ? std::get_if<Wire>(&*value) : nullptr; }
        bool hasTexture() const { return value && std::holds_alternative<TextureInput>(*value); }
    };

    struct Context {
        const Material& material;
        const Project& project;
        const NodeTypes& types;
        TextureThumbnails& thumbnails;
        bool showsPictures = true;
        bool foldsFeatures = false; ///< Unless the artist has unfolded them.
    };

    explicit BlockItem(BlockId block);

    void present(const Context& context);
    /// Whether the block's inputs are as they were presented.
    bool shows(const Material& material) const;

    /// It takes effect when the box is next presented.
    void setFolded(bool folded) { m_foldedByHand = folded; }
    void setPicture(const QImage& picture);
    void setProblems(Diagnostics problems);
    void setSwitchCost(const std::optional<SwitchCost>& cost);
    void dimPorts(const std::function<bool(const Port&)>& isDimmed);

    const BlockId& block() const { return m_block; }
    /// Null for a name that the schema does not know.
    const Definition* definition() const { return m_definition; }
    const QString& title() const { return m_title; }
    const QColor& color() const { return m_color; }
    const std::vector<Port>& ports() const { return m_ports; }
    const Diagnostics& problems() const { return m_problems; }
    const QPixmap& picture() const { return m_picture; }
    QString footer() const;
    QSizeF size() const { return m_size; }
    /// Its height, had the artist neither folded nor unfolded it.
    double usualHeight() const { return m_usualHeight; }
    /// A feature that is folded shows only the inputs that have a wire or a texture.
    bool canFold() const { return m_block.kind == DefinitionKind::Feature && m_definition != nullptr; }
    bool isFolded() const { return m_folded; }
    bool isOn() const { return m_on; }
    bool isDot() const { return m_isDot; }
    bool wantsPicture() const { return !m_pictureArea.isNull(); }
    bool hasTextures() const;

    /// These use the scene's coordinates.
    QRectF box() const { return {pos(), m_size}; }
    /// The box with the textures that hang on it.
    QRectF footprint() const { return box().adjusted(hasTextures() ? -textureReach : 0, 0, 0, 0); }
    QPointF portPosition(const Port& port) const;
    /// An empty id means the first.
    const Port* findPort(const std::string& id, bool isOutput) const;
    const Port* portNear(const QPointF& position) const;
    /// The port whose row lies under `position`.
    const Port* rowAt(const QPointF& position) const;
    /// The input whose lone number lies under `position`.
    const Port* numberAt(const QPointF& position) const;
    std::optional<QRectF> switchArea() const;
    std::optional<QRectF> foldArea() const;

    int type() const override { return Type; }
    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    friend class BlockPainter;

    void addOutputs(const Context& context);
    void addInputs(const Context& context);
    void fold(bool usually);
    void describeInToolTip();

    BlockId m_block;
    const Definition* m_definition = nullptr;
    Inputs m_presented;
    QString m_title;
    QColor m_color;
    bool m_on = true;
    bool m_hasSwitch = false;
    bool m_isDot = false;
    bool m_folded = false;
    std::optional<bool> m_foldedByHand;
    double m_usualHeight = 0;
    QSizeF m_size;
    QRectF m_bounds;
    QRectF m_pictureArea;
    std::vector<Port> m_ports;
    QPixmap m_picture;
    Diagnostics m_problems;
    std::optional<SwitchCost> m_cost;
};

} // namespace nacre
