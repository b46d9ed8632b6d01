#include "widgets/library/template_dialog.h"

#include "core/base/files.h"
#include "core/document/document.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

#include <ranges>

namespace nacre {
namespace {

constexpr int pictureSide = 80;
constexpr QSize cellSize(108, 116);
constexpr int columns = 5;
constexpr int rows = 2;
constexpr int scrollBarRoom = 20;

/// The picture, or a dark disc until there is one. Selecting it does not tint it.
QIcon iconOf(const QImage& picture) {
    QPixmap pixmap(Thumbnailer::side, Thumbnailer::side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    if (picture.isNull()) {
        painter.drawEllipse(pixmap.rect().adjusted(3, 3, -3, -3));
    } else {
        painter.drawImage(0, 0, picture);
    }
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

TemplateDialog::TemplateDialog(QWidget& window)
    : QDialog(&window), m_list(new QListWidget), m_note(plainLabel({}, "dim")), m_name(new QLineEdit) {
    setWindowTitle(tr("New Material"));
    m_list->setObjectName("templates");
    m_list->setAccessibleName(tr("Templates"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({pictureSide, pictureSide});
    m_list->setGridSize(cellSize);
    m_list->setMinimumSize(columns * cellSize.width() + scrollBarRoom, rows * cellSize.height() + 4);
    m_name->setAccessibleName(tr("Name"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_create = buttons->button(QDialogButtonBox::Ok);
    m_create->setText(tr("Create"));

    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(10);
    bottom->addWidget(plainLabel(tr("Name")));
    bottom->addWidget(m_name, 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(12);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    column->addLayout(bottom);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &TemplateDialog::followChoice);
    connect(m_list, &QListWidget::itemClicked, m_name, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QListWidget::itemDoubleClicked, m_create, &QPushButton::click);
    connect(m_name, &QLineEdit::textChanged, this, &TemplateDialog::checkName);
    connect(&m_thumbnailer, &Thumbnailer::ready, this, &TemplateDialog::showPicture);
}

void TemplateDialog::offer(std::vector<MaterialTemplate> templates, const Project& project) {
    const Project before = std::exchange(m_project, project.only({}));
    m_templates = std::move(templates);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const MaterialTemplate& entry : m_templates) {
        m_project.put(entry.file, entry.material);
        const bool isBuiltIn = entry.file.parent_path() != templateFolderOf(project.folder);
        auto* item =
            new QListWidgetItem(iconOf(m_pictures[entry.file]),
                                isBuiltIn ? translated(TextSource::Templates, entry.label) : toQt(entry.label), m_list);
        item->setSizeHint(cellSize - QSize(4, 4));
    }
    // The thumbnailer serves the latest request first.
    for (const MaterialTemplate& entry : std::views::reverse(m_templates)) {
        const SharedMaterial drawn = findMaterial(before, entry.file);
        if (m_pictures[entry.file].isNull() || !drawn || *drawn != entry.material) {
            m_thumbnailer.request(entry.file);
        }
    }
    m_list->setMinimumHeight(std::min(rows + 1, (m_list->count() + columns - 1) / columns) * cellSize.height() + 4);
    m_list->setCurrentRow(0);
    m_name->setModified(false);
    followChoice();
    m_name->setFocus();
}

const MaterialTemplate& TemplateDialog::chosen() const {
    return m_templates.at(m_list->currentRow());
}

std::string TemplateDialog::name() const {
    return m_name->text().trimmed().toStdString();
}

void TemplateDialog::showPicture(const Path& file, const QImage& picture) {
    m_pictures[file] = picture;
    if (const auto entry = std::ranges::find(m_templates, file, &MaterialTemplate::file); entry != m_templates.end()) {
        m_list->item(static_cast<int>(entry - m_templates.begin()))->setIcon(iconOf(picture));
    }
}

void TemplateDialog::followChoice() {
    if (!m_name->isModified()) {
        m_name->setText(toQt(chosen().file.stem()));
        m_name->selectAll();
    }
    checkName();
}

void TemplateDialog::checkName() {
    const std::optional<std::string> problem = nameProblem(name());
    m_note->setText(problem ? tr("Choose another name: %1").arg(toQt(*problem))
                            : translated(TextSource::Templates, chosen().help));
    m_create->setEnabled(!problem);
}

} // namespace nacre
