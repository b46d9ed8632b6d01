// Asks what a new material starts from, and for its name.
#pragma once

#include "core/document/templates.h"
#include "core/preview/thumbnailer.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace nacre {

class TemplateDialog : public QDialog {
    Q_OBJECT

public:
    explicit TemplateDialog(QWidget& window);

    /// They are drawn with the definitions of `project`.
    void offer(std::vector<MaterialTemplate> templates, const Project& project);
    const MaterialTemplate& chosen() const;
    std::string name() const;

private:
    void showPicture(const Path& file, const QImage& picture);
    void followChoice();
    void checkName();

    std::vector<MaterialTemplate> m_templates;
    Project m_project; ///< Its members are the templates.
    std::map<Path, QImage> m_pictures;
    QListWidget* m_list;
    QLabel* m_note;
    QLineEdit* m_name;
    QPushButton* m_create;
    Thumbnailer m_thumbnailer{m_project};
};

} // namespace nacre
