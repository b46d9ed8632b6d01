// A window with the current material's images, flat: their channels, their histograms and each texel's values.
#pragma once

#include "core/document/document.h"
#include "core/inspect/histogram.h"
#include "core/jobs/latest_job.h"
#include "widgets/inspect/channel_picture.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLabel;

namespace nacre {

class HistogramChart;
class ImageCanvas;
class SegmentedControl;

class TextureViewer : public QDialog {
    Q_OBJECT

public:
    TextureViewer(Document& document, QWidget& parent);

    bool busy() const { return m_job.busy(); }

private:
    struct Use {
        QString label;
        Path file;
        ShownChannels channels = ShownChannels::Color; ///< Those that the input reads.

        bool operator==(const Use&) const = default;
    };
    struct Loaded {
        Path file;
        Image image;
        Histogram histogram;
    };

    QLayout* makeSide();
    void listUses();
    void choose(int use);
    void load(ShownChannels channels);
    void showImage(ShownChannels channels, std::vector<QImage> pictures);
    void showMessage(const QString& message);
    void showTexel(std::optional<QPoint> texel);
    void setColumn(int column, const std::optional<glm::dvec4>& values, int decimals);

    Document& m_document;
    std::vector<Use> m_uses;
    std::shared_ptr<const Loaded> m_loaded;
    ShownChannels m_shownChannels = ShownChannels::Color;
    QComboBox* m_chooser;
    SegmentedControl* m_channels;
    ImageCanvas* m_canvas;
    HistogramChart* m_chart;
    QLabel* m_format;
    QLabel* m_place;
    QGridLayout* m_table;
    LatestJob m_job;
};

/// Opens the window's one viewer, or brings it forward.
void showTextureViewer(Document& document, QWidget& window);

} // namespace nacre
