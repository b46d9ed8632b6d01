#include "core/mesh/model.h"

#include "core/base/files.h"
#include "core/mesh/assemble.h"
#include "core/mesh/model_geometry.h"

#include <QString>
#include <fmt/format.h>

#include <mutex>
#include <set>

namespace nacre {
namespace {

/// The models that someone holds.
class LiveModels {
public:
    std::shared_ptr<const Model> find(const Path& file, std::filesystem::file_time_type written) {
        const std::scoped_lock lock(m_mutex);
        for (const std::weak_ptr<const Model>& entry : m_models) {
            if (auto model = entry.lock(); model && model->file == file && model->written == written) {
                return model;
            }
        }
        return nullptr;
    }

    void add(const std::shared_ptr<const Model>& model) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_models, [](const std::weak_ptr<const Model>& entry) { return entry.expired(); });
        m_models.emplace_back(model);
    }

private:
    std::mutex m_mutex;
    std::vector<std::weak_ptr<const Model>> m_models;
};

LiveModels& liveModels() {
    static LiveModels models;
    return models;
}

} // namespace

std::filesystem::file_time_type writtenTime(const Path& file) {
    std::error_code absent;
    return std::filesystem::last_write_time(file, absent);
}

std::shared_ptr<const Model> loadModel(const Path& file) {
    const auto written = writtenTime(file);
    const std::shared_ptr<const Model> live = liveModels().find(absolutePath(file), written);
    return live ? live : finishModel(readModelParts(file), file, written);
}

std::shared_ptr<const Model> finishModel(ModelParts parts, const Path& file, std::filesystem::file_time_type written) {
    if (parts.parts.empty()) {
        throw Error(file, "holds no triangles");
    }
    std::vector<std::string> names = partNamesOf(parts);
    std::vector<Path> buffers = parts.buffers;
    auto model = std::make_shared<const Model>(assembleMesh(toUtf8(file.stem()), finishParts(std::move(parts), file)),
                                               std::move(names), absolutePath(file), written, std::move(buffers));
    liveModels().add(model);
    return model;
}

std::vector<std::string> partNamesOf(const ModelParts& model) {
    std::vector<std::string> names;
    for (const ModelPart& part : model.parts) {
        const std::size_t slot = part.geometry.materialSlot;
        names.resize(std::max(names.size(), slot + 1));
        if (names[slot].empty()) {
            const std::string& given = part.materialName.empty() ? part.name : part.materialName;
            // Older formats may hold names that are not UTF-8.
            names[slot] = given.empty() ? "unnamed" : QString::fromStdString(given).toStdString();
        }
    }
    std::set<std::string> taken;
    for (std::string& name : names) {
        const std::string stem = name;
        for (int number = 2; !name.empty() && !taken.insert(name).second; ++number) {
            name = fmt::format("{} ({})", stem, number);
        }
    }
    return names;
}

} // namespace nacre
