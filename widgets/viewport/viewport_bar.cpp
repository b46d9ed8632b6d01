#include "widgets/viewport/viewport_bar.h"

#include "widgets/controls/scrub_field.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/view_chooser.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QToolButton>

namespace nacre {
namespace {

void nameItems(QComboBox& chooser, const QStringList& names) {
    for (int index = 0; index < names.size(); ++index) {
        chooser.setItemData(index, names[index]);
    }
}

/// A file that is not in the list yet joins it, above the last item, which opens another.
void showSource(QComboBox& chooser, const std::string& source) {
    if (chooser.findData(toQt(source)) < 0) {
        chooser.insertItem(chooser.count() - 1, toQt(toPath(toQt(source)).stem()), toQt(source));
    }
    chooser.setCurrentIndex(chooser.findData(toQt(source)));
}

} // namespace

ViewportBar::ViewportBar()
    : m_exposure(new ScrubField({{-5, 5}, {-16, 16}, tr("Exposure")})),
      m_backdrop(theme::iconButton("texture", tr("Show the environment unblurred"))),
      m_keyLight(theme::iconButton("light", tr("Key light"))),
      m_compression(theme::iconButton("blocks", tr("Show the textures as they ship"))), m_tools(new QHBoxLayout) {
    setObjectName("viewportBar");
    setAttribute(Qt::WA_StyledBackground);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 6, 6);
    row->setSpacing(6);

    m_mesh = addChooser(tr("Mesh"), {tr("Shader ball"), tr("Sphere"), tr("Cloth"), tr("Cube"), tr("Cylinder"),
                                     tr("Plane"), tr("Test chart"), tr("Open a model…")});
    nameItems(*m_mesh, {"ball", "sphere", "cloth", "cube", "cylinder", "plane", "chart"});
    connectSource(m_mesh, &ViewportSettings::mesh,
                  tr("Models (*.gltf *.glb *.fbx *.obj *.dae *.ply *.stl);;All files (*)"));
    m_environment = addChooser(tr("Environment"), {tr("Studio"), tr("Sky"), tr("Open an HDR…")});
    nameItems(*m_environment, {"studio", "sky"});
    connectSource(m_environment, &ViewportSettings::environment, tr("Panoramas (*.hdr *.exr)"));
    m_backdrop->setCheckable(true);
    row->addWidget(m_backdrop);
    m_keyLight->setObjectName("keyLight");
    m_keyLight->setCheckable(true);
    row->addWidget(m_keyLight);
    row->addStretch();
    row->addLayout(m_tools);
    row->addStretch();
    m_compression->setObjectName("compression");
    m_compression->setCheckable(true);
    row->addWidget(m_compression);
    m_quality = addChooser(tr("Quality"), {});
    m_quality->hide();
    m_view = new ViewChooser;
    addChooser(tr("View"), *m_view);
    m_inspect = theme::iconButton("inspect", tr("Probe, textures and comparisons"));
    m_inspect->setObjectName("inspect");
    m_inspect->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(m_inspect);
    m_toneMap = addChooser(tr("Tone map"), {tr("Neutral"), "ACES", "AgX", tr("No tone map")});
    m_exposure->setAccessibleName(tr("Exposure"));
    m_exposure->setToolTip(tr("In stops"));
    m_exposure->setFixedWidth(112);
    row->addWidget(m_exposure);
    QToolButton* frame = theme::iconButton("frame", tr("Reset the camera (F)"));
    row->addWidget(frame);

    const auto emitWith = [this](auto ViewportSettings::* member) {
        return [this, member](auto value) {
            ViewportSettings settings = m_settings;
            settings.*member = static_cast<std::remove_cvref_t<decltype(settings.*member)>>(std::move(value));
            Q_EMIT edited(settings);
        };
    };
    connect(m_quality, &QComboBox::activated, this, [this, emitWith] {
        emitWith (&ViewportSettings::quality)(m_quality->currentData().toString().toStdString());
    });
    connect(m_view, &QComboBox::activated, this, [this] { Q_EMIT edited(m_view->withChoice(m_settings)); });
    connect(m_toneMap, &QComboBox::activated, this, emitWith(&ViewportSettings::toneMap));
    connect(m_exposure, &ScrubField::edited, this, [this](double stops, Gesture gesture) {
        ViewportSettings settings = m_settings;
        settings.exposureStops = static_cast<float>(stops);
        Q_EMIT edited(settings, gesture);
    });
    connectLighting();
    connect(m_compression, &QToolButton::clicked, this, &ViewportBar::compressionToggled);
    connect(frame, &QToolButton::clicked, this, &ViewportBar::frameWanted);
}

