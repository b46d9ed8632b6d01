#include "widgets/inspect/texture_viewer.h"

#include "core/inspect/inspection.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/inspect/histogram_chart.h"
#include "widgets/inspect/image_canvas.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace nacre {
namespace {

enum Column : int { Lowest = 1, Mean, Highest, Texel };

ShownChannels channelsRead(const TextureInput& texture, const InputDefinition& input) {
    const int channel = static_cast<int>(texture.channel.value_or(Channel{}));
    return fetchedType(texture, input.type) == ValueType::Number
               ? static_cast<ShownChannels>(static_cast<int>(ShownChannels::Red) + channel)
               : ShownChannels::Color;
}

/// What 1 is stored as.
double fullScale(const Image& image) {
    return image.isFloat() ? 1 : (1 << image.bitsPerChannel()) - 1;
}

int decimalsFor(const Image& image) {
    return image.isFloat() ? 3 : 0;
}

} // namespace

TextureViewer::TextureViewer(Document& document, QWidget& parent)
    : QDialog(&parent), m_document(document), m_chooser(new QComboBox),
      m_channels(new SegmentedControl({"RGB", "RGBA", "R", "G", "B", "A"})), m_canvas(new ImageCanvas),
      m_chart(new HistogramChart), m_format(plainLabel({}, "dim")), m_place(plainLabel({}, "dim")),
      m_table(new QGridLayout) {
    setWindowTitle(tr("Textures"));
    resize(790, 500);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addWidget(m_canvas, 1);
    row->addLayout(makeSide());

    connect(m_chooser, &QComboBox::activated, this, &TextureViewer::choose);
    connect(m_channels, &SegmentedControl::chosen, this,
            [this](int index) { load(static_cast<ShownChannels>(index)); });
    connect(m_canvas, &ImageCanvas::pointedAt, this, &TextureViewer::showTexel);
    connect(&document, &Document::currentChanged, this, &TextureViewer::listUses);
    connect(&document, &Document::materialChanged, this, &TextureViewer::listUses);
    connect(&document, &Document::filesChanged, this, [this] {
        m_loaded.reset();
        listUses();
        load(m_shownChannels);
    });
    load(m_shownChannels);
    listUses();
}

QLayout* TextureViewer::makeSide() {
    m_chooser->setAccessibleName(tr("Texture"));
    m_chooser->setFixedWidth(m_chart->width());
    m_channels->setAccessibleName(tr("Channels"));
    const std::array headings{tr("Lowest"), tr("Mean"), tr("Highest"), tr("Texel")};
    for (int column = Lowest; column <= Texel; ++column) {
        m_table->addWidget(plainLabel(headings[column - Lowest], "dim"), 0, column, Qt::AlignRight);
        m_table->setColumnStretch(column, 1);
    }
    for (int row = 1; const char* channel : {"R", "G", "B", "A"}) {
        m_table->addWidget(plainLabel(channel, "dim"), row, 0);
        for (int column = Lowest; column <= Texel; ++column) {
            QLabel* cell = plainLabel();
            cell->setAlignment(Qt::AlignRight);
            cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            cell->setAccessibleName(headings[column - Lowest] + ' ' + channel);
            m_table->addWidget(cell, row, column);
        }
        ++row;
    }
    auto* side = new QVBoxLayout;
    side->setSpacing(8);
    side->addWidget(m_chooser);
    side->addWidget(m_format);
    side->addWidget(m_channels);
    side->addWidget(m_chart);
    side->addLayout(m_table);
    side->addWidget(m_place);
    side->addStretch();
    side->addWidget(plainLabel(tr("Drag: move    Wheel: zoom    F: fit"), "dim"));
    return side;
}

void TextureViewer::listUses() {
    const Material& material = m_document.current().resolved;
    std::vector<Use> uses;
    forEachBlock(material, [&](const BlockId& id, const Block& block) {
        const Definition* definition = definitionOf(material, id, m_document.schema());
        if (definition == nullptr) {
            return;
        }
        for (const InputDefinition& input : definition->inputs) {
            const Input value = effectiveInput(&block, input);
            if (const auto* texture = std::get_if<TextureInput>(&value);
                texture != nullptr && holds(input.when, &block, *definition)) {
                uses.push_back({shownLabel(*definition, input), texture->file, channelsRead(*texture, input)});
            }
        }
    });
    // The surface's own come first, as in the panel.
    std::ranges::stable_partition(
        uses, [&](const Use& use) { return use.label.startsWith(shownLabel(m_document.schema().features().front())); });
    if (uses == m_uses) {
        return;
    }
    const QString chosen = m_chooser->currentText();
    m_uses = std::move(uses);
    m_chooser->clear();
    for (const Use& use : m_uses) {
        m_chooser->addItem(use.label);
    }
    m_chooser->setCurrentIndex(std::max(m_chooser->findText(chosen), 0));
    choose(m_chooser->currentIndex());
}

