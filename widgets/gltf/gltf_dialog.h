// Asks how a material is to be exported as glTF, and says beforehand what will not be carried.
#pragma once

#include "core/gltf/gltf_export.h"

#include <QDialog>

class QComboBox;

namespace nacre {

class GltfDialog : public QDialog {
    Q_OBJECT

public:
    /// The request's mesh is the one that is offered first. Throws Error.
    GltfDialog(GltfRequest request, QWidget* parent);

    /// With what was chosen.
    GltfRequest request() const;

private:
    GltfRequest m_request;
    QComboBox* m_mesh;
    QComboBox* m_size;
};

} // namespace nacre