QComboBox* ViewportBar::addChooser(const QString& name, const QStringList& labels) {
    auto* chooser = new QComboBox;
    chooser->addItems(labels);
    addChooser(name, *chooser);
    return chooser;
}

void ViewportBar::addChooser(const QString& name, QComboBox& chooser) {
    chooser.setAccessibleName(name);
    chooser.setToolTip(name);
    chooser.setFocusPolicy(Qt::TabFocus);
    chooser.setMinimumWidth(72);
    chooser.setMaximumWidth(128);
    chooser.setMaxVisibleItems(42);
    chooser.view()->setMinimumWidth(150);
    layout()->addWidget(&chooser);
}

void ViewportBar::connectSource(QComboBox* chooser, std::string ViewportSettings::* source, const QString& fileFilter) {
    connect(chooser, &QComboBox::activated, this, [=, this](int index) {
        QString chosen = chooser->itemData(index).toString();
        if (chosen.isEmpty()) {
            chosen = QFileDialog::getOpenFileName(this, chooser->accessibleName(), {}, fileFilter);
        }
        ViewportSettings settings = m_settings;
        settings.*source = chosen.isEmpty() ? settings.*source : chosen.toStdString();
        Q_EMIT edited(settings);
    });
}

void ViewportBar::setSettings(const ViewportSettings& settings) {
    m_settings = settings;
    showSource(*m_mesh, settings.mesh);
    showSource(*m_environment, settings.environment);
    m_quality->setCurrentIndex(std::max(m_quality->findData(toQt(settings.quality)), 0));
    m_view->showChoice(settings);
    m_toneMap->setCurrentIndex(static_cast<int>(settings.toneMap));
    m_compression->setChecked(settings.textures.has_value());
    m_backdrop->setChecked(settings.lighting.backdropBlur == 0);
    m_keyLight->setChecked(settings.lighting.lamp(LampRole::Key).on);
    m_exposure->setValue(settings.exposureStops);
}

void ViewportBar::setTiers(const std::vector<std::string>& names) {
    m_quality->clear();
    m_quality->addItem(tr("Full"));
    for (const std::string& name : names) {
        m_quality->addItem(toQt(name), toQt(name));
    }
    m_quality->setVisible(!names.empty());
}

void ViewportBar::setInspectMenu(QMenu& menu) {
    m_inspect->setMenu(&menu);
}

void ViewportBar::setInputViews(const std::vector<Inspection>& views) {
    m_view->setInputViews(views);
    m_view->showChoice(m_settings);
}

void ViewportBar::showCompression(bool shown) {
    if (m_compression->isChecked() != shown) {
        m_compression->click();
    }
}

void ViewportBar::addTool(QAction& action) {
    auto* button = new QToolButton;
    button->setObjectName("tool");
    button->setDefaultAction(&action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedHeight(theme::controlHeight);
    button->setMinimumWidth(theme::controlHeight);
    m_tools->addWidget(button);
}

bool ViewportBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitTools();
    }
    return QWidget::event(event);
}

QSize ViewportBar::minimumSizeHint() const {
    QSize least = QWidget::minimumSizeHint();
    for (const QToolButton* button : findChildren<QToolButton*>("tool")) {
        least.rwidth() -= button->isHidden() ? 0 : button->minimumWidth() - theme::controlHeight;
    }
    return least;
}

void ViewportBar::fitTools() {
    constexpr int roomForWords = 150;
    const bool hasRoom = width() >= minimumSizeHint().width() + roomForWords;
    for (QToolButton* button : findChildren<QToolButton*>("tool")) {
        button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        button->setMinimumWidth(hasRoom ? button->sizeHint().width() : theme::controlHeight);
    }
}

void ViewportBar::connectLighting() {
    connect(m_backdrop, &QToolButton::clicked, this, [this](bool sharp) {
        Lighting lighting = m_settings.lighting;
        lighting.backdropBlur = sharp ? 0 : Lighting::softBackdropBlur;
        lighting.backdropBrightness = sharp ? 1 : Lighting::softBackdropBrightness;
        Q_EMIT lightingEdited(lighting);
    });
    connect(m_keyLight, &QToolButton::clicked, this, [this](bool on) {
        Lighting lighting = m_settings.lighting;
        lighting.lamp(LampRole::Key).on = on;
        Q_EMIT lightingEdited(lighting);
    });
}

} // namespace nacre
