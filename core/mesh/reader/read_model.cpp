#include "core/mesh/reader/read_model.h"

#include "core/base/files.h"
#include "core/mesh/geometry_checks.h"
#include "core/mesh/reader/collada_images.h"
#include "core/mesh/reader/obj_faces.h"
#include "core/mesh/reader/ply_check.h"
#include "core/mesh/reader/scene.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <fstream>
#include <set>

namespace nacre {
namespace {

/// Assimp's only way to the disk. It notes each file that is asked for, and opens nothing but plain files to read.
class NotedFiles : public Assimp::DefaultIOSystem {
public:
    explicit NotedFiles(Path model) : m_model(std::move(model)) {}

    /// Assimp gets `text` in place of the model's own file. It must outlive the reading.
    void standIn(std::string_view text) { m_standIn = text; }

    std::vector<std::string> sideFiles() const { return {m_sideFiles.begin(), m_sideFiles.end()}; }

    bool Exists(const char* name) const override {
        if (*name == '\0') {
            return false;
        }
        const Path file = nacre::absolutePath(fromUtf8(name));
        std::error_code absent;
        const std::filesystem::file_status status = std::filesystem::status(file, absent);
        const bool isPlain = std::filesystem::is_regular_file(status);
        if (file != m_model && (isPlain || !std::filesystem::exists(status))) {
            m_sideFiles.insert(toUtf8(file));
        }
        return isPlain;
    }

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        if (*mode != 'r' || !Exists(name)) {
            return nullptr;
        }
        if (!m_standIn.empty() && nacre::absolutePath(fromUtf8(name)) == m_model) {
            return new Assimp::MemoryIOStream(bytesOf(m_standIn).data(), m_standIn.size());
        }
        return DefaultIOSystem::Open(name, mode);
    }

private:
    Path m_model;
    std::string_view m_standIn;
    mutable std::set<std::string> m_sideFiles;
};

std::string refusalFor(const std::string& cause) {
    return "cannot be read as a model: " + (cause == std::bad_alloc().what()
                                                ? "it asks for more memory than there is, so it is probably damaged"
                                                : cause);
}

/// A binary STL file is its header and a record for each triangle. A text one fits that size only by chance.
void checkStlSize(const Path& path) {
    constexpr std::uintmax_t headerBytes = 84;
    constexpr std::uintmax_t recordBytes = 50;
    std::uint32_t count = 0;
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(headerBytes - sizeof(count)).read(reinterpret_cast<char*>(&count), sizeof(count));
    if (fileSize(path) == headerBytes + recordBytes * count) {
        checkTriangleCount(count, path);
    }
}

/// Leaves the scene with `importer`, its indices checked.
void readScene(Assimp::Importer& importer, NotedFiles& files, const Path& file) {
    const std::string extension = lowerCaseExtension(file);
    if (extension == ".ply") {
        checkPlyIsWhole(file);
    } else if (extension == ".stl") {
        checkStlSize(file);
    }
    const std::optional<ObjOutline> obj = extension == ".obj" ? outlineObj(readFile(file)) : std::nullopt;
    if (obj) {
        files.standIn(obj->text);
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(toUtf8(file), aiProcess_ValidateDataStructure);
    if (scene == nullptr && extension == ".dae") {
        scene = readColladaWithImages(importer, file, aiProcess_ValidateDataStructure);
    }
    if (scene == nullptr) {
        throw Error(file, refusalFor(importer.GetErrorString()));
    }
    if (obj) {
        fillInFaces(*obj, const_cast<aiScene&>(*scene));
    }
}

ForeignModel modelOf(Assimp::Importer& importer, const Path& file) {
    auto* files = new NotedFiles(file);
    importer.SetIOHandler(files);
    readScene(importer, *files, file);
    ForeignModel model{.sideFiles = files->sideFiles()};
    takeMaterials(*importer.GetScene(), model);
    try {
        takeGeometry(importer, file, model);
    } catch (const Error& error) {
        model.geometryRefusal = error.diagnostic().message;
    }
    return model;
}

} // namespace

void readModel(const Path& file, const std::function<void(const ForeignModel&)>& take) {
    Assimp::Importer importer;
    ForeignModel model;
    try {
        model = modelOf(importer, file);
    } catch (const Error& error) {
        model.refusal = error.diagnostic().message;
    } catch (const std::exception& error) {
        model.refusal = refusalFor(error.what());
    }
    take(model);
}

} // namespace nacre