void TextureViewer::choose(int use) {
    load(m_uses.empty() ? ShownChannels::Color : m_uses[use].channels);
}

void TextureViewer::load(ShownChannels channels) {
    m_shownChannels = channels;
    m_channels->setCurrent(static_cast<int>(channels));
    m_channels->setEnabled(!m_uses.empty());
    m_chooser->setEnabled(!m_uses.empty());
    if (m_uses.empty()) {
        // It waits its turn behind an image that is still being loaded.
        m_job.start([this] {
            return [this] {
                showMessage(tr("This material has no textures."));
            };
        });
        return;
    }
    Job job = [this, channels, file = m_uses[m_chooser->currentIndex()].file, last = m_loaded] {
        std::shared_ptr<const Loaded> loaded = last;
        if (!loaded || loaded->file != file) {
            Image image = loadImage(file);
            const Histogram histogram = histogramOf(image);
            loaded = std::make_shared<const Loaded>(file, std::move(image), histogram);
        }
        return [this, channels, loaded, pictures = channelPictures(loaded->image, channels)] {
            m_loaded = loaded;
            showImage(channels, pictures);
        };
    };
    m_job.start(catching(std::move(job), [this](const Diagnostic& problem) { showMessage(toQt(describe(problem))); }));
}

void TextureViewer::showImage(ShownChannels channels, std::vector<QImage> pictures) {
    const auto& [file, image, histogram] = *m_loaded;
    const QString depth = image.isFloat() ? tr("floating point") : tr("%1 bits").arg(image.bitsPerChannel());
    m_format->setText(fontMetrics().elidedText(toQt(file.filename()), Qt::ElideLeft, m_chart->width()) +
                      QString("\n%1×%2, %3").arg(image.width).arg(image.height).arg(depth));
    m_canvas->setPictures(std::move(pictures));
    const std::optional<int> lone = loneChannel(channels);
    m_chart->setHistogram(histogram, lone ? std::vector{*lone} : std::vector{0, 1, 2});
    const auto figures = [this](double ChannelHistogram::* figure) {
        const Histogram& all = m_loaded->histogram;
        return glm::dvec4(all[0].*figure, all[1].*figure, all[2].*figure, all[3].*figure) * fullScale(m_loaded->image);
    };
    setColumn(Lowest, figures(&ChannelHistogram::lowest), decimalsFor(image));
    setColumn(Mean, figures(&ChannelHistogram::mean), std::max(decimalsFor(image), 1));
    setColumn(Highest, figures(&ChannelHistogram::highest), decimalsFor(image));
    showTexel({});
}

void TextureViewer::showMessage(const QString& message) {
    m_loaded.reset();
    m_canvas->setMessage(message);
    m_format->clear();
    m_chart->setHistogram({}, {});
    for (const Column column : {Lowest, Mean, Highest}) {
        setColumn(column, {}, 0);
    }
    showTexel({});
}

void TextureViewer::showTexel(std::optional<QPoint> texel) {
    if (!texel || !m_loaded) {
        setColumn(Texel, {}, 0);
        m_place->clear();
        return;
    }
    const Image& image = m_loaded->image;
    setColumn(Texel, glm::dvec4(image.at(texel->x(), texel->y())) * fullScale(image), decimalsFor(image));
    m_place->setText(tr("Texel %1, %2").arg(texel->x()).arg(texel->y()));
}

void TextureViewer::setColumn(int column, const std::optional<glm::dvec4>& values, int decimals) {
    for (int channel = 0; channel < glm::dvec4::length(); ++channel) {
        qobject_cast<QLabel*>(m_table->itemAtPosition(channel + 1, column)->widget())
            ->setText(values ? QLocale().toString((*values)[channel], 'f', decimals) : QString());
    }
}

void showTextureViewer(Document& document, QWidget& window) {
    auto* viewer = window.findChild<TextureViewer*>();
    if (viewer == nullptr) {
        viewer = new TextureViewer(document, window);
        viewer->setAttribute(Qt::WA_DeleteOnClose);
    }
    viewer->show();
    viewer->activateWindow();
}

} // namespace nacre
